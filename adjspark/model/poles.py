"""Which adjectives of a scale are on the same side, which side is the left, and which words tie."""

from collections.abc import Sequence

import numpy as np

TIE = 0.1  # in log-odds: the likelier order of such a pair is little better than a toss of a coin
DEGREE_STEP = 1.0  # better is stronger than good, and best than better
SEEDS = 50
CERTAIN = 1e9  # log-odds


def split_poles(odds: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """From the log-odds that each pair shares a side: whether each word is opposite the first.

    Single moves improve each start: no split at all, and one seeded by each of the weightiest words.
    """
    odds = (odds - np.diag(np.diag(odds))) * np.outer(weights, weights) / weights.max() ** 2
    seeds = np.argsort(-weights, kind="stable")[:SEEDS]
    starts = [np.ones(len(odds)), *(np.where(odds[seed] >= 0, 1.0, -1.0) for seed in seeds)]
    for sides in starts:
        pull = odds @ sides
        while (sides * pull).min() < -1e-9:
            worst = (sides * pull).argmin()
            sides[worst] *= -1
            pull += 2 * sides[worst] * odds[worst]
    best = max(starts, key=lambda sides: sides @ odds @ sides)
    return best != best[0]


def pin_sides(
    odds: np.ndarray, leaning: np.ndarray, rows: Sequence[int], poles: Sequence[int | None]
) -> None:
    """Changes the arrays so that these rows get these poles. If that is just one, it may be either."""
    signs = np.array([1 if pole else -1 for pole in poles])
    odds[np.ix_(rows, rows)] = CERTAIN * np.outer(signs, signs)
    leaning[rows] += CERTAIN * signs * (len(set(signs)) == 2)


def oriented(sides: np.ndarray, leaning: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Each word's pole: 1 on the side that leans more to the right, if there are two, and otherwise 0."""
    if sides.all() or not sides.any():
        return np.zeros(len(sides), int)
    first, second = (np.average(leaning[side], weights=weights[side]) for side in (~sides, sides))
    return (sides if second >= first else ~sides).astype(int)


def tiers(strength: Sequence[float] | np.ndarray) -> list[list[int]]:
    """Places in `strength`, weakest first. A tier spans less than TIE."""
    found: list[list[int]] = []
    for place in np.argsort(strength, kind="stable").tolist():
        if found and strength[place] - strength[found[-1][0]] < TIE:
            found[-1].append(place)
        else:
            found.append([place])
    return found
