"""The default similarity: the log-odds that two adjectives measure one property."""

from collections.abc import Collection, Mapping

import numpy as np

from adjspark.similarity.background import Background
from adjspark.similarity.logistic import BIAS
from adjspark.similarity.pairing import MEASURES, Pairing
from adjspark.similarity.portraits import Portraits
from adjspark.similarity.vectors import BLOCK

BAR = -1.0  # the mean log-odds with a group's members above which a word joins it


def contributions(
    pair: Pairing, weights: Mapping[str, float], without: Collection[str] = ()
) -> dict[str, np.ndarray]:
    """What each module adds to the log-odds, beyond the bias."""
    return {
        module: sum(np.float32(weights[name]) * measure(pair) for name, measure in measures.items())  # type: ignore[misc]
        for module, measures in MEASURES.items()
        if measures and module not in without
    }


def log_odds(
    background: Background, words: Portraits, weights: Mapping[str, float], without: Collection[str] = ()
) -> np.ndarray:
    """words x words, exactly symmetric."""
    size = len(words)
    odds = np.empty((size, size), np.float32)
    for start in range(0, size, BLOCK):
        end = min(start + BLOCK, size)
        pair = Pairing(background, words.take(np.arange(start, end)), words.take(np.arange(end)))
        block = sum(contributions(pair, weights, without).values(), np.float32(weights[BIAS]))
        odds[start:end, :end] = block
        odds[:start, start:end] = odds[start:end, :start].T
        square = odds[start:end, start:end]
        square[:] = (square + square.T) / 2
    return odds


def probability(odds: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(odds / 2)
