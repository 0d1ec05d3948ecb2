"""The features of a pair of adjectives: whether they measure one property, and whether on one side."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array

from adjspark.model.links import same_stem, smoothed_pmi
from adjspark.model.logistic import Features, logit
from adjspark.model.prior import NO_PROPERTY
from adjspark.model.reference import Reference
from adjspark.model.vectors import unit_rows
from adjspark.model.words import Words


@dataclass
class PairFeatures:
    """Every feature is first x second, is the same with the two exchanged, and is 0 with no evidence."""

    reference: Reference
    first: Words
    second: Words

    def from_corpus(self) -> Iterator[tuple[str, Features]]:
        """By module. `neighbours` has no features of its own: it is a part of the vectors."""
        a, b = self.first.features, self.second.features
        usual_hubness = self.reference.words.around.hubness.mean()
        modules = {
            "contexts": lambda: {
                "smooth": (smooth := a.around.smooth @ b.around.smooth.T),
                "fine": self._cosine("fine"),
                "broad": self._cosine("broad"),
                "rank": self._closeness_in_rank(smooth),
                "hubness": np.add.outer(a.around.hubness, b.around.hubness) - 2 * usual_hubness,
                "graded alike": self._alike("graded"),
                "predicative alike": self._alike("predicative"),
            },
            "nouns": lambda: {"nouns": self._cosine("nouns")},
            "window": lambda: {"topic": self._cosine("topic")},
            "coordinations": lambda: {"conjuncts": self._cosine("conjuncts"), **self._linked("listed")},
            "contrasts": lambda: self._linked("parallel") | {"opposites": np.sqrt(self._opposition)},
            "stacks": lambda: self._linked("stacked"),
            "prefixes": lambda: {
                "negated": self._seen("negated"),
                "same stem": same_stem(self.first.adjectives, self.second.adjectives),
            },
        }
        return (
            (name, features()) for name, features in modules.items() if name not in self.reference.without
        )

    @cached_property
    def sparsity(self) -> np.ndarray:
        """0 for common words in a large corpus, and about 1 for rare words in a small one."""
        first, second = (np.sqrt(1 - side.features.counts.reliability) for side in (self.first, self.second))
        return (np.outer(first, second) + np.float32(self.reference.smallness)) / 2

    def from_senses(self) -> Features:
        a, b = self.first.sense, self.second.sense
        same = self._same_property
        sides = [(side.sense, side.features.counts.reliability) for side in (self.first, self.second)]
        trusted = [np.where(sense.is_known, 1, reliability) for sense, reliability in sides]
        rare = [~sense.is_labelled * (1 - reliability) ** 2 for sense, reliability in sides]
        return {
            "same property": same,
            "same property, members": same * logit(np.outer(a.membership, b.membership)),
            "same property, new": same * ~self.are_known,
            "same property, new, common": same * np.minimum.outer(*trusted) * ~self.are_known,
            "same property, unlabelled, rare": same * np.maximum.outer(*rare),
            "sense vectors": (a.vector / np.float32(127)) @ (b.vector / np.float32(127)).T,
            "shared senses": np.sqrt(
                (self.first.meanings.properties @ self.second.meanings.properties.T).toarray()
            ),
        }

    @cached_property
    def are_known(self) -> np.ndarray:
        """Whether the prior has both senses."""
        return np.outer(self.first.sense.is_known, self.second.sense.is_known)

    @cached_property
    def doubt(self) -> np.ndarray:
        """0 if both words surely belong to some property, which leaves the corpus little to add."""
        return 1 - np.outer(self.first.sense.membership, self.second.sense.membership)

    def of_sides(self, first_valences: np.ndarray, second_valences: np.ndarray) -> Features:
        """Opposites share their contexts, but they are contrasted, and are listed with different words."""
        sides = np.outer(self.first.sense.side, self.second.sense.side)
        a, b = self.first.features, self.second.features
        opposed = self._between_neighbours(self.reference.words.around.opposites)
        corpus = {
            "fine": self._cosine("fine"),
            "conjuncts": self._cosine("conjuncts"),
            "listed": self._pmi("listed"),
            "contrasted": self._pmi("contrasted"),
            "parallel": self._pmi("parallel"),
            "negated": self._seen("negated"),
            "opposites": np.sqrt(self._opposition),
            "opposed neighbours": np.sqrt(opposed),
            "shared neighbours": np.sqrt((a.around.neighbours @ b.around.neighbours.T).toarray()),
            "leaning": self._leaning("fine"),
            "leaning of conjuncts": self._leaning("conjuncts"),
            "like_valence": np.outer(
                np.tanh(self.first.traits.like_valence), np.tanh(self.second.traits.like_valence)
            ),
            "sparsity": self.sparsity,
            "unsure": np.ones_like(sides),
        }
        unsure = 1 - np.abs(sides) * self._same_property
        return {
            "sides": sides * self._same_property,
            "sides of other properties": sides * (1 - self._same_property),
            "valences": np.tanh(9 * np.outer(first_valences, second_valences)) * unsure * self._either_known,
            **{name: values * unsure for name, values in corpus.items()},
        }

    @cached_property
    def _either_known(self) -> np.ndarray:
        return np.logical_or.outer(self.first.sense.is_known, self.second.sense.is_known)

    @cached_property
    def _same_property(self) -> np.ndarray:
        first, second = self.first.sense.property, self.second.sense.property
        return (np.equal.outer(first, second) & (second != NO_PROPERTY)).astype(np.float32)

    @cached_property
    def _opposition(self) -> np.ndarray:
        return self._cells(self.first.features.around.opposites, self.second.features.around.opposites)

    def _cosine(self, name: str) -> np.ndarray:
        return getattr(self.first.features.vectors, name) @ getattr(self.second.features.vectors, name).T

    def _alike(self, trait: str) -> np.ndarray:
        return 1 - np.abs(
            np.subtract.outer(getattr(self.first.traits, trait), getattr(self.second.traits, trait))
        )

    def _closeness_in_rank(self, cosines: np.ndarray) -> np.ndarray:
        """Falls with the log of each word's rank among the other's neighbours, however crowded its region."""
        total, step = np.zeros_like(cosines), np.empty_like(cosines)
        first, second = (side.features.around.rank_quantiles.T for side in (self.first, self.second))
        for quantiles in (first[:, :, None], second):
            for upper, lower in pairwise(quantiles):
                np.subtract(cosines, lower, out=step)
                step /= upper - lower
                total += step.clip(0, 1, out=step)
        return total

    def _leaning(self, name: str) -> np.ndarray:
        """How much more each word is like the other than like the other's opposites."""
        known = getattr(self.reference.words.vectors, name)
        own, away = [], []
        for side in (self.first.features, self.second.features):
            opposite = unit_rows(side.around.opposites @ known)
            own.append(getattr(side.vectors, name))
            away.append((own[-1] - opposite) * opposite.any(axis=1, keepdims=True))
        return away[0] @ own[1].T + own[0] @ away[1].T

    def _seen(self, link: str) -> np.ndarray:
        return self._cells(*(getattr(side.features.counts.links, link) for side in (self.first, self.second)))

    def _cells(self, of_first: csr_array, of_second: csr_array) -> np.ndarray:
        """From each side's table over the reference words. Two words that are both outside those get 0."""
        rows, columns = self.first.features.counts.place, self.second.features.counts.place
        cells = (
            of_first.toarray().take(columns, axis=1)
            if len(rows) <= len(columns)
            else of_first[:, np.maximum(columns, 0)].toarray()
        )
        cells[:, columns < 0] = (
            of_second[np.flatnonzero(columns < 0)].toarray()[:, rows].T * (rows >= 0)[:, None]
        )
        return cells

    def _pmi(self, link: str) -> np.ndarray:
        sides = (self.first.features, self.second.features, self.reference.words)
        first, second, every = (getattr(side.counts.links, link) for side in sides)
        return smoothed_pmi(self._seen(link), first.sum(axis=1), second.sum(axis=1), float(every.data.sum()))

    def _linked(self, link: str) -> Features:
        """Between the two words, and between their neighbours, which stand in where evidence is thin."""
        table = getattr(self.reference.words.counts.links, link).sqrt()  # which tames set phrases
        totals = table.sum(axis=1)
        first, second = (side.features.around.neighbours @ totals for side in (self.first, self.second))
        seen = self._between_neighbours(table)
        return {
            link: self._pmi(link),
            f"{link} neighbours": smoothed_pmi(20 * seen, 20 * first, second, totals.sum()),
        }

    def _between_neighbours(self, table: csr_array) -> np.ndarray:
        first, second = self.first.features.around.neighbours, self.second.features.around.neighbours
        # Arithmetic on tables that are laid out differently is several times slower.
        return np.ascontiguousarray((second @ (first @ table).T.toarray(order="C")).T)
