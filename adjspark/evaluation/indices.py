"""The usual measures of a partition today. Labels use every number from 0 up."""

import numpy as np


def adjusted_rand(labels: np.ndarray, gold: np.ndarray) -> float:
    from sklearn.metrics import adjusted_rand_score

    return float(adjusted_rand_score(gold, labels))


def b_cubed(labels: np.ndarray, gold: np.ndarray, placed: np.ndarray) -> tuple[float, float, float]:
    """Precision, recall and F, averaged over words. A word that is not `placed` scores 0."""
    both, ours, theirs = _group_sizes(labels, gold)
    precision, recall = float((placed * both / ours).mean()), float((placed * both / theirs).mean())
    return precision, recall, 2 * precision * recall / (precision + recall) if recall else 0.0


def silhouettes(distances: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Per word, from -1 to 1, how much nearer its group is than the next; 0 if alone or with no next."""
    from sklearn.metrics import silhouette_samples

    if not 1 < len(set(labels.tolist())) < len(labels):
        return np.zeros(len(labels))
    return silhouette_samples(distances - np.diag(distances.diagonal()), labels, metric="precomputed")


def _group_sizes(labels: np.ndarray, gold: np.ndarray) -> list[np.ndarray]:
    """Per word, the size of its two groups' overlap, of its group, and of its gold group."""
    _, overlaps = np.unique(labels * len(gold) + gold, return_inverse=True)
    return [np.bincount(partition)[partition] for partition in (overlaps, labels, gold)]
