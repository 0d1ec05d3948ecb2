import numpy as np
import pytest

from adjspark.model.intensity import TIE, tiers


def test_close_strengths_tie_but_ties_do_not_chain():
    assert tiers([1.0, 0.0, 0.7 * TIE, 1.4 * TIE]) == [[1, 2], [3], [0]]
    assert tiers([]) == []


@pytest.mark.parametrize("seed", range(5))
def test_tiers_hold_every_word_once_in_rising_order(seed):
    strength = np.random.default_rng(seed).normal(0, 0.3, 30)
    found = tiers(strength)
    assert [place for tier in found for place in tier] == np.argsort(strength).tolist()
    assert all(np.ptp(strength[tier]) < TIE for tier in found)
