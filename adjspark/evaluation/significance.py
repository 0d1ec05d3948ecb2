"""The tests by which Gatt (2006) compares algorithms across types of domain."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import stats
from statsmodels.formula.api import ols
from statsmodels.stats.anova import anova_lm

_NO_VARIATION = 1e-12


class TTest(NamedTuple):
    t: float
    df: int
    p: float


class Effect(NamedTuple):
    f: float
    df: int
    residual_df: int
    p: float


def paired_t(first: np.ndarray, second: np.ndarray) -> TTest | None:
    """Two-sided; None if the differences do not vary."""
    if np.ptp(first - second) < _NO_VARIATION:
        return None
    result = stats.ttest_rel(first, second)
    return TTest(float(result.statistic), int(result.df), float(result.pvalue))


def independent_t(first: np.ndarray, second: np.ndarray) -> TTest | None:
    """Student's, two-sided; None if neither sample varies."""
    if max(np.ptp(first), np.ptp(second)) < _NO_VARIATION:
        return None
    result = stats.ttest_ind(first, second)
    return TTest(float(result.statistic), int(result.df), float(result.pvalue))


def anova(scores: dict[tuple[str, str], np.ndarray]) -> dict[str, Effect]:
    """Type II effects on scores keyed by (algorithm, type), with every combination present.

    A factor with one level is left out, and nothing is returned if scores do not vary within any cell.
    """
    rows = [(*cell, score) for cell, values in scores.items() for score in values]
    frame = pd.DataFrame(rows, columns=["algorithm", "type", "score"])
    factors = [factor for factor in ("algorithm", "type") if frame[factor].nunique() > 1]
    if not factors or max(np.ptp(values) for values in scores.values()) < _NO_VARIATION:
        return {}
    table = anova_lm(ols("score ~ " + " * ".join(factors), frame).fit(), typ=2)
    residual_df = int(table.loc["Residual", "df"])
    return {
        effect.replace(":", " x "): Effect(float(row["F"]), int(row["df"]), residual_df, float(row["PR(>F)"]))
        for effect, row in table.drop("Residual").iterrows()
    }
