"""The default method's search for groups."""

from typing import TYPE_CHECKING

import numpy as np
from scipy.sparse import csr_array

from adjspark.model.prior import NO_PROPERTY
from adjspark.model.scale_model import ScaleModel
from adjspark.model.vectors import unit_rows
from adjspark.model.words import Words

if TYPE_CHECKING:
    from adjspark.clustering.restarts import Search

# A word joins a group if its mean log-odds with the members pass the threshold. The corpus alone is seldom
# sure of any one pair among thousands of words, so its threshold is far lower.
THRESHOLD, CORPUS_THRESHOLD = 0.5, -3.5
RELATEDNESS_WEIGHT, ODDS_WEIGHT = 5, 0.2  # for a given number of groups


def threshold_of(model: ScaleModel) -> float:
    return THRESHOLD if model.uses_prior else CORPUS_THRESHOLD


def blend_search(model: ScaleModel, words: Words, odds: np.ndarray, clusters: int | None) -> "Search":
    from adjspark.clustering.affinity import affinity_search  # Numba, which look-ups cannot wait for

    if clusters is None or not model.uses_prior:
        return affinity_search(odds, words.weights, threshold_of(model), clusters)
    # A given number of groups forces properties together, and the odds say little of which are closest.
    vectors = _meaning_vectors(model, words)
    closeness = RELATEDNESS_WEIGHT * vectors @ vectors.T + ODDS_WEIGHT * odds
    return affinity_search(closeness, np.sqrt(words.weights), threshold_of(model), clusters)


def _meaning_vectors(model: ScaleModel, words: Words) -> np.ndarray:
    """Over all of each word's senses, with some more weight on its main one in this corpus."""
    owners, senses = model.prior.senses_of(words.adjectives)
    owners, shares = (
        np.r_[owners, np.arange(len(words))],
        np.r_[senses.share, np.full(len(words), 0.3, np.float32)],
    )
    properties, mixing = (
        np.r_[senses.property, words.sense.property],
        csr_array((shares, (owners, np.arange(len(owners))))),
    )
    related = model.prior.relatedness[properties] * (properties != NO_PROPERTY)[:, None]
    return np.hstack(
        [unit_rows(mixing @ each) for each in (np.vstack([senses.vector, words.sense.vector]), related)]
    )
