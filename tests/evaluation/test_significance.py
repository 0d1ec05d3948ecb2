import numpy as np
import pytest
from scipy.stats import f_oneway

from adjspark.evaluation.significance import anova, independent_t, paired_t


def test_t_tests_by_hand():
    assert paired_t(np.array([2, 4, 6]), np.array([1, 2, 3]))[:2] == pytest.approx((2 * 3**0.5, 2))
    assert independent_t(np.array([4, 5, 6]), np.array([1, 2, 3]))[:2] == pytest.approx(
        (3 / (2 / 3) ** 0.5, 4)
    )


def test_scores_that_do_not_vary_have_no_test():
    same = np.ones(3)
    assert paired_t(same, same) is independent_t(same, same) is None
    assert anova({("a", "x"): same, ("b", "x"): same}) == {}


def test_a_balanced_design_has_the_textbook_sums_of_squares():
    scores = np.random.default_rng(0).random((2, 2, 6))
    effects = anova({(f"a{a}", f"t{t}"): scores[a, t] for a in range(2) for t in range(2)})
    cells, error = scores.mean(axis=2), scores.var(axis=2, ddof=1).mean()
    contrasts = {"algorithm": [1, 1, -1, -1], "type": [1, -1, 1, -1], "algorithm x type": [1, -1, -1, 1]}
    for effect, contrast in contrasts.items():
        assert effects[effect][:3] == pytest.approx((6 * (cells.ravel() @ contrast) ** 2 / 4 / error, 1, 20))


def test_one_type_of_domain_gives_a_one_way_analysis():
    first, second = np.random.default_rng(1).random((2, 8))
    effects = anova({("a", "x"): first, ("b", "x"): second})
    assert list(effects) == ["algorithm"]
    assert effects["algorithm"].p == pytest.approx(f_oneway(first, second).pvalue)
