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


def network_output(
    features: Features, weights: Mapping[str, Mapping[str, float]], question: str
) -> np.ndarray:
    """A weighted sum of the features and of rectified hidden units, named "question 0" and so on."""
    table = np.column_stack(list(features.values())).astype(np.float32)
    names = [name for name in weights[question] if name.startswith(f"{question} ")]
    layer = np.array([[weights[unit][name] for unit in names] for name in (*features, BIAS)], np.float32)
    units = np.maximum(table @ layer[:-1] + layer[-1], 0)
    return log_odds(features | dict(zip(names, units.T, strict=True)), weights[question])


def probability(odds: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(odds / 2)


def logit(chance: np.ndarray) -> np.ndarray:
    bounded = np.clip(chance, 1 - SURE, SURE).astype(np.float32)
    return np.log(bounded / (1 - bounded))
