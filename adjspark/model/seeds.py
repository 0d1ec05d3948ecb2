"""Words that a user says are of one scale: the senses that are meant, and which other words fit them."""

from collections import Counter
from dataclasses import replace

import numpy as np
from scipy.sparse import csr_array

from adjspark.model.grouping import threshold_of
from adjspark.model.prior import NO_PROPERTY
from adjspark.model.scale_model import ScaleModel
from adjspark.model.words import Words

RARE_SHARE = 0.01  # of a word's uses, which any sense is allowed
LEAST_SUPPORT = 0.05  # so that a word which is related to no other keeps its main sense
UNRELATED = 0.02  # a cosine between properties
MEMBERSHIP, LEAST_SHARE = np.float32(0.95), 0.3  # a user has vouched for the sense


def as_seeds(model: ScaleModel, words: Words) -> Words:
    """Each in the sense closest to those of the others, even if it is not the same: "tired" with "dated"."""
    if not model.uses_prior:
        return words
    owners, others, _ = model.in_other_senses(words)
    owners, senses = np.r_[np.arange(len(words)), owners], Words.concatenate([words, others])
    numbers, likelihood = senses.sense.property, np.sqrt(senses.sense.share + RARE_SHARE)
    related = model.prior.relatedness[numbers] * (numbers != NO_PROPERTY)[:, None]
    closest = np.zeros((len(words), len(senses)))
    np.maximum.at(
        closest, owners, likelihood[:, None] * np.sqrt(np.maximum(related @ related.T - UNRELATED, 0))
    )
    support = closest.sum(axis=0) - closest[owners, np.arange(len(senses))]
    order = np.lexsort((-likelihood * (support + LEAST_SUPPORT), owners))
    chosen = senses.take(order[np.unique(owners[order], return_index=True)[1]])
    is_of = chosen.sense.property[:, None] == np.arange(len(model.prior.names))
    share = np.maximum(chosen.sense.share, LEAST_SHARE)
    sense = replace(chosen.sense, share=share, membership=MEMBERSHIP * is_of.any(axis=1))
    return replace(
        chosen, meanings=replace(chosen.meanings, main=sense, properties=csr_array(MEMBERSHIP * is_of))
    )


def fits(model: ScaleModel, seeds: Words, words: Words, least: int) -> np.ndarray:
    """How far each word passes the threshold with the seeds of any one property.

    A property counts only if `least` seeds have it, or none has more, so a stray brings no words with it.
    """
    odds, sizes = model.odds_between(seeds, words), Counter(seeds.sense.property.tolist())
    parts = (seeds.sense.property == each for each in sizes if sizes[each] >= min(least, max(sizes.values())))
    means = [odds[rows].mean(axis=0) for rows in parts]
    return np.max(means, axis=0) - threshold_of(model)
