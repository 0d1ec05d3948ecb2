"""Which adjectives of a scale are on the same side."""

import numpy as np

from adjspark.similarity import links
from adjspark.similarity.pairing import Pairing

ONE_SIDED, CLEARLY_OPPOSED = 0.0, -1.0  # log-odds


def pole_measures(pair: Pairing) -> dict[str, np.ndarray]:
    """Opposites share their contexts, but they are contrasted, and are listed with different words."""
    return {
        "opposed, not alike": pair.opposed_not_alike(),
        "sharp": pair.cosine("sharp"),
        "blurred": pair.cosine("fine"),
        "same company": pair.cosine("company"),
        "contrasted": pair.surprise(links.CONTRASTED, 0.3),
        "parallel": pair.surprise(links.PARALLEL, 0.3),
        "negated": pair.negated(),
    }


def split_poles(same_side: np.ndarray) -> np.ndarray:
    """From the log-odds that each pair shares a side: whether each word is opposite the first.

    Every word in turn seeds a split, which single moves then improve; no split at all is a start too.
    """
    odds = same_side - np.diag(np.diag(same_side))
    starts = [np.ones(len(odds)), *(np.where(row >= 0, 1.0, -1.0) for row in odds[:100])]
    for sides in starts:
        pull = odds @ sides
        while (sides * pull).min() < -1e-9:
            worst = (sides * pull).argmin()
            sides[worst] *= -1
            pull += 2 * sides[worst] * odds[worst]
    best = max(starts, key=lambda sides: sides @ odds @ sides)
    return best != best[0]


def evident_poles(same_side: np.ndarray) -> np.ndarray:
    """For a group that the search found, and that may well have only one side: a split needs evidence."""
    sides = split_poles(same_side + ONE_SIDED)
    across = same_side[np.ix_(sides, ~sides)]
    return sides if sides.any() and across.min() < CLEARLY_OPPOSED else np.zeros(len(sides), bool)
