"""The default method's model of one corpus: its evidence, joined to general knowledge by fitted weights."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, compress

import numpy as np
from scipy.sparse import csr_array, vstack

from adjspark.counts.matrices import positions_among
from adjspark.model import senses
from adjspark.model.features import WordFeatures
from adjspark.model.logistic import BIAS, Features, log_odds, probability, weighted_sum
from adjspark.model.pairs import PairFeatures
from adjspark.model.prior import Prior, load_prior
from adjspark.model.reference import Reference
from adjspark.model.traits import Probes
from adjspark.model.vectors import BLOCK, blocks_of, largest, sparse_rows
from adjspark.model.weights import PRIOR, Weights
from adjspark.model.words import Words, gradability_features, strength_features, valence_features
from adjspark.store.totals import Totals
from adjspark.threads import in_parallel, one_blas_thread

WIDEST = 4 * BLOCK
MATCHES, MATCHED_AMONG = 60, 3000  # a word's sense is judged by its best matches among the commonest words


@dataclass
class Fitted:
    """The arrays that a snapshot stores."""

    reference: Reference
    meanings: senses.Meanings  # of the reference words
    usage: csr_array  # reference words x properties
    probes: Probes

    @classmethod
    def of(cls, reference: Reference, prior: Prior | None, weights: Weights) -> "Fitted":
        meanings = senses.no_meanings(len(reference.words))
        alone = cls(reference, meanings, meanings.properties, Probes.fit(reference.words, meanings))
        return alone.with_prior(alone.evidence(reference.words, weights), prior, weights) if prior else alone

    def with_prior(self, evidence: senses.Evidence, prior: Prior, weights: Weights) -> "Fitted":
        meanings, usage = senses.reference_meanings(evidence, prior, weights)
        return Fitted(self.reference, meanings, usage, Probes.fit(self.reference.words, meanings))

    @cached_property
    def words(self) -> Words:
        return Words(self.reference.words, self.meanings, self.probes.transform(self.reference.words))

    def without_senses(self, features: WordFeatures) -> Words:
        return Words(features, senses.no_meanings(len(features)), self.probes.transform(features))

    def evidence(self, features: WordFeatures, weights: Weights) -> senses.Evidence:
        """For choosing the senses of these words."""
        known = self.reference.words
        commonest = np.sort(np.argsort(-known.counts.frequency, kind="stable")[:MATCHED_AMONG])
        words, others = self.without_senses(features), self.without_senses(known.take(commonest))

        def best_matches(rows: np.ndarray) -> csr_array:
            parts = corpus_contributions(PairFeatures(self.reference, words.take(rows), others), weights)
            odds = np.where(features.counts.place[rows, None] == commonest, -np.inf, sum(parts.values()))
            values, columns = largest(odds, MATCHES)
            return sparse_rows(np.exp(np.minimum(values, 0)), commonest[columns], len(known))

        matches = vstack(in_parallel(best_matches, blocks_of(len(words))), "csr")
        return senses.Evidence(features, matches, self.reference)


@dataclass
class ScaleModel:
    totals: Totals
    fitted: Fitted
    weights: Weights
    given_prior: Prior | None = None  # in place of the one that ships, which is read only if it is needed

    @classmethod
    def fit(cls, totals: Totals, weights: Weights, without: Collection[str] = ()) -> "ScaleModel":
        with one_blas_thread():
            prior = None if PRIOR in without else load_prior()
            return cls(totals, Fitted.of(Reference.fit(totals, without), prior, weights), weights)

    @property
    def reference(self) -> Reference:
        return self.fitted.reference

    @property
    def uses_prior(self) -> bool:
        return PRIOR not in self.reference.without

    @property
    def prior(self) -> Prior:
        return self.given_prior or load_prior()

    def reference_words(self) -> Words:
        return self.fitted.words

    def transform(self, adjectives: Sequence[str]) -> Words:
        """For any distinct counted adjectives, in their order."""
        places = positions_among(adjectives, self.reference.adjectives)
        known = self.reference_words().take(places[places >= 0])
        if (places >= 0).all():
            return known
        features = self.reference.transform(self.totals, list(compress(adjectives, places < 0)))
        new = self.fitted.without_senses(features)
        if self.uses_prior:
            evidence = self.fitted.evidence(features, self.weights)
            new.meanings = senses.meanings(evidence, self.fitted.usage, self.prior, self.weights)
        both = Words.concatenate([known, new])
        return both.take(positions_among(adjectives, both.adjectives))

    def in_one_sense(self, words: Words) -> Words:
        """Words that were given together, each in whichever of its senses the others share the most."""
        if not self.uses_prior:
            return words
        return words.in_senses(senses.agreeing(words.sense, *self.prior.senses_of(words.adjectives)))

    def in_other_senses(self, words: Words) -> tuple[np.ndarray, Words, np.ndarray]:
        """As `senses.other_senses`. Only the prior gives any."""
        if not self.uses_prior:
            return np.empty(0, np.int64), words.take([]), np.empty(0)
        owners, others, general = senses.other_senses(words.adjectives, words.meanings, self.prior)
        return owners, words.take(owners).in_senses(others), general

    def sense_names(self, words: Words) -> list[str]:
        return self.prior.names_of(words.sense.property) if self.uses_prior else [""] * len(words)

    def contributions(self, first: Words, second: Words) -> Features:
        """By module, first x second. With the bias they add up to the log-odds of measuring one property."""
        pair, weights = PairFeatures(self.reference, first, second), self.weights["groups"]
        parts = corpus_contributions(pair, self.weights)
        if not self.uses_prior:
            return parts
        trust = np.float32(weights["corpus"]) + np.float32(weights["corpus, in doubt"]) * pair.doubt
        parts = {module: trust * part for module, part in parts.items()}
        parts[BIAS] += np.float32(weights[BIAS]) + np.float32(weights["doubt"]) * pair.doubt
        # A sense that only the corpus proposed is the corpus's evidence, not general knowledge.
        of_senses = weighted_sum(pair.from_senses(), weights)
        parts["contexts"] = parts.get("contexts", 0) + of_senses * ~pair.are_known
        return {PRIOR: of_senses * pair.are_known} | parts

    def odds_between(self, first: Words, second: Words) -> np.ndarray:
        return np.sum(list(self.contributions(first, second).values()), axis=0)

    def same_property(self, words: Words) -> np.ndarray:
        """words x words, as log-odds, and exactly symmetric."""
        odds = np.empty((len(words), len(words)), np.float32)

        def fill(rows: np.ndarray) -> None:
            start, end, own = rows[0], rows[-1] + 1, words.take(rows)
            for left in range(0, end, WIDEST):
                right = min(left + WIDEST, end)
                odds[start:end, left:right] = self.odds_between(own, words.take(np.arange(left, right)))
            odds[:start, start:end] = odds[start:end, :start].T
            square = odds[start:end, start:end]
            square[:] = (square + square.T) / 2

        in_parallel(fill, reversed(blocks_of(len(words))))
        return odds

    def side_features(self, words: Words) -> Features:
        valences = self.valences(words)
        return PairFeatures(self.reference, words, words).of_sides(valences, valences)

    def same_side(self, words: Words) -> np.ndarray:
        """words x words, as log-odds, supposing that they share a scale."""
        odds = log_odds(self.side_features(words), self.weights["poles"]).astype(float)
        return (odds + odds.T) / 2

    def strengths(self, words: Words) -> np.ndarray:
        """The difference of two on one pole is the log-odds that the first word is the stronger."""
        return weighted_sum(strength_features(words), self.weights["intensity"])

    def gradability(self, words: Words) -> np.ndarray:
        return probability(log_odds(gradability_features(words), self.weights["gradability"]))

    def ordered(self, words: Words) -> np.ndarray:
        """The probability that each word, in this sense, has a place on a scale and not in a set."""
        sense = words.sense
        has_side = self.prior.is_ordered[sense.property] if self.uses_prior else 0
        return sense.membership * has_side + (1 - sense.membership) * self.gradability(words)

    def leanings(self, words: Words) -> np.ndarray:
        """Higher on the greater or favourable pole, which is also the more used: wide, not narrow."""
        return 2 * words.sense.side + self.valences(words) + words.traits.frequency / 10

    def valences(self, words: Words) -> np.ndarray:
        """From -1 to 1."""
        inferred = np.clip(log_odds(valence_features(words), self.weights["valence"]), -1, 1)
        return np.where(words.sense.is_known, words.sense.valence, inferred)

    def inferred_valences(self, adjectives: Sequence[str]) -> dict[str, float]:
        """For words that the prior lacks. Their senses make no difference, and are slow to choose."""
        places = positions_among(adjectives, self.reference.adjectives)
        parts = [self.reference_words().take(places[places >= 0])]
        if rare := list(compress(adjectives, places < 0)):
            parts.append(self.fitted.without_senses(self.reference.transform(self.totals, rare)))
        return dict(chain(*(zip(each.adjectives, self.valences(each), strict=True) for each in parts)))


def corpus_contributions(pair: PairFeatures, weights: Weights) -> Features:
    """What a feature is worth changes with the amount of text, so each has a weight for sparse counts."""
    own = weights["corpus groups"]
    sparse = {
        name.removesuffix(", sparse"): weight for name, weight in own.items() if name.endswith(", sparse")
    }
    parts = {
        module: weighted_sum(features, own) + pair.sparsity * weighted_sum(features, sparse)
        for module, features in pair.from_corpus()
    }
    return parts | {BIAS: np.float32(own[BIAS]) + np.float32(sparse[BIAS]) * pair.sparsity}
