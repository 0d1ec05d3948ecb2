import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.distance import pdist, squareform
from sklearn import metrics

from adjspark.clustering.labels import canonical
from adjspark.evaluation.indices import adjusted_rand, b_cubed, silhouettes
from adjspark.evaluation.pairwise import count_votes
from adjspark.evaluation.stability import stability


@settings(deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4)), min_size=1, max_size=15))
def test_adjusted_rand_agrees_with_scikit_learn(words):
    labels, gold = map(canonical, np.array(words).T)
    assert adjusted_rand(labels, gold) == pytest.approx(metrics.adjusted_rand_score(gold, labels))


@pytest.mark.parametrize("seed", range(8))
def test_silhouettes_agree_with_scikit_learn(seed):
    generator = np.random.default_rng(seed)
    distances = squareform(pdist(generator.integers(3, size=(12, 2))))
    labels = canonical(generator.integers(5, size=12))
    expected = metrics.silhouette_samples(distances, labels, metric="precomputed")
    np.testing.assert_allclose(silhouettes(distances, labels), expected, atol=1e-12)


def test_b_cubed_by_hand_and_with_a_word_not_placed():
    labels, gold = np.array([0, 0, 0, 1]), np.array([0, 0, 1, 1])
    assert b_cubed(labels, gold, np.ones(4, bool)) == pytest.approx((2 / 3, 3 / 4, 12 / 17))
    assert b_cubed(labels, gold, np.arange(4) < 3)[:2] == pytest.approx((5 / 12, 5 / 8))


def test_stability_of_a_faithful_pair_a_wanderer_and_a_loner():
    partitions = np.array([[0, 0, 1, 1, 2, 3], [0, 0, 1, 2, 1, 3], [0, 0, 1, 1, 2, 3]])
    np.testing.assert_allclose(stability(count_votes(partitions)), [1, 1, 1 / 3, 1 / 2, 0, np.nan])
