"""The similarity modules of Hatzivassiloglou & McKeown (1993), combined into one dissimilarity."""

from collections.abc import Collection

import numpy as np

from adjspark.counts import kinds
from adjspark.counts.matrices import CountMatrices
from adjspark.papers.kendall import noun_similarity
from adjspark.papers.lin import lin_distances

VETO = 10.0


def paper_distances(matrices: CountMatrices, *, without: Collection[str] = ()) -> np.ndarray:
    """1 - the noun module's similarity, or VETO where the stack module has an opinion."""
    if "nouns" in without:
        distances = np.full((len(matrices.adjectives),) * 2, 0.5)
    else:
        distances = noun_similarity(matrices)
        np.subtract(1, distances, out=distances)
    if "stacks" not in without:
        # Two adjectives seen before one noun even once ("big red ball") are on different scales.
        first, second = matrices.over(kinds.STACK, matrices.adjectives).nonzero()
        distances[first, second] = distances[second, first] = VETO
    np.fill_diagonal(distances, 0)
    return distances


def distances_by(measure: str, matrices: CountMatrices, without: Collection[str]) -> np.ndarray:
    """The 1993 dissimilarity for "kendall". For "lin", the one that Gatt used, which has no modules."""
    return lin_distances(matrices) if measure == "lin" else paper_distances(matrices, without=without)
