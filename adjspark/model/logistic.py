"""Weighted sums of named features, as log-odds."""

from collections.abc import Mapping

import numpy as np

BIAS = "bias"
SURE = 0.995  # no single piece of evidence counts for more

Features = dict[str, np.ndarray]


def weighted_sum(features: Features, weights: Mapping[str, float]) -> np.ndarray:
    return sum(
        (np.float32(weights[name]) * values for name, values in features.items()), np.zeros((), np.float32)
    )


def log_odds(features: Features, weights: Mapping[str, float]) -> np.ndarray:
    return weighted_sum(features, weights) + np.float32(weights.get(BIAS, 0))


def probability(odds: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(odds / 2)


def logit(chance: np.ndarray) -> np.ndarray:
    bounded = np.clip(chance, 1 - SURE, SURE).astype(np.float32)
    return np.log(bounded / (1 - bounded))
