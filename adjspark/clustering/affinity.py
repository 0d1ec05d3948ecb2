"""The exchange method for log-odds: make the sum, over pairs in one group, of log-odds above a bar greatest.

Unlike Phi this does not favour groups of equal size, and an adjective that gains nothing stays alone.
"""

from dataclasses import dataclass

import numpy as np
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import squareform

from adjspark.clustering.exchange import check_cluster_count
from adjspark.clustering.labels import canonical
from adjspark.clustering.restarts import restart_generator
from adjspark.compiled import kernel

STEPS = 256  # gains are whole numbers of 1/STEPS, so that sums are exact on any machine
SHAKEN = 0.3


@dataclass(frozen=True, eq=False)
class AffinitySearch:
    """Restart 0 descends from average linkage; the others first move some items to random groups."""

    gains: np.ndarray
    start: np.ndarray
    keeps_count: bool

    def __call__(self, seed: int, number: int) -> tuple[np.ndarray, float]:
        generator, labels = restart_generator(seed, number), self.start.copy()
        if number:
            is_shaken = generator.random(len(labels)) < SHAKEN
            labels[is_shaken] = generator.permutation(labels[is_shaken])
        total = descend(self.gains, labels, generator.permutation(len(labels)), self.keeps_count)
        return canonical(labels), -total / STEPS


def affinity_search(odds: np.ndarray, bar: float, clusters: int | None = None) -> AffinitySearch:
    """Given `clusters`, the bar is instead the one at which average linkage would stop at so many."""
    size = len(odds)
    distances = squareform(odds, checks=False).astype(float)
    top = distances.max()
    merges = linkage(np.subtract(top, distances, out=distances), "average")
    heights = top - merges[:, 2]
    if clusters is None:
        made = int((heights > bar).sum())
    else:
        check_cluster_count(clusters, size)
        made = size - clusters
        bar = float(heights[min(made, size - 2)])
    labels = np.arange(size + made)
    for step in reversed(range(made)):
        labels[merges[step, :2].astype(int)] = labels[size + step]
    gains = np.empty(odds.shape, np.int16)
    for row in range(size):
        gains[row] = np.clip(np.rint((odds[row] - bar) * STEPS), -32000, 32000)
    np.fill_diagonal(gains, 0)
    return AffinitySearch(gains, canonical(labels[:size]), keeps_count=clusters is not None)


@kernel
def descend(gains: np.ndarray, labels: np.ndarray, order: np.ndarray, keeps_count: bool) -> int:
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
                summed[np.uint64(labels[other])] += gains[item, other]
            home, target = labels[item], summed.argmax()
            total += summed[home]
            if summed[target] > summed[home] and not (keeps_count and sizes[home] == 1):
                sizes[home] -= 1
                sizes[target] += 1
                labels[item], moved = target, True
    return total // 2
