"""Partitions as labels and as lists of rows, and recognising one partition's groups in another."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

LEAST_OVERLAP = 0.5  # Dice's coefficient, among the adjectives that both sides grouped


def canonical(labels: np.ndarray) -> np.ndarray:
    """Number the clusters by first appearance, so that equal partitions are equal arrays."""
    _, firsts, compact = np.unique(labels, return_index=True, return_inverse=True)
    return np.argsort(np.argsort(firsts))[compact]


def groups_of(labels: np.ndarray) -> list[list[int]]:
    """Each cluster's rows, ascending; clusters come in the order of their first rows."""
    groups: dict[int, list[int]] = {}
    for row, label in enumerate(labels.tolist()):
        groups.setdefault(label, []).append(row)
    return list(groups.values())


def labels_of(groups: Sequence[Sequence[int]], size: int) -> np.ndarray:
    """The labels of disjoint groups of rows. A row in no group is a cluster by itself."""
    labels = np.arange(size) + len(groups)
    for label, group in enumerate(groups):
        labels[list(group)] = label
    return canonical(labels)


def matches(before: Mapping[str, int], after: Mapping[str, int]) -> dict[int, int]:
    """From each adjective's group on either side: later groups to earlier ones, one to one."""
    common = before.keys() & after.keys()
    old, new = (Counter(side[word] for word in common) for side in (before, after))
    old_size, new_size = Counter(before.values()), Counter(after.values())
    candidates = [
        (-2 * shared / (old[was] + new[now]), -shared, was, now)
        for (was, now), shared in Counter((before[word], after[word]) for word in common).items()
        if shared > 1 or old_size[was] == new_size[now] == 1  # one word in common does not make one scale
    ]
    found: dict[int, int] = {}
    claimed = set()
    for overlap, _, was, now in sorted(candidates):
        if -overlap >= LEAST_OVERLAP and now not in found and was not in claimed:
            found[now] = was
            claimed.add(was)
    return found
