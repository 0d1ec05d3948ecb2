"""Which adjectives stand in one phrase, in one list, or just close together."""

import numpy as np

from adjspark.compiled import kernel
from adjspark.extraction.annotation import HEADLESS
from adjspark.extraction.patterns import LISTED, Links

LONGEST_LIST = 6
REACH = 30  # tokens


@kernel
def _distant_conjuncts(first: np.ndarray, second: np.ndarray, patterns: np.ndarray) -> np.ndarray:
    found = np.empty((3, LONGEST_LIST * len(first)), np.int64)
    count = 0
    for n in range(len(first)):
        m = n - 1
        while m >= max(0, n - LONGEST_LIST) and second[m] == first[m + 1] and patterns[m] == LISTED:
            found[0, count], found[1, count], found[2, count] = first[m], second[n], LISTED
            count, m = count + 1, m - 1
    return found[:, :count]


def coordinations(links: Links) -> Links:
    """The links, and those that a list implies: "hot, warm and cold" also joins hot to cold."""
    return Links(*np.concatenate([np.array(links), _distant_conjuncts(*links)], axis=1))


@kernel
def stacks(positions: np.ndarray, labels: np.ndarray, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Pairs of entries that premodify one head and are not coordinated, directly or along a list."""
    lists = np.arange(len(positions))
    for n in range(len(first)):
        lists[second[n]] = lists[first[n]]
    found = np.empty((2, LONGEST_LIST * len(positions)), np.int64)
    count = 0
    for n in range(len(positions)):
        for m in range(n + 1, min(n + 1 + LONGEST_LIST, len(positions))):
            if labels[n] <= HEADLESS or positions[m] >= positions[n] + labels[n]:
                break
            if (
                labels[m] > HEADLESS
                and positions[m] + labels[m] == positions[n] + labels[n]
                and lists[m] != lists[n]
            ):
                found[0, count], found[1, count] = n, m
                count += 1
    return found[:, :count]


@kernel
def within_reach(positions: np.ndarray, paragraphs: np.ndarray) -> np.ndarray:
    """Pairs of entries that stand in one paragraph, at most REACH tokens apart."""
    found = np.empty((2, REACH * len(positions)), np.int64)
    count = 0
    for n in range(len(positions)):
        for m in range(n + 1, len(positions)):
            if positions[m] - positions[n] > REACH or paragraphs[m] != paragraphs[n]:
                break
            found[0, count], found[1, count] = n, m
            count += 1
    return found[:, :count]
