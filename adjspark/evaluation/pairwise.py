"""The scores of 1993: each pair of words is a question, as true as the share of judges who grouped it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

METRICS = ("recall", "precision", "fallout", "f")


class Votes(NamedTuple):
    together: np.ndarray  # words x words: how many judges grouped the pair; the diagonal is 0
    judges: int


class Contingency(NamedTuple):
    """The paper's Table 2, as sums of correctness. A cell may be an array over many partitions."""

    a: np.ndarray  # grouped, rightly
    b: np.ndarray  # grouped, wrongly
    c: np.ndarray  # apart, wrongly
    d: np.ndarray  # apart, rightly


def count_votes(partitions: np.ndarray) -> Votes:
    """Tally judges x words labels."""
    judges, size = partitions.shape
    together = np.zeros((size, size), np.int32)
    for labels in partitions:
        together += labels[:, None] == labels
    np.fill_diagonal(together, 0)
    return Votes(together, judges)


def contingency(groups: Sequence[Sequence[int]], votes: Votes) -> Contingency:
    """Groups may overlap: a pair is grouped if any of them holds both words."""
    grouped = np.zeros(votes.together.shape, bool)
    for group in groups:
        grouped[np.ix_(group, group)] = True
    np.fill_diagonal(grouped, False)
    return from_totals(grouped.sum() // 2, votes.together[grouped].sum() // 2, votes)


def from_totals(pairs: np.ndarray, support: np.ndarray, votes: Votes) -> Contingency:
    """The table for so many grouped pairs with so many votes among them. Whole numbers keep ties exact."""
    size = len(votes.together)
    missed = votes.together.sum() // 2 - support
    apart = size * (size - 1) // 2 - pairs
    cells = (support, pairs * votes.judges - support, missed, apart * votes.judges - missed)
    return Contingency(*(cell / votes.judges for cell in cells))


def pair_scores(table: Contingency, beta: float = 1.0) -> dict[str, np.ndarray]:
    """The four METRICS. `beta` weighs recall against precision, and 0 / 0 is 0."""
    a, b, c, d = table
    return {
        "recall": _ratio(a, a + c),
        "precision": _ratio(a, a + b),
        "fallout": _ratio(b, b + d),
        "f": _ratio((1 + beta**2) * a, (1 + beta**2) * a + beta**2 * c + b),
    }


def score_groups(groups: Sequence[Sequence[int]], votes: Votes, beta: float = 1.0) -> dict[str, float]:
    return {name: float(value) for name, value in pair_scores(contingency(groups, votes), beta).items()}


def each_against_the_others(partitions: np.ndarray, beta: float = 1.0) -> list[dict[str, float]]:
    """The upper bound: every judge scored as a system would be. Needs two judges or more."""
    everyone = count_votes(partitions)
    scores = []
    for labels in partitions:
        own = count_votes(labels[None]).together
        others = Votes(everyone.together - own, everyone.judges - 1)
        table = from_totals(own.sum() // 2, (own * others.together).sum() // 2, others)
        scores.append({name: float(value) for name, value in pair_scores(table, beta).items()})
    return scores


def _ratio(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    return part / np.where(whole > 0, whole, 1)


def stability(votes: Votes) -> np.ndarray:
    """Per word, the chance that a companion in one partition is also one in another; NaN if always alone.

    The partitions, two or more, vote as judges do.
    """
    times = votes.together
    kept, chances = (times * (times - 1)).sum(axis=1), times.sum(axis=1) * (votes.judges - 1)
    return np.divide(kept, chances, out=np.full(len(times), np.nan), where=chances > 0)
