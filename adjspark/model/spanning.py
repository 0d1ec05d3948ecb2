"""Building the background: finding the space that its adjectives span, and placing them in it."""

import numpy as np
from scipy.sparse import csr_array

from adjspark.counts import kinds
from adjspark.model import links, prefixes
from adjspark.model.background import Background
from adjspark.model.portraits import OWN_VIEWS, Portraits
from adjspark.model.space import Lens, Space, joined
from adjspark.model.svd import discounting, principal_axes, times
from adjspark.model.vectors import scaled_rows, unit_rows
from adjspark.model.views import VIEW_WEIGHTS, View

DIMENSIONS, COMPANY = 450, 40
WELL_ATTESTED = 250  # a word seen fewer times has less say in the axes


def build_background(sketches: Portraits, views: list[View], *, uses_prefixes: bool = True) -> Background:
    words = sketches.adjectives
    negations = prefixes.negations(words if uses_prefixes else [], words)
    weighed = {kind: sketches[kind] for kind in VIEW_WEIGHTS}
    space, coordinates = _span(views, weighed, sketches["frequency"], negations)
    within = {
        link: links.with_codes(sketches[link], sketches["code"]).sqrt()
        for link in (links.STACKED, links.PARALLEL)
    }
    usual = {view: float(np.linalg.norm(sketches[view].mean(axis=0))) for view in OWN_VIEWS}
    background = Background(space, sketches, uses_prefixes, usual, within)
    background.place(sketches, coordinates)
    return background


def _span(
    views: list[View], weighed: dict[str, csr_array], frequencies: np.ndarray, negations: np.ndarray
) -> tuple[Space, np.ndarray]:
    """The space of these adjectives and their coordinates in it. `negations` pairs unhappy with happy."""
    contexts = joined(weighed)
    say = np.minimum(frequencies / min(WELL_ATTESTED, np.quantile(frequencies, 0.7)), 1).astype(np.float32)
    # With few adjectives, as many axes as adjectives would make each unlike every other.
    dimensions = int(np.clip(len(frequencies) // 8, min(len(frequencies), 8), DIMENSIONS))
    axes, values = principal_axes(scaled_rows(contexts, say), dimensions)
    axes = axes.astype(np.float16)
    coordinates = times(contexts, axes)

    def lens(scaling: np.ndarray) -> Lens:
        centre = unit_rows(coordinates[:, : len(scaling)] * scaling).mean(axis=0)
        sharp = Lens(scaling, centre, np.empty(0)).sharp(coordinates)
        return Lens(scaling, centre, discounting(sharp[negations[0]] - sharp[negations[1]]))

    fine, broad = values ** np.float32(-0.9), values[: max(8, len(values) // 3)] ** np.float32(-0.5)
    company, values = principal_axes(scaled_rows(weighed[kinds.COORDINATION], say), min(dimensions, COMPANY))
    return Space(views, axes, lens(fine), lens(broad), company / np.sqrt(values)), coordinates
