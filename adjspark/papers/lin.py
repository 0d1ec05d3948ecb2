"""Lin's (1998) similarity: the share of two words' information that they have in common."""

import numpy as np
from scipy.sparse import csr_array

from adjspark.counts import kinds
from adjspark.counts.matrices import CountMatrices

_BLOCK = 1024  # rows multiplied at once, which bounds the memory beside the result


def lin_similarity(counts: csr_array) -> np.ndarray:
    """Similarity in [0, 1] between all rows of a words x contexts table.

    A word's features are the contexts with which it has positive mutual information, by this table's margins.
    Two words' similarity is their information in shared features over their information in all features.
    """
    cells = counts.tocoo()
    times = cells.data.astype(float)
    word_totals = np.bincount(cells.row, times, counts.shape[0])
    context_totals = np.bincount(cells.col, times, counts.shape[1])
    lift = times * times.sum() / (word_totals[cells.row] * context_totals[cells.col])
    positive = lift > 1
    at = (cells.row[positive], cells.col[positive])
    information = csr_array((np.log(lift[positive]), at), shape=counts.shape)
    has = csr_array((np.ones(positive.sum()), at), shape=counts.shape).T.tocsr()

    size = counts.shape[0]
    similarity = np.zeros((size, size))
    for start in range(0, size, _BLOCK):
        shared = (information[start : start + _BLOCK] @ has).toarray()
        similarity[start : start + _BLOCK] += shared
        similarity[:, start : start + _BLOCK] += shared.T
    totals = information.sum(axis=1)
    for row in range(size):
        np.divide(similarity[row], totals[row] + totals, out=similarity[row], where=similarity[row] > 0)
    np.fill_diagonal(similarity, 1)
    return np.minimum(similarity, 1, out=similarity)


def lin_distances(matrices: CountMatrices) -> np.ndarray:
    """1 - Lin's similarity between adjectives, over the nouns that they modify."""
    similarity = lin_similarity(matrices.table(kinds.NOUN).counts)
    return np.subtract(1, similarity, out=similarity)
