"""The two baselines of Gatt (2006). Their groups cover every item, and may overlap."""

import numpy as np
from numpy.typing import ArrayLike

from adjspark.papers.distances import TIE, checked_distances

MOST_THORISSON_ITEMS = 5_000
MOST_POWERSET_ITEMS = 18  # it can return nearly all of the 2^n subsets


def thorisson_groups(distances: ArrayLike) -> list[list[int]]:
    """Sort the pairs by distance, group everything before the largest gap, and go on with the rest."""
    table = checked_distances(distances, most=MOST_THORISSON_ITEMS, method="Thorisson's baseline")
    if len(table) < 2:
        return [[row] for row in range(len(table))]
    pairs = np.array(np.triu_indices(len(table), 1), dtype=np.int32)
    pairs = pairs[:, np.argsort(table[pairs[0], pairs[1]], kind="stable")]
    gaps = np.diff(table[pairs[0], pairs[1]])
    slack = TIE * table.max()
    # A gap becomes a cut in its turn if no later one is larger.
    largest_ahead = np.maximum.accumulate(gaps[::-1])[::-1]
    cuts = np.flatnonzero((gaps >= largest_ahead - slack) & (gaps > slack)) + 1

    groups: dict[tuple[int, ...], None] = {}
    covered = np.zeros(len(table), bool)
    for start, stop in zip(np.r_[0, cuts], np.r_[cuts, pairs.shape[1]], strict=True):
        members = np.unique(pairs[:, start:stop])
        groups[tuple(members.tolist())] = None
        covered[members] = True
        if covered.all():
            break
    return [list(group) for group in groups]


def powerset_groups(distances: ArrayLike) -> list[list[int]]:
    """Take proper subsets in order of their mean distance (of equals, the smaller) until all are covered."""
    table = checked_distances(distances, most=MOST_POWERSET_ITEMS, method="The powerset baseline")
    size = len(table)
    if size < 3:  # no proper subset holds a pair
        return [[row] for row in range(size)]
    members = (np.arange(2**size - 1)[:, None] >> np.arange(size) & 1).astype(bool)
    members = members[members.sum(axis=1) >= 2]
    sizes = members.sum(axis=1)
    means = ((members @ (table / (table.max() or 1))) * members).sum(axis=1) / (sizes * (sizes - 1))
    members = members[np.lexsort((sizes, np.round(means / TIE)))]
    last = members.argmax(axis=0).max()
    return [np.flatnonzero(subset).tolist() for subset in members[: last + 1]]
