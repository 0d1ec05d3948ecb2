"""Which property each adjective measures in this corpus.

The prior proposes a word's senses, and the words most like it in the corpus propose others. A softmax
over the evidence shares the word's uses among them, so a word can take a sense that no dictionary has.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from adjspark.model.features import WordFeatures
from adjspark.model.links import smoothed_pmi
from adjspark.model.logistic import Features, logit, network_output, probability
from adjspark.model.noun_evidence import noun_features
from adjspark.model.prior import NO_PROPERTY, Prior, PriorSenses
from adjspark.model.reference import Reference
from adjspark.model.rows import Rows
from adjspark.model.vectors import largest_cells, scaled_rows
from adjspark.model.weights import Weights

NEW_SENSES = 12  # that the corpus may propose for a word
AGREEMENT_NEEDED = 0.2  # from other words, before a rare sense can replace the main one
LEAST_NEW_SHARE = 0.15  # of a word's uses, for a second sense that only the corpus proposed
UNLIKELY = 0.01  # odds too small to say anything


@dataclass
class Senses(PriorSenses):
    """Senses of words of a corpus. `share` and `membership` are now those in the corpus."""

    is_known: np.ndarray  # False for a sense that only the corpus proposed, whose ratings are all 0


@dataclass
class Meanings(Rows):
    """A row for each adjective."""

    main: Senses
    shares: csr_array  # adjectives x properties, of each word's uses
    properties: csr_array  # those, times the membership
    gradability: np.ndarray  # the prior's log-odds, over all its senses; 0 for an unknown word


class Evidence(NamedTuple):
    """What the corpus says of some words."""

    words: WordFeatures
    matches: csr_array  # x reference words: the corpus's odds of one property, for the likeliest few
    reference: Reference


class Candidates(NamedTuple):
    """The senses that some words might have, a word at a time."""

    owners: np.ndarray  # each one's word
    senses: Senses  # with the prior's shares and memberships
    features: Features


def reference_meanings(evidence: Evidence, prior: Prior, weights: Weights) -> tuple[Meanings, csr_array]:
    """Also returns the `usage` that they rest on: it starts from general English, and is revised once."""
    usage = general_usage(evidence.reference, prior)
    usage = _usage(_weighed(candidates(evidence, usage, prior), weights), usage.shape)
    return meanings(evidence, usage, prior, weights), usage


def general_usage(reference: Reference, prior: Prior) -> csr_array:
    """Reference words x properties: how far each word stands for each property, by the prior alone."""
    owners, senses = prior.senses_of(reference.adjectives)
    return _usage(Candidates(owners, _known(senses), {}), (len(reference.adjectives), len(prior.names)))


def meanings(evidence: Evidence, usage: csr_array, prior: Prior, weights: Weights) -> Meanings:
    owners, senses, _ = _weighed(candidates(evidence, usage, prior), weights)
    # "No property" stands for all the senses that nothing proposed, so it is not one sense that could lead.
    order = np.lexsort((-senses.share, ~senses.is_known & (senses.property == NO_PROPERTY), owners))
    firsts = np.unique(owners, return_index=True)[1]
    shape = len(firsts), len(prior.names)
    known = senses.share * senses.is_known
    gradability = np.bincount(owners, known * senses.gradability) / (np.bincount(owners, known) + 1e-30)
    return Meanings(
        senses.take(order[firsts]),
        _by_property(owners, senses, senses.share, shape),
        _by_property(owners, senses, senses.share * senses.membership, shape),
        (logit(gradability) * np.bincount(owners, known)).astype(np.float32),
    )


def other_senses(
    adjectives: list[str], found: Meanings, prior: Prior
) -> tuple[np.ndarray, Senses, np.ndarray]:
    """All that the prior knows and any that the corpus makes likely, but for the main ones.

    Returns each one's word, the senses, and their shares in English at large as degrees of their properties.
    """
    is_new = found.shares.toarray() > LEAST_NEW_SHARE
    owners, senses = _with_new(*prior.senses_of(adjectives), np.c_[is_new, np.zeros(len(found), bool)], prior)
    has_property = senses.property != NO_PROPERTY
    shares, members = (table.toarray()[owners, senses.property] for table in (found.shares, found.properties))
    senses.side *= senses.membership > 0.5  # a sense that is only related to a property has no place on it
    general = senses.share * (senses.membership > 0.5) * senses.is_labelled
    senses.share = np.where(has_property, shares, np.maximum(1 - found.shares.sum(axis=1), 0)[owners])
    senses.membership = has_property * members / (shares + np.float32(1e-9))
    kept = np.flatnonzero(senses.property != found.main.property[owners])
    return owners[kept], senses.take(kept), general[kept]


def agreeing(main: Senses, owners: np.ndarray, proposed: PriorSenses) -> Senses:
    """Each word's main sense, unless more of the other words have one of its `proposed` ones."""
    senses = Senses.concatenate([main, _known(proposed)])
    owners, share = np.r_[np.arange(len(main)), owners], np.sqrt(senses.share)
    having = np.zeros((len(main), senses.property.max() + 2))
    np.maximum.at(having, (owners, senses.property), share * (senses.property != NO_PROPERTY))
    others = (having.sum(axis=0) - having)[owners, senses.property]
    share[: len(main)] = 1
    order = np.lexsort((-share * (others + AGREEMENT_NEEDED), owners))
    return senses.take(order[np.unique(owners[order], return_index=True)[1]])


def no_meanings(count: int) -> Meanings:
    senses = _new_senses(np.full(count, NO_PROPERTY), np.zeros((0, 1)))
    nothing = csr_array((count, 1), dtype=np.float32)
    return Meanings(senses, nothing, nothing, np.zeros(count, np.float32))


def candidates(evidence: Evidence, usage: csr_array, prior: Prior) -> Candidates:
    words = evidence.words
    owners, proposed = prior.senses_of(words.counts.adjectives)
    is_new = np.zeros((len(words), len(prior.names) + 1), bool)
    is_new[*largest_cells(evidence.matches @ usage, NEW_SENSES).nonzero()] = True
    is_new[:, NO_PROPERTY] = True
    is_labelled = np.bincount(owners, proposed.is_labelled, len(words)) > 0
    is_unknown = np.bincount(owners, minlength=len(words)) == 0

    owners, senses = _with_new(owners, proposed, is_new, prior)
    has_property, counts = senses.property != NO_PROPERTY, words.counts
    support = {
        name: table[owners, senses.property] * has_property
        for name, table in _support(evidence, usage).items()
    }
    features = {
        "known": senses.is_known,
        "labelled": senses.is_labelled,
        "labelled word": is_labelled[owners],
        "unknown word": is_unknown[owners],
        "no property": ~has_property,
        "scale": prior.is_ordered[senses.property] & has_property,
        "share": senses.is_known * np.log(np.maximum(senses.share, 0.01)),
        "membership": senses.is_known * logit(senses.membership),
        "unsure side": (senses.side != 0) * (1 - np.abs(senses.side)),
        "reliability": counts.reliability[owners],
        "graded": np.log((counts.grading.graded + 0.2) / (counts.frequency + 10))[owners],
        **support,
        **noun_features(evidence.reference, counts, owners, senses, prior),
    }
    for case, holds in (("known", senses.is_known), ("new", ~senses.is_known)):
        for name in ("matches", "contexts"):
            best = np.maximum.reduceat(support[name] * holds, np.unique(owners, return_index=True)[1])
            features[f"best {name}, {case}"] = best[owners]
    return Candidates(owners, senses, features)


def _with_new(
    owners: np.ndarray, proposed: PriorSenses, is_wanted: np.ndarray, prior: Prior
) -> tuple[np.ndarray, Senses]:
    """Adds those that the prior lacks. `is_wanted` is words x properties, with NO_PROPERTY last."""
    is_wanted[owners, proposed.property] = False
    new_owners, numbers = np.nonzero(is_wanted)
    new = _new_senses(np.where(numbers == len(prior.names), NO_PROPERTY, numbers), prior.property_vectors)
    order = np.argsort(np.r_[owners, new_owners], kind="stable")
    return np.r_[owners, new_owners][order], Senses.concatenate([_known(proposed), new]).take(order)


def _weighed(found: Candidates, weights: Weights) -> Candidates:
    scores = np.exp(network_output(found.features, weights, "senses").astype(float))
    share = (scores / np.bincount(found.owners, scores)[found.owners]).astype(np.float32)
    membership = probability(
        network_output(membership_features(found.features, share), weights, "membership")
    )
    found.senses.share, found.senses.membership = share, membership * (found.senses.property != NO_PROPERTY)
    return found


def membership_features(features: Features, share: np.ndarray) -> Features:
    """For whether a lexicographer would print the word on the property's scale in this corpus."""
    return features | {"share in the corpus": logit(share)}


def _support(evidence: Evidence, usage: csr_array) -> Features:
    """Adjectives x properties: how well each word goes with the other words that measure each property."""
    words, matches, reference = evidence
    known, places = reference.words, words.counts.place
    members = scaled_rows(usage, np.sqrt(known.counts.reliability))
    own = members[np.maximum(places, 0)].toarray() * (places >= 0)[:, None]

    def cosine(name: str) -> np.ndarray:
        """With the sum of the members' vectors, less the word's own."""
        vectors, sums = getattr(words.vectors, name), members.T @ getattr(known.vectors, name)
        lengths = (vectors**2).sum(axis=1, keepdims=True)
        products = vectors @ sums.T - own * lengths
        others = (sums**2).sum(axis=1) - 2 * own * products - own**2 * lengths
        return products / np.sqrt(np.maximum(others, 0) + 1)  # a property with few other words says little

    summed, size = (matches @ usage).toarray(), np.log1p(np.maximum(members.sum(axis=0) - own, 0))
    support = {
        "matches": np.log1p(summed / UNLIKELY),
        "share of matches": summed / (summed.sum(axis=1, keepdims=True) + UNLIKELY),
        "size": size,
        "topic": cosine("topic"),
        "contexts": cosine("fine") * ("contexts" not in reference.without),
        "opposites": np.sqrt((words.around.opposites @ usage).toarray()),
    }
    for name in ("listed", "stacked"):
        seen, totals = (
            getattr(words.counts.links, name).sqrt(),
            getattr(known.counts.links, name).sqrt().sum(axis=0),
        )
        support[name] = smoothed_pmi((seen @ usage).toarray(), seen.sum(axis=1), totals @ usage, totals.sum())
    return support


def _usage(found: Candidates, shape: tuple[int, int]) -> csr_array:
    """Only senses that the prior knows, or else a guess about one word would confirm another."""
    senses = found.senses
    return _by_property(
        found.owners, senses, senses.share * senses.is_known * (1 + senses.membership) / 2, shape
    )


def _by_property(owners: np.ndarray, senses: Senses, values: np.ndarray, shape: tuple[int, int]) -> csr_array:
    kept = (senses.property != NO_PROPERTY) & (values > 0.01)
    return csr_array((values[kept].astype(np.float32), (owners[kept], senses.property[kept])), shape=shape)


def _known(proposed: PriorSenses) -> Senses:
    return Senses(**vars(proposed), is_known=np.ones(len(proposed), bool))


def _new_senses(properties: np.ndarray, vectors: np.ndarray) -> Senses:
    numbers = {name: np.zeros(len(properties), np.float32) for name in ("share", "membership", "side")}
    ratings = {name: np.zeros(len(properties), np.float32) for name in ("strength", "valence", "gradability")}
    vector = np.rint(127 * np.vstack([vectors, np.zeros(vectors.shape[1])])).astype(np.int8)[properties]
    no = np.zeros(len(properties), bool)
    return Senses(
        properties.astype(np.int16), is_labelled=no, vector=vector, is_known=no, **numbers, **ratings
    )
