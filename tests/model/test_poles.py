from itertools import product

import numpy as np
import pytest

from adjspark.model.poles import TIE, oriented, split_poles, tiers


@pytest.mark.parametrize("seed", range(20))
def test_the_split_is_the_enumerated_best(seed):
    odds = np.random.default_rng(seed).uniform(-1, 1, (6, 6))
    odds += odds.T
    sides = np.where(split_poles(odds, np.ones(6)), -1, 1)
    assert sides[0] == 1
    assert sides @ odds @ sides == pytest.approx(
        max(s @ odds @ s for s in map(np.array, product((1, -1), repeat=6)))
    )


def test_common_words_outvote_rare_ones():
    odds = np.array(
        [[0, -9, 2, 2, 1], [-9, 0, -2, -2, 2], [2, -2, 0, 2, 2], [2, -2, 2, 0, 2], [1, 2, 2, 2, 0]], float
    )
    assert not split_poles(odds, np.ones(5))[4]
    assert split_poles(odds, np.array([9, 9, 1, 1, 1]))[4]
    assert split_poles(np.zeros((1, 1)), np.ones(1)).tolist() == [False]


def test_the_side_that_leans_right_is_pole_1_and_a_lone_side_is_pole_0():
    leaning, weights = np.array([1.0, -1, -0.5]), np.ones(3)
    assert oriented(np.array([False, True, True]), leaning, weights).tolist() == [1, 0, 0]
    assert oriented(np.zeros(3, bool), leaning, weights).tolist() == [0, 0, 0]


def test_a_tier_does_not_grow_by_small_steps():
    assert tiers([2 * TIE, 0, 0.6 * TIE, 1.2 * TIE]) == [[1, 2], [3, 0]]
