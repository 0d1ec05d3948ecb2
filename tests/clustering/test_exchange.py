import pickle
from itertools import combinations, product

import numpy as np
import pytest
from scipy.spatial.distance import squareform

from adjspark.clustering.exchange import PhiSearch
from adjspark.clustering.restarts import best_partition
from adjspark.errors import AdjsparkError


def random_distances(size, seed):
    generator = np.random.default_rng(seed)
    pairs = size * (size - 1) // 2
    return squareform(np.where(generator.random(pairs) < 0.1, 10, generator.random(pairs)))


def phi_by_definition(distances, labels):
    clusters = [[item for item, label in enumerate(labels) if label == own] for own in set(labels)]
    return sum(sum(distances[a, b] for a, b in combinations(group, 2)) / len(group) for group in clusters)


@pytest.mark.parametrize(("seed", "clusters"), list(product(range(5), (1, 2, 3, 4))))
def test_finds_the_enumerated_optimum(seed, clusters):
    distances = random_distances(7, seed)
    partitions = [(0, *rest) for rest in product(range(clusters), repeat=6) if len({0, *rest}) == clusters]
    optimum = min(phi_by_definition(distances, labels) for labels in partitions)
    best = best_partition(PhiSearch(distances, clusters), 50, seed=0)
    assert best.objective == pytest.approx(optimum)
    assert phi_by_definition(distances, best.labels) == pytest.approx(optimum)


def test_a_descent_ends_where_no_move_helps():
    distances = random_distances(30, 0)
    labels, objective = PhiSearch(distances, 6)(0, 0)
    assert set(labels) == set(range(6))
    for item, target in product(range(30), range(6)):
        moved = labels.copy()
        moved[item] = target
        assert len(set(moved)) < 6 or phi_by_definition(distances, moved) >= objective - 1e-9


@pytest.mark.parametrize("distance", [0.0, 0.1])
def test_equal_distances_end_with_every_cluster_in_use(distance):
    labels, _ = PhiSearch(distance * (1 - np.eye(40)), 7)(0, 0)
    assert len(set(labels)) == 7


def test_restarts_give_the_same_wherever_and_in_whatever_order_they_run():
    def backwards(search, seed, numbers):
        return [pickle.loads(pickle.dumps(search))(seed, number) for number in reversed(numbers)][::-1]

    search = PhiSearch(random_distances(40, 1), 9)
    here, there = best_partition(search, 8, seed=3), best_partition(search, 8, seed=3, run=backwards)
    assert here.partitions.tolist() == there.partitions.tolist()
    assert len(set(here.objectives)) > 1
    assert best_partition(search, 8, seed=4).partitions.tolist() != here.partitions.tolist()


def test_a_tie_goes_to_the_lowest_restart():
    best = best_partition(lambda seed, number: (np.array([number]), [2.0, 1.0, 1.0][number]), 3, seed=0)
    assert (best.labels.tolist(), best.objective) == ([1], 1.0)


@pytest.mark.parametrize("clusters", [0, 4])
def test_an_impossible_count_is_refused(clusters):
    with pytest.raises(AdjsparkError, match="1 to 3"):
        PhiSearch(np.zeros((3, 3)), clusters)
