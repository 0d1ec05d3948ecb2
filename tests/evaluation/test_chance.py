from collections import Counter

import numpy as np
import pytest
from scipy.special import stirling2
from scipy.stats import chisquare

from adjspark.clustering.labels import canonical, groups_of
from adjspark.evaluation import chance
from adjspark.evaluation.pairwise import count_votes, score_groups


def test_21_words_split_into_9_groups_in_as_many_ways_as_the_paper_says():
    ways = np.exp(chance.log_partition_counts(21, 9)[-1, -1])
    assert f"{ways:.2e}" == "1.23e+14"
    assert ways == pytest.approx(stirling2(21, 9, exact=True))


def test_every_partition_is_equally_likely():
    labels = chance.random_partitions(chance.log_partition_counts(6, 3), 9000, np.random.default_rng(0))
    seen = Counter(tuple(canonical(trial)) for trial in labels.T)
    assert len(seen) == stirling2(6, 3, exact=True)
    assert chisquare(list(seen.values())).pvalue > 0.01


@pytest.mark.parametrize("clusters", [1, 4, 12])
def test_trials_are_scored_as_any_partition_is(clusters, monkeypatch):
    monkeypatch.setattr(chance, "_BATCH_CELLS", 12 * 20)
    votes = count_votes(np.random.default_rng(1).integers(3, size=(4, 12)))
    samples = chance.chance_scores(votes, clusters, trials=30, seed=5, beta=2)
    generator, log_counts = np.random.default_rng(5), chance.log_partition_counts(12, clusters)
    drawn = np.hstack([chance.random_partitions(log_counts, batch, generator) for batch in (20, 10)])
    for trial, labels in enumerate(drawn.T):
        assert len(set(labels)) == clusters
        assert {name: values[trial] for name, values in samples.items()} == score_groups(
            groups_of(labels), votes, 2
        )


def test_ties_count_against_the_system_and_less_fallout_is_better():
    samples = np.array([0.1, 0.2, 0.3, 0.4])
    assert chance.as_good_by_chance("f", 0.2, samples) == 3
    assert chance.as_good_by_chance("fallout", 0.2, samples) == 2
    assert chance.p_value(0, 19_999) == 1 / 20_000
