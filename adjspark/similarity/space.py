"""The space of a corpus's adjectives, spanned by the commonest of them, in which any other can be placed."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, diags_array, hstack

from adjspark.evidence import kinds
from adjspark.similarity.axes import discounting, principal_axes
from adjspark.similarity.vectors import unit_rows
from adjspark.similarity.views import VIEW_WEIGHTS, View

DIMENSIONS, COMPANY = 300, 40
WELL_ATTESTED = 250  # a word seen fewer times has less say in the axes


@dataclass
class Lens:
    """One way of turning coordinates into unit vectors."""

    scaling: np.ndarray  # of the leading axes
    centre: np.ndarray
    blur: np.ndarray  # hides what tells opposites apart, leaving the property that they share

    def sharp(self, coordinates: np.ndarray) -> np.ndarray:
        return unit_rows(unit_rows(coordinates[:, : len(self.scaling)] * self.scaling) - self.centre)

    def blurred(self, coordinates: np.ndarray) -> np.ndarray:
        return unit_rows(self.sharp(coordinates) @ self.blur)


@dataclass
class Space:
    views: list[View]
    axes: np.ndarray  # the views' columns x DIMENSIONS, in half precision
    fine: Lens  # every axis counts nearly alike
    broad: Lens  # the first third, weighted by importance
    company_axes: np.ndarray  # of coordinations alone, which follow a word's side more than its property


def joined(weighed: dict[str, csr_array]) -> csr_array:
    return hstack([table * np.float32(VIEW_WEIGHTS[kind]) for kind, table in weighed.items()], format="csr")


def coordinates_on(axes: np.ndarray, contexts: csr_array) -> np.ndarray:
    used = np.flatnonzero(np.bincount(contexts.indices, minlength=len(axes)))
    return (contexts if len(used) == len(axes) else contexts[:, used]) @ axes[used].astype(np.float32)


def span(
    views: list[View], weighed: dict[str, csr_array], frequencies: np.ndarray, negations: np.ndarray
) -> tuple[Space, np.ndarray]:
    """The space of these adjectives and their coordinates in it. `negations` pairs unhappy with happy."""
    contexts = joined(weighed)
    say = np.minimum(frequencies / min(WELL_ATTESTED, np.quantile(frequencies, 0.7)), 1).astype(np.float32)
    # With few adjectives, as many axes as adjectives would make each unlike every other.
    dimensions = int(np.clip(len(frequencies) // 8, min(len(frequencies), 8), DIMENSIONS))
    axes, values = principal_axes(diags_array(say) @ contexts, dimensions)
    axes = axes.astype(np.float16)
    coordinates = coordinates_on(axes, contexts)

    def lens(scaling: np.ndarray) -> Lens:
        centre = unit_rows(coordinates[:, : len(scaling)] * scaling).mean(axis=0)
        sharp = Lens(scaling, centre, np.empty(0)).sharp(coordinates)
        return Lens(scaling, centre, discounting(sharp[negations[0]] - sharp[negations[1]]))

    fine, broad = values ** np.float32(-0.9), values[: max(8, len(values) // 3)] ** np.float32(-0.5)
    company, values = principal_axes(diags_array(say) @ weighed[kinds.COORDINATION], min(dimensions, COMPANY))
    return Space(views, axes, lens(fine), lens(broad), company / np.sqrt(values)), coordinates
