"""The usual measures of a partition today. Labels use every number from 0 up."""

import numpy as np
from scipy.sparse import csr_array


def adjusted_rand(labels: np.ndarray, gold: np.ndarray) -> float:
    both, ours, theirs = (int((size - 1).sum()) // 2 for size in _group_sizes(labels, gold))
    if both == ours == theirs:
        return 1.0
    expected = ours * theirs / (len(labels) * (len(labels) - 1) // 2)
    return (both - expected) / ((ours + theirs) / 2 - expected)


def b_cubed(labels: np.ndarray, gold: np.ndarray, placed: np.ndarray) -> tuple[float, float, float]:
    """Precision, recall and F, averaged over words. A word that is not `placed` scores 0."""
    both, ours, theirs = _group_sizes(labels, gold)
    precision, recall = float((placed * both / ours).mean()), float((placed * both / theirs).mean())
    return precision, recall, 2 * precision * recall / (precision + recall) if recall else 0.0


def silhouettes(distances: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Per word, from -1 to 1, how much nearer its group is than the next; 0 if alone or with no next."""
    words = np.arange(len(labels))
    sizes = np.bincount(labels)
    if len(sizes) < 2:
        return np.zeros(len(labels))
    summed = csr_array((np.ones(len(labels)), (labels, words))) @ distances
    own = (summed[labels, words] - distances.diagonal()) / np.maximum(sizes[labels] - 1, 1)
    summed[labels, words] = np.inf
    nearest = (summed / sizes[:, None]).min(axis=0)
    scale = np.maximum(own, nearest)
    return np.divide(nearest - own, scale, out=np.zeros(len(labels)), where=(sizes[labels] > 1) & (scale > 0))


def _group_sizes(labels: np.ndarray, gold: np.ndarray) -> list[np.ndarray]:
    """Per word, the size of its two groups' overlap, of its group, and of its gold group."""
    _, overlaps = np.unique(labels * len(gold) + gold, return_inverse=True)
    return [np.bincount(partition)[partition] for partition in (overlaps, labels, gold)]
