"""Fitting a weight to each measure."""

from collections.abc import Mapping
from functools import reduce

import numpy as np

BIAS = "bias"
LEAST_SPREAD = 0.1  # or a measure that is nearly always 0 could take any weight at no cost


def fit_logistic(
    measures: Mapping[str, np.ndarray], answers: np.ndarray, *, penalty: float, odds: float = 1.0
) -> dict[str, float]:
    """Logistic regression by Newton's method, with an L2 penalty on the standardised weights.

    The noes are reweighted so that yes has these prior odds, whatever its share of the gold data.
    """
    table = np.column_stack(list(measures.values())).astype(float)
    means, spreads = table.mean(axis=0), np.maximum(table.std(axis=0), LEAST_SPREAD)
    table = np.column_stack([(table - means) / spreads, np.ones(len(table))])
    importance = np.where(answers, 1, answers.sum() / (~answers).sum() / odds)
    penalties = np.r_[np.full(len(measures), penalty), 1e-9]
    weights = np.r_[np.zeros(len(measures)), np.log(odds)]
    for _ in range(50):
        chances = 0.5 + 0.5 * np.tanh(table @ weights / 2)
        slope = table.T @ (importance * (chances - answers)) + penalties * weights
        curvature = (table.T * (importance * chances * (1 - chances))) @ table + np.diag(penalties)
        step = np.linalg.solve(curvature, slope)
        weights -= step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-8:
            break
    plain = weights[:-1] / spreads
    return dict(zip([*measures, BIAS], [*plain.tolist(), float(weights[-1] - plain @ means)], strict=True))


def weighted_sum(measures: Mapping[str, np.ndarray], weights: Mapping[str, float]) -> np.ndarray:
    return reduce(np.add, (weights[name] * values for name, values in measures.items()))


def weighed(measures: Mapping[str, np.ndarray], weights: Mapping[str, float]) -> np.ndarray:
    """The log-odds of a yes."""
    return weighted_sum(measures, weights) + weights[BIAS]
