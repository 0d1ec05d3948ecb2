import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from adjspark.similarity.logistic import fit_logistic, weighed


@pytest.mark.parametrize(("seed", "penalty", "odds"), [(0, 1, 1), (1, 30, 1 / 30), (2, 0.1, 2)])
def test_the_fit_is_scikit_learns(seed, penalty, odds):
    generator = np.random.default_rng(seed)
    table = generator.standard_normal((400, 3)) * [1, 5, 0.5] + [0, 3, -1]
    answers = table @ [1, -0.3, 2] + generator.logistic(size=400) > -2
    measures = dict(zip("abc", table.T, strict=True))

    standard = (table - table.mean(axis=0)) / table.std(axis=0)
    importance = np.where(answers, 1, answers.sum() / (~answers).sum() / odds)
    theirs = LogisticRegression(C=1 / penalty, tol=1e-10, max_iter=1000).fit(standard, answers, importance)

    ours = weighed(measures, fit_logistic(measures, answers, penalty=penalty, odds=odds))
    np.testing.assert_allclose(ours, theirs.decision_function(standard), atol=1e-4)


def test_a_constant_measure_gets_no_weight():
    answers = np.arange(20) % 2 == 0
    weights = fit_logistic({"flat": np.ones(20), "telling": answers * 1.0}, answers, penalty=1)
    assert weights["flat"] == pytest.approx(0)
    assert weights["telling"] > 1
