"""Whether a group is a scale, and how well the corpus supports it."""

import numpy as np

from adjspark.scales.traits import graded
from adjspark.similarity import links
from adjspark.similarity.portraits import Portraits

LEAST_COHESION = 0.3
LEAST_GRADED_USES, LEAST_GRADED_SHARE = 5, 0.02


def is_scale(words: Portraits, gradability: np.ndarray, cohesion: float) -> bool:
    """It must hold together, and be seen graded: colours and nationalities hold together too."""
    uses = graded(words) + words["extreme"]
    share = np.average(uses / words["frequency"], weights=np.sqrt(words["frequency"]))
    return bool(
        len(words) > 1
        and cohesion >= LEAST_COHESION
        and gradability.mean() > 0.5
        and uses.sum() >= LEAST_GRADED_USES
        and share >= LEAST_GRADED_SHARE
    )


def support(words: Portraits, chances: np.ndarray, sides: np.ndarray) -> float:
    """Cohesion, times the weight of the evidence that grades and relates the members."""
    size = len(words)
    cohesion = chances.sum() / (size * (size - 1))
    related = sum(
        links.with_codes(words[link], words["code"]).sum()
        for link in (links.WEAKER, links.CONTRASTED, links.PARALLEL)
    )
    grading = np.log1p(graded(words) + words["extreme"]).mean()
    fullness = min(size, 6) ** 0.5 * (1.25 if sides.any() else 1)
    return float(cohesion * fullness * (grading + np.log1p(related) / 2) / 10)
