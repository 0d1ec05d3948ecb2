"""Whether a group is a scale, and how well the corpus supports it."""

import numpy as np

from adjspark.model import links
from adjspark.model.blend import probability
from adjspark.model.gradability import plainly_graded, usual_grading
from adjspark.model.portraits import Portraits

LEAST_BELONGING = 0.3
LEAST_GRADED_USES = 3
LEAST_GRADED_SHARE = 0.35  # of the corpus's usual rate
FULL = 6  # members


def _belonging(chances: np.ndarray) -> np.ndarray:
    """Each member's match with the nearer half of the others, so that a long scale does not lose by it."""
    return np.sort(chances, axis=1)[:, -(len(chances) // 2) :].mean(axis=1)


def is_scale(words: Portraits, known: Portraits, gradability: np.ndarray, chances: np.ndarray) -> bool:
    """It must hold together, and be seen graded: unordered sets hold together too."""
    uses, usual = plainly_graded(words), usual_grading(known)
    rate = np.average(np.minimum(uses / words["frequency"], usual), weights=np.sqrt(words["frequency"]))
    return bool(
        len(words) > 1
        and _belonging(chances).mean() >= LEAST_BELONGING
        and gradability.mean() > 0.5
        and uses.sum() >= LEAST_GRADED_USES
        and rate >= LEAST_GRADED_SHARE * usual
    )


def support(
    words: Portraits, chances: np.ndarray, gradability: np.ndarray, same_side: np.ndarray, sides: np.ndarray
) -> float:
    """From 0 to 1. A scale is as good as its weaker members, in belonging, in side and in grading."""
    size = len(words)
    agreement = np.where(sides[:, None] == sides, same_side, -same_side)
    np.fill_diagonal(agreement, 0)
    opposite = sides[:, None] != sides
    # Unlike the other side, and like its own: a word that is as close to both is badly placed.
    placed = probability((agreement * ~opposite).sum(axis=1) / np.maximum((~opposite).sum(axis=1) - 1, 1) + 1)
    if sides.any():
        placed *= probability((agreement * opposite).sum(axis=1) / opposite.sum(axis=1) + 1)
    uses = plainly_graded(words)
    grading = np.sqrt(uses / (uses + 10))
    each = _belonging(chances) * placed * np.sqrt(gradability) * (0.3 + 0.7 * grading)
    # Two opposites on one side mean that the group mixes two properties.
    strain = probability(agreement.min() + 3)
    related = sum(
        links.with_codes(words[link], words["code"]).sum()
        for link in (links.WEAKER, links.CONTRASTED, links.PARALLEL)
    )
    attested = (related + 2) / (related + 6)
    fullness = (min(size, FULL) / FULL) ** 0.6 * (1 if sides.any() else 0.65)
    return float(np.sqrt(each.mean() * np.quantile(each, 0.1)) * strain * attested * fullness)
