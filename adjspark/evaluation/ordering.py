"""Scores for orderings by intensity. A higher rank is stronger, equal ranks tie, and NaN marks no rank."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike


class OrderScores(NamedTuple):
    accuracy: float  # the share of pairs rightly called weaker, tied or stronger
    tau_b: float | None  # None if the gold ties every pair
    pairs: int


def score_scale(gold: ArrayLike, predicted: ArrayLike) -> OrderScores:
    """A pair with a missing word is wrong: reversed if the gold orders it, ordered if the gold ties it."""
    truth, answer = _directions(gold), _directions(predicted)
    answer = np.where(np.isnan(answer), np.where(truth == 0, 1, -truth), answer)
    spread = np.sqrt((truth @ truth) * max(answer @ answer, 1))
    tau_b = float(truth @ answer / spread) if spread else None
    return OrderScores(float((truth == answer).sum() / max(len(truth), 1)), tau_b, len(truth))


def score_orderings(scales: Iterable[tuple[ArrayLike, ArrayLike]]) -> OrderScores:
    """Over (gold, predicted) ranks per scale: accuracy pooled over pairs, and tau-b weighted by pairs."""
    scores = [score_scale(gold, predicted) for gold, predicted in scales]
    pairs = sum(score.pairs for score in scores)
    accuracy = sum(score.accuracy * score.pairs for score in scores) / max(pairs, 1)
    taus = [(score.tau_b, score.pairs) for score in scores if score.tau_b is not None]
    tau_b = sum(tau * weight for tau, weight in taus) / sum(weight for _, weight in taus) if taus else None
    return OrderScores(accuracy, tau_b, pairs)


def ranks_of(words: Sequence[str], tiers: Sequence[Sequence[str]]) -> np.ndarray:
    """The ranks of `words` in an ordering given weakest first, with ties together."""
    rank = {word: place for place, tier in enumerate(tiers) for word in tier}
    return np.array([rank.get(word, np.nan) for word in words], dtype=float)


def _directions(ranks: ArrayLike) -> np.ndarray:
    values = np.asarray(ranks, dtype=float)
    first, second = np.triu_indices(len(values), 1)
    return np.sign(values[second] - values[first])
