import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import kendalltau

from adjspark.evaluation.ordering import ranks_of, score_orderings, score_scale


@settings(deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=2, max_size=8))
def test_tau_b_agrees_with_scipy(words):
    gold, predicted = np.array(words).T
    expected = pytest.approx(np.nan_to_num(kendalltau(gold, predicted).statistic)) if np.ptp(gold) else None
    assert score_scale(gold, predicted).tau_b == expected


def test_a_tie_is_an_answer_of_its_own():
    assert score_scale([0, 1, 1], [0, 1, 2]).accuracy == score_scale([0, 1, 2], [0, 1, 1]).accuracy == 2 / 3


def test_scales_are_weighted_by_their_pairs():
    scales = [([0, 1, 2], [5, 6, 7]), ([0, 1], [1, 0]), ([0], [0])]
    assert score_orderings(scales) == pytest.approx((3 / 4, 1 / 2, 4))


def test_a_missing_word_is_wrong_in_every_pair():
    predicted = ranks_of(["warm", "hot", "torrid"], [["warm"], ["hot"]])
    assert score_scale([0, 1, 2], predicted) == pytest.approx((1 / 3, -1 / 3, 3))
    assert score_scale([1, 1], [np.nan, np.nan]).accuracy == 0
