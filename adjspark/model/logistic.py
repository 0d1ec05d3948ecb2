"""Fitting a weight to each measure."""

from collections.abc import Mapping
from functools import reduce

import numpy as np

BIAS = "bias"
LEAST_SPREAD = 0.1  # or a measure that is nearly always 0 could take any weight at no cost


def fit_logistic(
    measures: Mapping[str, np.ndarray], answers: np.ndarray, *, penalty: float, odds: float = 1.0
) -> dict[str, float]:
    """Logistic regression with an L2 penalty on the standardised weights.

    The noes are reweighted so that yes has these prior odds, whatever its share of the gold data.
    """
    from sklearn.linear_model import LogisticRegression

    table = np.column_stack(list(measures.values())).astype(float)
    means, spreads = table.mean(axis=0), np.maximum(table.std(axis=0), LEAST_SPREAD)
    importance = np.where(answers, 1, answers.sum() / (~answers).sum() / odds)
    fitted = LogisticRegression(C=1 / penalty, solver="newton-cholesky", tol=1e-8)
    plain = fitted.fit((table - means) / spreads, answers, importance).coef_[0] / spreads
    bias = float(fitted.intercept_[0] - plain @ means)
    return dict(zip([*measures, BIAS], [*plain.tolist(), bias], strict=True))


def weighted_sum(measures: Mapping[str, np.ndarray], weights: Mapping[str, float]) -> np.ndarray:
    return reduce(np.add, (weights[name] * values for name, values in measures.items()))


def weighed(measures: Mapping[str, np.ndarray], weights: Mapping[str, float]) -> np.ndarray:
    """The log-odds of a yes."""
    return weighted_sum(measures, weights) + weights[BIAS]
