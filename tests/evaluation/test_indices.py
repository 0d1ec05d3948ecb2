import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.distance import pdist, squareform

from adjspark.clustering.labels import canonical
from adjspark.evaluation.indices import adjusted_rand, b_cubed, silhouettes
from adjspark.evaluation.pairwise import count_votes, stability


@settings(deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4)), min_size=1, max_size=15))
def test_adjusted_rand_follows_its_definition(words):
    labels, gold = map(canonical, np.array(words).T)
    ours, theirs = (pdist(partition[:, None]) == 0 for partition in (labels, gold))
    expected = ours.sum() * theirs.sum() / max(len(ours), 1)
    room = (ours.sum() + theirs.sum()) / 2 - expected
    assert adjusted_rand(labels, gold) == pytest.approx(
        ((ours & theirs).sum() - expected) / room if room else 1
    )


def test_silhouettes_by_hand_and_where_they_are_undefined():
    distances = squareform(pdist([[0], [1], [5]]))
    np.testing.assert_allclose(silhouettes(distances, np.array([0, 0, 1])), [4 / 5, 3 / 4, 0])
    for labels in ([0, 0, 0], [0, 1, 2]):
        assert not silhouettes(distances, np.array(labels)).any()


def test_b_cubed_by_hand_and_with_a_word_not_placed():
    labels, gold = np.array([0, 0, 0, 1]), np.array([0, 0, 1, 1])
    assert b_cubed(labels, gold, np.ones(4, bool)) == pytest.approx((2 / 3, 3 / 4, 12 / 17))
    assert b_cubed(labels, gold, np.arange(4) < 3)[:2] == pytest.approx((5 / 12, 5 / 8))


def test_stability_of_a_faithful_pair_a_wanderer_and_a_loner():
    partitions = np.array([[0, 0, 1, 1, 2, 3], [0, 0, 1, 2, 1, 3], [0, 0, 1, 1, 2, 3]])
    np.testing.assert_allclose(stability(count_votes(partitions)), [1, 1, 1 / 3, 1 / 2, 0, np.nan])
