from fractions import Fraction
from statistics import mean, variance

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.distance import pdist, squareform

from adjspark.errors import AdjsparkError
from adjspark.papers.anchors import anchor_clusters


def by_definition(distances, window=Fraction(1, 10)):
    """The definition word for word, in exact arithmetic."""
    delta = [[Fraction(value) for value in row] for row in distances.tolist()]
    items = range(len(delta))
    largest = max(map(max, delta)) or 1
    k = len(delta) * window
    rank = {(x, a): sum(delta[a][y] < delta[a][x] for y in items if y != a) for x in items for a in items}

    def prox(a, b):
        alike = [abs(rank[x, a] - rank[x, b]) <= k for x in items if x not in (a, b)]
        return (1 - delta[a][b] / largest) * Fraction(alike.count(True), max(alike.count(False), 1))

    anchor = {a: max(set(items) - {a}, key=lambda b, a=a: (prox(a, b), -delta[a][b], -b)) for a in items}
    cluster = {a: {a} for a in items}
    for a in items:
        family = [prox(x, anchor[a]) for x in items if anchor[x] == anchor[a]]
        shortfall = mean(family) - prox(a, anchor[a])
        if not (shortfall > 0 and shortfall**2 > variance(family)):
            merged = cluster[a] | cluster[anchor[a]]
            cluster.update(dict.fromkeys(merged, merged))
    return sorted(map(list, {tuple(sorted(members)) for members in cluster.values()}))


def on_a_line(*places):
    return np.abs(np.subtract.outer(places, places)).astype(float)


@settings(deadline=None, derandomize=True, max_examples=120)
@given(st.integers(2, 24), st.sampled_from([1, 2, 4, 10, 10**6]), st.integers(0, 2**32))
def test_matches_the_definition_with_and_without_ties(size, values, seed):
    distances = squareform(np.random.default_rng(seed).integers(values, size=size * (size - 1) // 2))
    assert anchor_clusters(distances) == by_definition(distances)


@pytest.mark.parametrize("seed", range(6))
def test_matches_the_definition_on_a_grid_in_any_unit(seed):
    points = np.random.default_rng(seed).integers(9, size=(40, 2))
    expected = by_definition(squareform(pdist(points, "cityblock")))
    assert anchor_clusters(squareform(pdist(points, "cityblock"))) == expected
    assert anchor_clusters(squareform(pdist(points * 0.1 + 0.7, "cityblock"))) == expected


@pytest.mark.parametrize(("size", "expected"), [(0, []), (1, [[0]]), (2, [[0, 1]])])
def test_tiny_sets(size, expected):
    assert anchor_clusters((1 - np.eye(size)).tolist()) == expected


def test_an_outlier_of_its_family_stays_alone():
    spokes = np.array([0, 1, 1, 1, 6])
    star = np.add.outer(spokes, spokes) * (1 - np.eye(5))
    assert anchor_clusters(star, window=1) == [[0, 1, 2, 3], [4]]


def test_a_distant_reciprocal_pair_stays_apart_only_past_the_limit():
    distances = on_a_line(0, 1, 100, 120)
    assert anchor_clusters(distances, window=0.5, pair_limit=20) == [[0, 1], [2, 3]]
    assert anchor_clusters(distances, window=0.5, pair_limit=19) == [[0, 1], [2], [3]]


def test_sub_clusters_are_the_definition_applied_again_more_strictly():
    distances = squareform(pdist(np.random.default_rng(0).random((40, 2))))
    clusters = by_definition(distances)
    expected = sorted(
        [cluster[place] for place in part]
        for cluster in clusters
        for part in (by_definition(distances[np.ix_(cluster, cluster)], 0) if cluster[1:] else [[0]])
    )
    assert anchor_clusters(distances, sub_window=0) == expected
    assert len(expected) > len(clusters)


def test_a_word_joins_the_cluster_of_each_of_its_senses():
    heart, liver, steak = range(3)
    clusters = anchor_clusters(on_a_line(0, 1, 50, 51), window=0.5, senses=[heart, liver, liver, steak])
    assert clusters == [[heart, liver], [liver, steak]]


@pytest.mark.parametrize(
    ("distances", "options", "cause"),
    [
        ([[0, 1, 2], [1, 0, 2]], {}, "square"),
        ([[0, 1], [1]], {}, "square"),
        ([[0, np.nan], [np.nan, 0]], {}, "missing"),
        ([[0, -1], [-1, 0]], {}, "negative"),
        ([[1, 0.2], [0.2, 1]], {}, "similarities"),
        ([[0, 1], [2, 0]], {}, "symmetric"),
        ([[0]], {"window": 3}, "share"),
        ([[0]], {"sub_window": 0.5}, "sub-window"),
        ([[0]], {"pair_limit": -1}, "pair limit"),
        ([[0]], {"senses": [0, 1]}, "one for each row"),
    ],
)
def test_bad_input_is_refused_with_its_cause(distances, options, cause):
    with pytest.raises(AdjsparkError, match=cause):
        anchor_clusters(distances, **options)
