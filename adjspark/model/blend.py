"""The default similarity: the log-odds that two adjectives measure one property."""

from collections.abc import Collection, Mapping

import numpy as np

from adjspark.model.background import Background
from adjspark.model.logistic import BIAS, weighted_sum
from adjspark.model.pairing import MEASURES, Pairing
from adjspark.model.portraits import Portraits
from adjspark.model.vectors import BLOCK, unit_rows
from adjspark.threads import in_parallel

WIDEST = 4 * BLOCK
BAR = -1.0  # the mean log-odds with a group's members above which a word joins it


def bar_for(background: Background) -> float:
    """Higher in a small corpus, where more of a word's best matches are flukes."""
    return BAR + 0.35 * background.smallness


def measures_of(pair: Pairing, module: str) -> dict[str, np.ndarray]:
    return pair.in_doubt_too({name: measure(pair) for name, measure in MEASURES[module].items()})


def contributions(
    pair: Pairing, weights: Mapping[str, float], without: Collection[str] = ()
) -> dict[str, np.ndarray]:
    """What each module adds to the log-odds, beyond the bias. One left out says the same of every pair."""
    parts = {}
    for module in filter(MEASURES.get, MEASURES):
        if module in without:
            known = pair.background.portraits
            some = known.take(np.arange(0, len(known), len(known) // 100 + 1))
            usual = np.median(
                weighted_sum(measures_of(Pairing(pair.background, some, some), module), weights)
            )
            parts[module] = np.full(pair.doubt.shape, usual)
        else:
            parts[module] = weighted_sum(measures_of(pair, module), weights)
    return parts


def log_odds(
    background: Background, words: Portraits, weights: Mapping[str, float], without: Collection[str] = ()
) -> np.ndarray:
    """words x words, exactly symmetric."""
    size = len(words)
    odds = np.empty((size, size), np.float32)

    def fill(start: int) -> None:
        end = min(start + BLOCK, size)
        own = words.take(np.arange(start, end))
        for left in range(0, end, WIDEST):
            right = min(left + WIDEST, end)
            pair = Pairing(background, own, words.take(np.arange(left, right)))
            parts = contributions(pair, weights, without).values()
            odds[start:end, left:right] = sum(parts, np.float32(weights[BIAS]))
        odds[:start, start:end] = odds[start:end, :start].T
        square = odds[start:end, start:end]
        square[:] = (square + square.T) / 2

    in_parallel(fill, reversed(range(0, size, BLOCK)))
    return odds


def with_shared_matches(odds: np.ndarray) -> np.ndarray:
    """Two words that match the same others of a list belong together, even if their own odds are middling."""
    matches = probability(odds.astype(np.float32) + np.float32(0.75))
    np.fill_diagonal(matches, 1)
    matches = unit_rows(matches)
    shared = matches @ matches.T
    np.log(np.maximum(shared, np.float32(1e-9), out=shared), out=shared)
    shared *= 1.4
    shared += 0.3 * odds
    return shared


def probability(odds: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(odds / 2)
