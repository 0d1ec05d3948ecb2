"""The scores of 2006: how far judges agree with each other, and with an algorithm, on whole groups."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from adjspark.clustering.labels import groups_of


class Agreement(NamedTuple):
    by_item: np.ndarray  # per word, the best match with any judge's group for it
    by_participant: np.ndarray  # per judge, the mean over words of the best match with that judge's group


class Summary(NamedTuple):
    mean: float
    mode: float
    mode_share: float


def kappa(partitions: np.ndarray) -> float:
    """Fleiss' kappa for judges x words labels, whose categories are the distinct groups that anyone made."""
    judges, size = partitions.shape
    makers = Counter(tuple(group) for labels in partitions for group in groups_of(labels))
    if len(makers) == 1:
        return 1.0
    observed = sum(len(group) * n * (n - 1) for group, n in makers.items()) / (size * judges * (judges - 1))
    expected = sum((len(group) * n / (size * judges)) ** 2 for group, n in makers.items())
    return (observed - expected) / (1 - expected)


def agreement(groups: Sequence[Sequence[int]], partitions: np.ndarray) -> Agreement:
    """Match by the Jaccard index. Groups may overlap, and a word in none of them scores 0."""
    members = np.zeros((len(groups), partitions.shape[1]), bool)
    for row, group in enumerate(groups):
        members[row, list(group)] = True
    best = np.zeros(partitions.shape)
    for word in range(partitions.shape[1]):
        ours = members[members[:, word]].astype(float)
        theirs = partitions == partitions[:, [word]]
        shared = ours @ theirs.T
        either = ours.sum(axis=1, keepdims=True) + theirs.sum(axis=1) - shared
        best[:, word] = (shared / either).max(axis=0, initial=0)
    return Agreement(best.max(axis=0), best.mean(axis=1))


def summarise(scores: np.ndarray) -> Summary:
    """The mean and the mode; of equally common scores, the lowest."""
    values, counts = np.unique(scores.round(12), return_counts=True)
    return Summary(float(scores.mean()), float(values[counts.argmax()]), float(counts.max() / len(scores)))
