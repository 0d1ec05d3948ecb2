from fractions import Fraction
from itertools import combinations, pairwise

import numpy as np
import pytest
from scipy.spatial.distance import squareform

from adjspark.errors import AdjsparkError
from adjspark.papers.baselines import powerset_groups, thorisson_groups


def whole_distances(seed, size=7):
    return squareform(np.random.default_rng(seed).integers(1, 3 + 4 * seed, size * (size - 1) // 2))


@pytest.mark.parametrize("seed", range(20))
def test_thorisson_matches_its_definition(seed):
    distances = whole_distances(seed)
    pairs = sorted(combinations(range(7), 2), key=distances.__getitem__)
    expected = []
    while len(set().union(*expected)) < 7:
        gaps = [distances[second] - distances[first] for first, second in pairwise(pairs)]
        cut = gaps.index(max(gaps)) + 1 if any(gaps) else len(pairs)
        group, pairs = sorted(set().union(*pairs[:cut])), pairs[cut:]
        expected += [group] * (group not in expected)
    assert thorisson_groups(distances) == expected


@pytest.mark.parametrize("seed", range(20))
def test_the_powerset_matches_its_definition(seed):
    distances = whole_distances(seed)

    def place(subset):
        pairs = [int(distances[pair]) for pair in combinations(subset, 2)]
        return Fraction(sum(pairs), len(pairs)), len(subset), subset[::-1]

    subsets = iter(sorted((part for size in range(2, 7) for part in combinations(range(7), size)), key=place))
    expected = []
    while len(set().union(*expected)) < 7:
        expected.append(list(next(subsets)))
    assert powerset_groups(distances) == expected


def test_tiny_sets_are_covered():
    assert thorisson_groups([[0]]) == powerset_groups([[0]]) == [[0]]
    assert thorisson_groups([[0, 1], [1, 0]]) == [[0, 1]]
    assert powerset_groups([[0, 1], [1, 0]]) == [[0], [1]]


def test_the_powerset_refuses_a_large_set():
    with pytest.raises(AdjsparkError, match="at most 18 items, not 19"):
        powerset_groups(1 - np.eye(19))
