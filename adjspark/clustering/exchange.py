"""The exchange method, for Phi: the sum over clusters of their pairs' distances divided by their size."""

from dataclasses import dataclass

import numpy as np

from adjspark.clustering.labels import canonical
from adjspark.clustering.restarts import restart_generator
from adjspark.compiled import kernel
from adjspark.errors import AdjsparkError

# A smaller gain is rounding error, and taking it could move an item to and fro for ever.
_LEAST_GAIN = 1e-11


@dataclass(frozen=True, eq=False)
class PhiSearch:
    """One descent from a random start per call. Distances are symmetric, with a zero diagonal."""

    distances: np.ndarray
    clusters: int

    def __post_init__(self) -> None:
        check_cluster_count(self.clusters, len(self.distances))

    def __call__(self, seed: int, number: int) -> tuple[np.ndarray, float]:
        labels = random_start(len(self.distances), self.clusters, restart_generator(seed, number))
        descend(self.distances, labels, self.clusters)
        # Summed afresh in canonical order, so that two restarts that reach one partition tie exactly.
        labels = canonical(labels)
        return labels, phi(self.distances, labels)


def check_cluster_count(clusters: int, size: int) -> None:
    if not 1 <= clusters <= size:
        raise AdjsparkError(f"Cannot make {clusters} clusters of {size} words. Ask for 1 to {size}.")


def random_start(size: int, clusters: int, generator: np.random.Generator) -> np.ndarray:
    """Random labels that leave no cluster empty."""
    return generator.permutation(
        np.r_[np.arange(clusters), generator.integers(clusters, size=size - clusters)]
    )


def phi(distances: np.ndarray, labels: np.ndarray) -> float:
    """The objective, for labels that use every number from 0 up."""
    sizes = np.bincount(labels)
    return float((_within(distances, labels, len(sizes)) / sizes).sum())


@kernel
def _within(distances: np.ndarray, labels: np.ndarray, clusters: int) -> np.ndarray:
    within = np.zeros(clusters)
    for item in range(len(labels)):
        for other in range(item):
            if labels[other] == labels[item]:
                within[labels[item]] += distances[item, other]
    return within


@kernel
def descend(distances: np.ndarray, labels: np.ndarray, clusters: int) -> None:
    """Move each item in turn to where Phi falls most, in place, until no move helps.

    A move costs O(clusters) to judge and O(items) to make. No cluster is ever emptied.
    """
    size = len(labels)
    sizes = np.zeros(clusters)
    summed = np.zeros((clusters, size))  # each item's summed distance to each cluster
    for item in range(size):
        sizes[labels[item]] += 1
        summed[labels[item]] += distances[item]
    within = _within(distances, labels, clusters)
    shares = within / sizes  # each cluster's part of Phi
    tolerance = _LEAST_GAIN * np.abs(shares).mean()

    moved = tolerance > 0
    while moved:
        moved = False
        for item in range(size):
            home = labels[item]
            if sizes[home] == 1:
                continue
            saving = (summed[home, item] - shares[home]) / (sizes[home] - 1)
            target, cheapest = home, saving - tolerance
            for cluster in range(clusters):
                cost = (summed[cluster, item] - shares[cluster]) / (sizes[cluster] + 1)
                if cost < cheapest and cluster != home:
                    target, cheapest = cluster, cost
            if target == home:
                continue
            within[home] -= summed[home, item]
            within[target] += summed[target, item]
            sizes[home] -= 1
            sizes[target] += 1
            shares[home] = within[home] / sizes[home]
            shares[target] = within[target] / sizes[target]
            summed[home] -= distances[item]
            summed[target] += distances[item]
            labels[item] = target
            moved = True
