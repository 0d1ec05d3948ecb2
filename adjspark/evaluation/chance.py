"""The lower bound of 1993: what random partitions score."""

import numpy as np

from adjspark.evaluation.pairwise import Votes, from_totals, pair_scores

TRIALS = 20_000
_BATCH_CELLS = 10_000_000  # words x trials drawn at once


def log_partition_counts(size: int, clusters: int) -> np.ndarray:
    """Logarithms of the Stirling numbers: [n, k] is for the partitions of n words into k non-empty groups."""
    table = np.full((size + 1, clusters + 1), -np.inf)
    table[0, 0] = 0
    log_k = np.log(np.arange(1, clusters + 1))
    for n in range(1, size + 1):
        table[n, 1:] = np.logaddexp(table[n - 1, :-1], log_k + table[n - 1, 1:])
    return table


def random_partitions(log_counts: np.ndarray, trials: int, generator: np.random.Generator) -> np.ndarray:
    """Words x trials labels, with every partition that the table's last cell counts equally likely."""
    size, clusters = log_counts.shape[0] - 1, log_counts.shape[1] - 1
    labels = np.empty((size, trials), np.int32)
    remaining = np.full(trials, clusters)
    for n in range(size, 0, -1):
        # The nth word either is the first of its group, or joins one of those that the earlier words form.
        founds = generator.random(trials) < np.exp(
            log_counts[n - 1, remaining - 1] - log_counts[n, remaining]
        )
        labels[n - 1] = np.where(founds, remaining - 1, generator.random(trials) * remaining)
        remaining -= founds
    return labels


def chance_scores(
    votes: Votes, clusters: int, *, trials: int = TRIALS, seed: int = 0, beta: float = 1.0
) -> dict[str, np.ndarray]:
    """Each metric for `trials` random partitions into `clusters` groups."""
    size = len(votes.together)
    log_counts = log_partition_counts(size, clusters)
    generator = np.random.default_rng(seed % 2**64)
    pairs, support = np.zeros((2, trials), np.int64)
    step = max(1, _BATCH_CELLS // size)
    for start in range(0, trials, step):
        batch = slice(start, min(start + step, trials))
        columns = np.arange(batch.stop - start)
        labels = random_partitions(log_counts, len(columns), generator)
        sizes = np.zeros((clusters, len(columns)), np.int32)
        for word in range(size):
            pairs[batch] += sizes[labels[word], columns]
            sizes[labels[word], columns] += 1
            partners = np.flatnonzero(votes.together[word, :word])
            with_word = labels[partners] == labels[word]
            support[batch] += (votes.together[word, partners].astype(float) @ with_word).astype(np.int64)
    return pair_scores(from_totals(pairs, support, votes), beta)


def as_good_by_chance(metric: str, observed: float, samples: np.ndarray) -> int:
    """How many random partitions did at least as well. For fallout, less is better."""
    lead = observed - samples if metric == "fallout" else samples - observed
    return int((lead >= -1e-12).sum())


def p_value(as_good: int, trials: int) -> float:
    """The observed partition counts as one more trial, since no sample can show that p is 0."""
    return (as_good + 1) / (trials + 1)
