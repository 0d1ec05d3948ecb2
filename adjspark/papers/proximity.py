"""Gatt's perceived proximity: two items are close if they are near and see the others in the same order."""

import numpy as np

from adjspark.compiled import kernel
from adjspark.papers.distances import TIE

MOST_ITEMS = 15_000  # the work is cubic; ranks must also fit 16 bits, twice over
_BLOCK = 32  # rows that stay in the cache while all the others pass by


def perceived_proximity(distances: np.ndarray, k: int) -> np.ndarray:
    """(1 - distance / largest) * s / max(d, 1) for every pair.

    Of the other items, s are ranked within k places by the two, and d are not. O(items^3), in 16-bit lanes.
    """
    largest = distances.max()
    ranks = np.empty(distances.shape, np.int16)
    places = np.arange(len(distances) - 1)
    for item, row in enumerate(distances):
        neighbours = np.argsort(row)
        neighbours = neighbours[neighbours != item]
        farther = np.diff(row[neighbours], prepend=-np.inf) > TIE * largest
        ranks[item, neighbours] = np.maximum.accumulate(places * farther)  # equals share the first place
        ranks[item, item] = 0
    return _proximity(distances, largest or 1.0, ranks, min(k, len(distances)))


@kernel
def _proximity(distances: np.ndarray, largest: float, ranks: np.ndarray, k: int) -> np.ndarray:
    size = len(ranks)
    proximity = np.zeros((size, size))
    for start in range(0, size, _BLOCK):
        for b in range(start + 1, size):
            for a in range(start, min(start + _BLOCK, b)):
                # The two items themselves are no evidence.
                same = _ranked_alike(ranks[a], ranks[b], k) - int(ranks[a, b] <= k) - int(ranks[b, a] <= k)
                value = (1 - distances[a, b] / largest) * same / max(size - 2 - same, 1)
                proximity[a, b] = proximity[b, a] = value
    return proximity


@kernel
def _ranked_alike(first: np.ndarray, second: np.ndarray, k: int) -> int:
    # Without the casts Numba widens to 64 bits, and a vector instruction does a quarter of the work.
    count, span = np.uint16(0), np.uint16(2 * k)
    for x in range(len(first)):
        count = np.uint16(count + np.uint16(np.uint16(first[x] - second[x] + k) <= span))
    return np.int32(count).item()
