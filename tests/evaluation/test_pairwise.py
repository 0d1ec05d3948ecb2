from itertools import combinations

import numpy as np
import pytest
from sklearn import metrics

from adjspark.clustering.labels import groups_of
from adjspark.evaluation.pairwise import contingency, count_votes, each_against_the_others, score_groups


def test_figure_4_splitting_one_group_halves_recall():
    model = count_votes(np.array([[0, 0, 0, 0, 0, 1, 1, 2, 2]]))
    scores = score_groups([[0, 1, 2], [3, 4], [5, 6], [7, 8]], model)
    assert scores == pytest.approx({"recall": 0.5, "precision": 1, "fallout": 0, "f": 2 / 3})


def test_figure_3_groups_23_of_its_210_pairs():
    labels = np.repeat(np.arange(9), [3, 1, 1, 3, 2, 5, 1, 4, 1])
    assert contingency(groups_of(labels), count_votes(labels[None])) == (23, 0, 0, 187)


def test_a_pair_that_two_judges_of_three_grouped_is_two_thirds_correct():
    votes = count_votes(np.array([[0, 0], [0, 0], [0, 1]]))
    assert contingency([[0, 1]], votes) == pytest.approx((2 / 3, 1 / 3, 0, 0))
    assert contingency([[0], [1]], votes) == pytest.approx((0, 0, 2 / 3, 1 / 3))


@pytest.mark.parametrize("judges", [1, 2, 9])
@pytest.mark.parametrize("beta", [0.5, 1, 2])
def test_fractional_scores_are_scikit_learns_over_every_judges_answers(judges, beta):
    labels, *partitions = np.random.default_rng(judges).integers(4, size=(judges + 1, 14))
    pairs = list(combinations(range(14), 2))
    truth = [judge[a] == judge[b] for judge in partitions for a, b in pairs]
    answers = [labels[a] == labels[b] for a, b in pairs] * judges
    precision, recall, f, _ = metrics.precision_recall_fscore_support(
        truth, answers, beta=beta, average="binary"
    )
    fallout = metrics.confusion_matrix(truth, answers, normalize="true")[0, 1]
    scores = score_groups(groups_of(labels), count_votes(np.array(partitions)), beta)
    assert scores == pytest.approx({"recall": recall, "precision": precision, "fallout": fallout, "f": f})


def test_a_pair_in_two_overlapping_groups_counts_once():
    assert contingency([[0, 1], [0, 1, 2]], count_votes(np.array([[0, 0, 1, 1]]))) == (1, 2, 1, 2)


def test_grouping_nothing_scores_nothing():
    assert set(score_groups([[0], [1]], count_votes(np.array([[0, 0]]))).values()) == {0}


def test_a_judge_is_scored_without_their_own_votes():
    partitions = np.random.default_rng(0).integers(3, size=(5, 10))
    for judge, scores in enumerate(each_against_the_others(partitions)):
        others = count_votes(np.delete(partitions, judge, axis=0))
        assert scores == pytest.approx(score_groups(groups_of(partitions[judge]), others))
