"""What the nouns that a corpus says a word of tell of its senses: a hard bed, but a hard time."""

import numpy as np

from adjspark.counts.adding import cumcount
from adjspark.model.features import WordCounts
from adjspark.model.logistic import Features
from adjspark.model.preferences import lift
from adjspark.model.prior import Prior, PriorSenses
from adjspark.model.reference import Reference

UNLISTED_SHARE = 0.003  # in English at large, of a sense that the prior lacks
PRIOR_USES, ROUNDS = 2, 3


def noun_features(
    reference: Reference, words: WordCounts, owners: np.ndarray, senses: PriorSenses, prior: Prior
) -> Features:
    """For each sense, of the word that `owners` names; these ascend, and no word lacks a sense."""
    cells, preferences = words.nouns.tocoo(), prior.preferences
    nouns = _by_word(cells.row, preferences.of_nouns(reference.nouns.columns)[cells.col], len(words))
    uses = _by_word(cells.row, cells.data**0.75 * ("nouns" not in reference.without), len(words))[:, :, None]
    # A predicted sense has no nouns of its own, so it takes those of its property.
    adjectives = np.where(senses.is_labelled, np.array(words.adjectives, object)[owners], "")
    vectors = preferences.of_senses(zip(adjectives, prior.names_of(senses.property), strict=True))
    pmi = nouns @ _by_word(owners, vectors, len(words)).transpose(0, 2, 1)  # words x nouns x senses

    general = _by_word(owners, senses.share + np.float32(UNLISTED_SHARE), len(words))
    shares, total = general, uses.sum(axis=1) + PRIOR_USES
    for _ in range(ROUNDS):  # expectation maximisation
        joint = shares[:, None] * lift(pmi)
        shares = (
            (uses * joint / joint.sum(axis=2, keepdims=True)).sum(axis=1) + PRIOR_USES * general
        ) / total
    places = owners, cumcount(owners)
    return {
        "share by nouns": np.log(shares[places] + UNLISTED_SHARE),
        "typical nouns": ((uses * pmi).sum(axis=1) / total)[places],
    }


def _by_word(owners: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    """Each word's values in a row of its own, filled up with zeros."""
    places = cumcount(owners)
    table = np.zeros((count, places.max(initial=0) + 1, *values.shape[1:]), np.float32)
    table[owners, places] = values
    return table
