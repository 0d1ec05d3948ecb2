import numpy as np
import pytest
from scipy.special import expit

from adjspark.model.logistic import fit_logistic, weighed


@pytest.mark.parametrize(("seed", "penalty", "odds"), [(0, 1, 1), (1, 30, 1 / 30), (2, 0.1, 2)])
def test_the_penalised_likelihood_is_level_at_the_fit(seed, penalty, odds):
    generator = np.random.default_rng(seed)
    table = generator.standard_normal((400, 3)) * [1, 5, 0.5] + [0, 3, -1]
    answers = table @ [1, -0.3, 2] + generator.logistic(size=400) > -2
    measures = dict(zip("abc", table.T, strict=True))

    weights = fit_logistic(measures, answers, penalty=penalty, odds=odds)
    importance = np.where(answers, 1, answers.sum() / (~answers).sum() / odds)
    errors = importance * (expit(weighed(measures, weights)) - answers)
    assert errors.sum() == pytest.approx(0, abs=1e-4)
    for name, values in measures.items():
        assert errors @ values + penalty * weights[name] * values.var() == pytest.approx(0, abs=1e-3)


def test_a_constant_measure_gets_no_weight():
    answers = np.arange(20) % 2 == 0
    weights = fit_logistic({"flat": np.ones(20), "telling": answers * 1.0}, answers, penalty=1)
    assert weights["flat"] == pytest.approx(0)
    assert weights["telling"] > 1
