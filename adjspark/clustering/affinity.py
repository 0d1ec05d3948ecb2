"""The exchange method for log-odds, also known as correlation clustering.

It maximises the within-group sum of log-odds minus a threshold, each pair weighted by its two items' weights.
Unlike Phi this does not favour groups of equal size, and an item that gains nothing stays alone.
"""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from adjspark.clustering.exchange import check_cluster_count
from adjspark.clustering.labels import canonical
from adjspark.clustering.restarts import restart_generator
from adjspark.compiled import kernel

STEPS = 256  # gains are whole numbers of 1/STEPS, so that sums are exact on any machine
HEAVIEST = 1000  # and weights are whole numbers up to this
SHAKEN = 0.3


@dataclass(frozen=True, eq=False)
class AffinitySearch:
    """Restart 0 descends from average linkage; the others first move some items to random groups."""

    gains: np.ndarray
    weights: np.ndarray
    start: np.ndarray
    keeps_count: bool

    def __call__(self, seed: int, number: int) -> tuple[np.ndarray, float]:
        generator, labels = restart_generator(seed, number), self.start.copy()
        if number:
            is_shaken = generator.random(len(labels)) < SHAKEN
            labels[is_shaken] = generator.permutation(labels[is_shaken])
        total = descend(
            self.gains, self.weights, labels, generator.permutation(len(labels)), self.keeps_count
        )
        return canonical(labels), -total / STEPS / float(self.weights.mean()) ** 2


def affinity_search(
    odds: np.ndarray, weights: np.ndarray, threshold: float, clusters: int | None = None
) -> AffinitySearch:
    """Given `clusters`, the threshold is instead the one at which average linkage would stop at so many."""
    size = len(odds)
    whole = np.ceil(weights / weights.max() * HEAVIEST).clip(1).astype(np.int64)
    pairs, heights = average_linkage(odds.astype(np.float32), whole.astype(float))
    order = np.argsort(-heights, kind="stable")
    if clusters is None:
        made = int((heights > threshold).sum())
    else:
        check_cluster_count(clusters, size)
        made = size - clusters
        threshold = float(heights[order[min(made, size - 2)]])
    joined = coo_array((np.ones(made), pairs[order[:made]].T), shape=odds.shape)
    gains = np.empty(odds.shape, np.int16)
    for row in range(size):
        gains[row] = np.clip(np.rint((odds[row] - threshold) * STEPS), -32000, 32000)
    np.fill_diagonal(gains, 0)
    start = canonical(connected_components(joined, directed=False)[1])
    return AffinitySearch(gains, whole, start, keeps_count=clusters is not None)


@kernel
def average_linkage(odds: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each merge's two items and mean odds, by the nearest-neighbour chain. Overwrites both arguments.

    SciPy's linkage cannot weight its items.
    """
    size = len(odds)
    pairs, heights = np.empty((size - 1, 2), np.int64), np.empty(size - 1)
    chain, length = np.empty(size + 1, np.int64), 0
    for step in range(size - 1):
        if length == 0:
            chain[0], length = weights.argmax(), 1
        while True:
            item = chain[length - 1]
            before = chain[length - 2] if length > 1 else -1
            best, height = before, odds[item, before] if length > 1 else -np.inf
            for other in range(size):
                if odds[item, other] > height and other != item and weights[other] > 0:
                    best, height = other, odds[item, other]
            if best == before:
                break
            chain[length], length = best, length + 1
        length -= 2
        pairs[step, 0], pairs[step, 1], heights[step] = item, best, height
        share = weights[item] / (weights[item] + weights[best])
        for other in range(size):
            odds[best, other] += share * (odds[item, other] - odds[best, other])
            odds[other, best] = odds[best, other]
        weights[best], weights[item] = weights[best] + weights[item], 0
    return pairs, heights


@kernel
def descend(
    gains: np.ndarray, weights: np.ndarray, labels: np.ndarray, order: np.ndarray, keeps_count: bool
) -> int:
    """Move each item in turn to where it gains most, in place, until none can. Returns the total gain."""
    size = len(labels)
    sizes = np.bincount(labels, minlength=0 if keeps_count else size)
    summed = np.empty(len(sizes), np.int64)
    moved, total = True, 0
    while moved:
        moved, total = False, 0
        for item in order:
            summed[:] = 0  # so an empty group is always on offer, at no gain
            for other in range(size):
                summed[np.uint64(labels[other])] += weights[other] * gains[item, other]
            home, target = labels[item], summed.argmax()
            total += weights[item] * summed[home]
            if summed[target] > summed[home] and not (keeps_count and sizes[home] == 1):
                sizes[home] -= 1
                sizes[target] += 1
                labels[item], moved = target, True
    return total // 2
