from itertools import product

import numpy as np
import pytest

from adjspark.model.poles import ONE_SIDED, evident_poles, split_poles


@pytest.mark.parametrize("seed", range(20))
def test_the_split_is_the_enumerated_best(seed):
    odds = np.random.default_rng(seed).uniform(-1, 1, (6, 6))
    odds += odds.T
    sides = np.where(split_poles(odds - ONE_SIDED), -1, 1)
    assert sides[0] == 1
    assert sides @ odds @ sides == pytest.approx(
        max(s @ odds @ s for s in map(np.array, product((1, -1), repeat=6)))
    )


def test_one_plain_contrast_is_not_outvoted():
    odds = np.full((12, 12), 1.0)
    odds[0, 1] = odds[1, 0] = -6
    assert split_poles(odds)[1]


def test_a_found_group_is_split_only_on_clear_evidence():
    opposed, heard = np.array([[0, -2.0], [-2.0, 0]]), np.ones((2, 2), bool)
    assert evident_poles(opposed, heard).tolist() == [False, True]
    assert not evident_poles(opposed / 10, heard).any()
    assert not evident_poles(opposed, ~heard).any()
    assert split_poles(np.zeros((1, 1))).tolist() == [False]
