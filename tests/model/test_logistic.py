import numpy as np
import pytest
from scipy.special import expit

from adjspark.model.fitting import Cases, fit_logistic
from adjspark.model.logistic import log_odds


@pytest.mark.parametrize(("seed", "penalty", "odds"), [(0, 1, 1), (1, 30, 1 / 30), (2, 0.1, 2)])
def test_the_penalised_likelihood_is_level_at_the_fit(seed, penalty, odds):
    generator = np.random.default_rng(seed)
    table = generator.standard_normal((400, 3)) * [1, 5, 0.5] + [0, 3, -1]
    answers = table @ [1, -0.3, 2] + generator.logistic(size=400) > -2
    measures = dict(zip("abc", table.T, strict=True))

    importance = np.where(answers, 1, answers.sum() / (~answers).sum() / odds)
    weights = fit_logistic(Cases(measures, answers, importance), penalty)
    errors = importance * (expit(log_odds(measures, weights)) - answers)
    assert errors.sum() == pytest.approx(0, abs=1e-2)
    for name, values in measures.items():
        assert errors @ values + penalty * weights[name] * values.var() == pytest.approx(0, abs=1e-2)


def test_a_feature_that_the_cases_never_show_keeps_its_worth_beside_the_others():
    answers = np.arange(40) % 2 == 0
    cases = Cases({"unseen": np.zeros(40), "telling": answers - 0.5}, answers, np.ones(40))
    assert fit_logistic(cases, 30)["unseen"] == 0
    weights = fit_logistic(cases, 30, start={"unseen": 3, "telling": 1})
    assert weights["unseen"] / weights["telling"] == pytest.approx(3, rel=0.05)
