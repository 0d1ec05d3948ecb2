"""The default method's search for groups, and the second groups that words join in a second sense."""

from typing import TYPE_CHECKING

import numpy as np
from scipy.sparse import csr_array

from adjspark.model.scale_model import ScaleModel
from adjspark.model.words import Words

if TYPE_CHECKING:
    from adjspark.clustering.restarts import Search

# A word joins a group if its mean log-odds with the members pass the threshold. The corpus alone is seldom
# sure of any one pair among thousands of words, so its threshold is far lower.
THRESHOLD, CORPUS_THRESHOLD = 0.5, -3.5
SECOND_SHARE = 0.2  # of a word's uses


def threshold_of(model: ScaleModel) -> float:
    return THRESHOLD if model.uses_prior else CORPUS_THRESHOLD


def blend_search(model: ScaleModel, words: Words, odds: np.ndarray, clusters: int | None) -> "Search":
    from adjspark.clustering.affinity import affinity_search  # Numba, which look-ups cannot wait for

    return affinity_search(odds, words.weights, threshold_of(model), clusters)


def second_groups(model: ScaleModel, words: Words, partition: list[list[int]]) -> dict[int, int]:
    """The rows whose second sense fits a group other than their own, each with that group's place."""
    rows = np.flatnonzero(words.meanings.second.share >= SECOND_SHARE)
    if not len(rows):
        return {}
    sizes = np.array(list(map(len, partition)))
    homes = np.repeat(np.arange(len(sizes)), sizes)[np.argsort(np.concatenate(partition))]
    shares = words.weights / np.bincount(homes, words.weights)[homes]
    averaging = csr_array((shares, (np.arange(len(homes)), homes)))
    fits = model.odds_between(words.take(rows).in_second_sense(), words) @ averaging
    fits[np.arange(len(rows)), homes[rows]] = fits[:, sizes == 1] = -np.inf
    return {
        int(row): int(fit.argmax())
        for row, fit in zip(rows, fits, strict=True)
        if fit.max() > threshold_of(model)
    }
