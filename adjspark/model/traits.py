"""What a corpus says of how gradable, strong and favourable each adjective is."""

from dataclasses import dataclass

import numpy as np

from adjspark.model.features import WordFeatures
from adjspark.model.rows import Rows
from adjspark.model.senses import Meanings


@dataclass
class Traits(Rows):
    """A trait named `like_…` is predicted from the vector, so a rare word borrows from words like it."""

    frequency: np.ndarray
    graded: np.ndarray
    compared: np.ndarray
    predicative: np.ndarray
    like_graded: np.ndarray
    like_extremity: np.ndarray
    like_patterns: np.ndarray
    like_strength: np.ndarray  # as the prior rates the words that it knows
    like_valence: np.ndarray  # likewise; with no prior, from unhappy to happy
    listed_valence: np.ndarray  # the prior's, of the words that it is listed with
    neighbours_valence: np.ndarray


@dataclass
class Probes:
    """Linear probes of the fine vectors, fitted on the reference words."""

    directions: np.ndarray  # dimensions x the traits named `like_…`
    valences: np.ndarray  # of the reference words; 0 where the prior has none
    means: np.ndarray  # of every trait
    spreads: np.ndarray

    @classmethod
    def fit(cls, known: WordFeatures, meanings: Meanings) -> "Probes":
        vectors, counts, senses = known.vectors.fine.astype(float), known.counts, meanings.main
        graded, extremity = _own_traits(known)[1], counts.grading.extremity
        adverbs, is_rated = counts.grading.extreme + counts.grading.mild, counts.reliability * senses.is_known
        weaker = counts.links.weaker.tocoo()
        likeness = np.maximum(
            (known.vectors.broad[weaker.row] * known.vectors.broad[weaker.col]).sum(axis=1), 0
        )
        steps = vectors[weaker.col] - vectors[weaker.row]
        # Of two words that differ by a negative prefix, the longer is nearly always the unfavourable one.
        lengths, negated = np.array(list(map(len, counts.adjectives))), counts.links.negated.tocoo()
        unprefixed = np.sign(lengths[negated.col] - lengths[negated.row]) @ vectors[negated.row]
        directions = [
            _ridge(vectors, graded, counts.reliability),
            _ridge(vectors, extremity, adverbs / (adverbs + 10)),
            _ridge(
                np.vstack([steps, -steps]),
                np.repeat([1.0, -1.0], len(steps)),
                np.tile(np.sqrt(weaker.data * likeness), 2),
            ),
            _ridge(vectors, senses.strength, is_rated * (senses.side != 0)),
            _ridge(vectors, senses.valence, is_rated) if is_rated.any() else unprefixed,
        ]
        unscaled = cls(np.column_stack(directions), senses.valence, np.zeros(1), np.ones(1))
        table = np.column_stack(list(vars(unscaled.transform(known)).values()))
        return cls(unscaled.directions, senses.valence, table.mean(axis=0), table.std(axis=0) + 1e-3)

    def transform(self, words: WordFeatures) -> Traits:
        """In standard deviations among the reference words, so that one set of weights suits any corpus."""
        listed = words.counts.links.listed.sqrt()
        borrowed = listed @ self.valences / (listed.sum(axis=1) + 3), words.around.neighbours @ self.valences
        table = np.column_stack([*_own_traits(words), words.vectors.fine @ self.directions, *borrowed])
        return Traits(*((table - self.means) / self.spreads).astype(np.float32).T)


def _own_traits(words: WordFeatures) -> list[np.ndarray]:
    frequency, grading = words.counts.frequency, words.counts.grading
    rates = [
        np.log((uses + 0.2) / (frequency + 10))
        for uses in (grading.graded, grading.compared, grading.predicative)
    ]
    return [np.log(frequency), *rates]


def _ridge(inputs: np.ndarray, targets: np.ndarray, importance: np.ndarray) -> np.ndarray:
    weighted, usual = inputs.T * importance, targets @ importance / (importance.sum() + 1e-9)
    return np.linalg.solve(weighted @ inputs + np.eye(inputs.shape[1]), weighted @ (targets - usual))
