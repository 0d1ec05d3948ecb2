import numpy as np
import pytest
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import squareform
from sklearn.cluster import AgglomerativeClustering

from adjspark.clustering.affinity import affinity_search, average_linkage
from adjspark.clustering.labels import canonical
from adjspark.clustering.restarts import best_partition
from adjspark.errors import AdjsparkError


def random_odds(size, seed):
    odds = np.random.default_rng(seed).normal(-1, 2, (size, size))
    return ((odds + odds.T) / 2).astype(np.float32)


def partitions(size):
    if size == 1:
        return [[0]]
    return [[*labels, new] for labels in partitions(size - 1) for new in range(max(labels) + 2)]


def gain(search, labels):
    labels = np.array(labels)
    return (
        int((search.gains * np.outer(search.weights, search.weights))[labels[:, None] == labels].sum()) // 2
    )


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("clusters", [None, 3])
def test_small_cases_reach_the_enumerated_optimum(seed, clusters):
    search = affinity_search(random_odds(7, seed), np.arange(3, 10), -1, clusters)
    best = best_partition(search, 64, seed=0)
    allowed = [labels for labels in partitions(7) if clusters in (None, max(labels) + 1)]
    assert gain(search, best.labels) == max(gain(search, labels) for labels in allowed)
    assert best.objective == pytest.approx(-gain(search, best.labels) / 256 / search.weights.mean() ** 2)


@pytest.mark.parametrize("clusters", [1, 4, 20])
def test_the_start_is_average_linkage_and_the_count_is_kept(clusters):
    odds = random_odds(20, clusters)
    search = affinity_search(odds, np.ones(20), 0, clusters)
    theirs = AgglomerativeClustering(clusters, metric="precomputed", linkage="average").fit_predict(10 - odds)
    np.testing.assert_array_equal(search.start, canonical(theirs))
    assert {len(set(search(0, number)[0])) for number in range(8)} == {clusters}


@pytest.mark.parametrize("seed", range(6))
def test_an_item_of_weight_three_is_linked_as_three_copies_would_be(seed):
    odds, weights = random_odds(12, seed), np.random.default_rng(seed).integers(1, 4, 12)
    copies = np.repeat(np.arange(12), weights)
    distances = (10 - odds)[np.ix_(copies, copies)] * (copies[:, None] != copies)
    theirs = linkage(squareform(distances), "average")[-11:, 2]
    np.testing.assert_allclose(
        np.sort(10 - average_linkage(odds, weights.astype(float))[1]), theirs, atol=1e-5
    )


def test_it_finds_the_count_and_leaves_a_stranger_alone():
    planted = np.array([0, 0, 0, 0, 0, 1, 1, 2])
    odds = np.where(planted[:, None] == planted, 2.0, -4.0)
    np.testing.assert_array_equal(
        best_partition(affinity_search(odds, np.ones(8), -1), 4, seed=1).labels, planted
    )


def test_too_many_clusters_are_refused():
    with pytest.raises(AdjsparkError, match="Cannot make 5 clusters of 3"):
        affinity_search(random_odds(3, 0), np.ones(3), 0, 5)
