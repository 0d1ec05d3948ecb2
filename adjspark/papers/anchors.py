"""Anchor clustering (Gatt 2006): each item joins the one that it perceives as closest."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from adjspark.clustering.labels import groups_of
from adjspark.errors import AdjsparkError
from adjspark.papers.distances import TIE, checked_distances
from adjspark.papers.proximity import MOST_ITEMS, perceived_proximity

WINDOW = 0.1  # the paper's k, as a share of the number of items


def anchor_clusters(
    distances: ArrayLike,
    *,
    window: float = WINDOW,
    sub_window: float | None = None,
    pair_limit: float | None = None,
    senses: Sequence[int] | None = None,
) -> list[list[int]]:
    """Cluster the rows of a square table of distances, with no cluster count. Returns lists of row numbers.

    Two ranks agree if they differ by at most `window` times the number of items. The paper's extensions:
    `sub_window` clusters each cluster again, with this stricter window.
    `pair_limit` keeps apart two items that anchor each other but are farther apart than this.
    `senses` says that each row is a sense of the word with this number. The clusters then list word numbers,
    and a word may be in several.
    """
    table = checked_distances(distances, most=MOST_ITEMS, method="Anchor clustering")
    if not 0 <= window <= 1:
        raise AdjsparkError(f"The window is a share of the items, from 0 to 1, not {window}.")
    if sub_window is not None and not 0 <= sub_window <= window:
        raise AdjsparkError(f"The sub-window must be from 0 to the window ({window}), not {sub_window}.")
    if pair_limit is not None and not pair_limit >= 0:
        raise AdjsparkError(f"The pair limit is a distance of 0 or more, not {pair_limit}.")
    if senses is not None and len(senses) != len(table):
        raise AdjsparkError(f"There are {len(table)} rows but {len(senses)} senses. Give one for each row.")

    clusters = _components(table, window, pair_limit)
    if sub_window is not None:
        clusters = sorted(
            [cluster[place] for place in part]
            for cluster in clusters
            for part in _components(table[np.ix_(cluster, cluster)], sub_window, pair_limit)
        )
    if senses is not None:
        distinct = {tuple(sorted({int(senses[row]) for row in cluster})) for cluster in clusters}
        clusters = [list(words) for words in sorted(distinct)]
    return clusters


def anchor_links(distances: np.ndarray, window: float, pair_limit: float | None) -> np.ndarray:
    """For each item, the anchor that it merges with, or its own number if it merges with none."""
    items = np.arange(len(distances))
    if len(items) < 2:
        return items
    proximity = perceived_proximity(distances, int(window * len(items) + 1e-9))
    np.fill_diagonal(proximity, -np.inf)
    slack = TIE * distances.max()
    anchors = np.array([_anchor(proximity[item], distances[item], slack) for item in items])
    apart = _outliers(anchors, proximity[items, anchors])
    if pair_limit is not None:
        apart |= (anchors[anchors] == items) & (distances[items, anchors] > pair_limit + slack)
    return np.where(apart, items, anchors)


def _components(distances: np.ndarray, window: float, pair_limit: float | None) -> list[list[int]]:
    size = len(distances)
    links = (np.arange(size), anchor_links(distances, window, pair_limit))
    _, labels = connected_components(coo_array((np.ones(size), links), shape=(size, size)), directed=False)
    return groups_of(labels)


def _anchor(proximity: np.ndarray, distances: np.ndarray, slack: float) -> int:
    """The highest proximity; of equals the nearest, and then the first."""
    best = np.flatnonzero(proximity >= proximity.max() - TIE * len(proximity))
    return int(best[np.argmax(distances[best] <= distances[best].min() + slack)])


def _outliers(anchors: np.ndarray, proximity: np.ndarray) -> np.ndarray:
    """Items more than one sample deviation below the mean proximity of those that share their anchor."""
    family = np.bincount(anchors)[anchors]
    shortfall = np.bincount(anchors, proximity)[anchors] / family - proximity
    deviation = np.sqrt(np.bincount(anchors, shortfall**2)[anchors] / np.maximum(family - 1, 1))
    return shortfall > deviation + TIE * len(anchors)
