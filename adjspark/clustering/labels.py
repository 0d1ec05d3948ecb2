"""A partition as one label per item, and as lists of row numbers."""

from collections.abc import Sequence

import numpy as np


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
