import numpy as np
import pytest
from statsmodels.stats.inter_rater import aggregate_raters, fleiss_kappa

from adjspark.clustering.labels import groups_of
from adjspark.evaluation.agreement import agreement, kappa, summarise


@pytest.mark.parametrize("seed", range(5))
def test_kappa_is_fleiss_over_the_distinct_groups(seed):
    partitions = np.random.default_rng(seed).integers(3, size=(8, 5))
    categories = [
        [(labels == labels[word]) @ 2 ** np.arange(5) for labels in partitions] for word in range(5)
    ]
    assert kappa(partitions) == pytest.approx(fleiss_kappa(aggregate_raters(categories)[0]))


def test_judges_who_agree_under_different_labels_have_kappa_1():
    assert kappa(np.array([[0, 0, 1], [1, 1, 0]])) == kappa(np.zeros((2, 3), int)) == 1


@pytest.mark.parametrize("seed", range(5))
def test_agreement_matches_its_definition_with_overlaps_and_a_missing_word(seed):
    partitions = np.random.default_rng(seed).integers(3, size=(4, 7))
    groups = [[0, 1, 2], [2, 3], [1, 2, 4, 5]]

    def best(word, labels):
        theirs = next(set(group) for group in groups_of(labels) if word in group)
        return max(
            (len(theirs & {*ours}) / len(theirs | {*ours}) for ours in groups if word in ours), default=0
        )

    by_item, by_participant = agreement(groups, partitions)
    assert by_item == pytest.approx([max(best(word, labels) for labels in partitions) for word in range(7)])
    assert by_participant == pytest.approx(
        [sum(best(w, labels) for w in range(7)) / 7 for labels in partitions]
    )
    assert by_item[6] == 0


def test_mean_and_mode():
    assert summarise(np.array([1, 1, 1, 0.5, 0.5])) == pytest.approx((0.8, 1, 0.6))
