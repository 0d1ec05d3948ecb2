"""What a corpus says of each adjective: first by its own counts, then by the words most like it."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, diags_array

from adjspark.counts import kinds
from adjspark.counts.matrices import CountMatrices
from adjspark.english import adverbs
from adjspark.model.embedding import ContextVectors
from adjspark.model.links import Links
from adjspark.model.rows import Rows
from adjspark.model.vectors import blocks_of, largest, sparse_rows, unit_rows
from adjspark.threads import in_parallel

NEIGHBOURS, QUANTILES = 20, 7
FAMILIAR = 100  # uses, at which a word's own evidence is half trusted
LEAST_OPPOSITION, PREFIX_OPPOSITION = 0.04, 0.3  # as shares of two words' contrasts


@dataclass
class Grading(Rows):
    """Counts of uses."""

    graded: np.ndarray  # with "very" and the like, or inflected
    compared: np.ndarray  # with "more" or "most", which stand before colours and nationalities too
    extreme: np.ndarray  # with "absolutely" and the like
    mild: np.ndarray  # with "fairly" and the like
    predicative: np.ndarray

    @classmethod
    def of(cls, matrices: CountMatrices) -> "Grading":
        def uses(items: Collection[str], kind: str = kinds.MODIFIER) -> np.ndarray:
            return matrices.over(kind, sorted(items)).sum(axis=1).astype(np.float32)

        return cls(
            graded=uses(adverbs.PLAINLY_GRADING) + uses([kinds.COMPARATIVE, kinds.SUPERLATIVE], kinds.DEGREE),
            compared=uses(adverbs.COMPARING),
            extreme=uses(adverbs.EXTREME),
            mild=uses(adverbs.MILD),
            predicative=uses([kinds.PREDICATIVE], kinds.USE),
        )

    @property
    def extremity(self) -> np.ndarray:
        """0 for a word with neither kind of adverb."""
        return np.log((2 * self.extreme + 1) / (self.mild + 1))


@dataclass
class WordCounts(Rows):
    adjectives: list[str]
    place: np.ndarray  # among the reference words, or -1
    frequency: np.ndarray
    nouns: csr_array  # adjectives x noun contexts: the counts of each word's commonest
    grading: Grading
    links: Links

    @property
    def reliability(self) -> np.ndarray:
        """From 0 for a word hardly seen, to 1."""
        return (self.frequency / (self.frequency + FAMILIAR)).astype(np.float32)


@dataclass
class Neighbourhood(Rows):
    neighbours: csr_array  # adjectives x reference words, in rows that add up to 1
    opposites: csr_array  # likewise: the share of their contrasts that two words have with each other
    unsided: np.ndarray  # the fine vector, averaged with its opposites'
    smooth: np.ndarray  # that, averaged with its neighbours'
    rank_quantiles: np.ndarray  # adjectives x QUANTILES: the smooth cosine of ever farther reference words
    hubness: np.ndarray  # the mean cosine of its neighbours
    standing: (
        np.ndarray
    )  # from -1 to 1: in intensity patterns with words like it, how often it is the stronger


@dataclass
class WordFeatures(Rows):
    counts: WordCounts
    vectors: ContextVectors
    around: Neighbourhood


def with_neighbourhood(
    counts: WordCounts, vectors: ContextVectors, reference: WordFeatures | None = None
) -> WordFeatures:
    """With no `reference`, these words are the reference words themselves."""
    known, among = (reference.counts, reference.vectors) if reference else (counts, vectors)
    fine, broad = among.fine, among.broad
    likeness, nearest = _ranked(vectors.fine, fine, counts.place)
    weights = np.maximum(likeness, 0) ** 2
    neighbours = sparse_rows(weights / (weights.sum(axis=1, keepdims=True) + 1e-9), nearest, len(known))
    opposites = _opposites(counts, known)
    # Averaging a word with its opposites leaves the property that they share.
    pull = np.minimum(opposites.sum(axis=1) / PREFIX_OPPOSITION, 1)[:, None]
    unsided = unit_rows(vectors.fine + pull * unit_rows(opposites @ fine))
    smooth = unit_rows(unsided + unit_rows(neighbours @ (reference.around.unsided if reference else unsided)))
    quantiles = _quantiles(smooth, reference.around.smooth if reference else smooth, counts.place)
    hubness = np.maximum(likeness, 0).mean(axis=1)
    stronger, weaker = (
        _with_like_words(links, vectors.broad, broad)
        for links in (counts.links.stronger, counts.links.weaker)
    )
    standing = ((stronger - weaker) / (stronger + weaker + 1)).astype(np.float32)
    return WordFeatures(
        counts, vectors, Neighbourhood(neighbours, opposites, unsided, smooth, quantiles, hubness, standing)
    )


def _with_like_words(links: csr_array, vectors: np.ndarray, among: np.ndarray) -> np.ndarray:
    """Each word's links, counted as far as the other word is like it: "cheap but not clean" says nothing."""
    cells = links.tocoo()
    likeness = np.maximum((vectors[cells.row] * among[cells.col]).sum(axis=1), 0)
    return np.bincount(cells.row, np.sqrt(cells.data) * likeness**2, len(vectors))


def _opposites(words: WordCounts, known: WordCounts) -> csr_array:
    def scaling(side: WordCounts) -> diags_array:
        return diags_array((side.links.contrasted.sum(axis=1) + side.links.parallel.sum(axis=1) + 5) ** -0.5)

    shares = csr_array(scaling(words) @ (words.links.contrasted + words.links.parallel) @ scaling(known))
    shares.data[shares.data < LEAST_OPPOSITION] = 0
    return (shares + PREFIX_OPPOSITION * words.links.negated).astype(np.float32)


def _cosines(vectors: np.ndarray, among: np.ndarray, places: np.ndarray) -> np.ndarray:
    """A reference word is not its own neighbour, so its cosine with itself is put last."""
    cosines = vectors @ among.T
    cosines[np.flatnonzero(places >= 0), places[places >= 0]] = -1
    return cosines


def _ranked(vectors: np.ndarray, among: np.ndarray, places: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    parts = in_parallel(
        lambda rows: largest(_cosines(vectors[rows], among, places[rows]), NEIGHBOURS),
        blocks_of(len(vectors)),
    )
    return np.vstack([part[0] for part in parts]), np.vstack([part[1] for part in parts])


def _quantiles(vectors: np.ndarray, among: np.ndarray, places: np.ndarray) -> np.ndarray:
    """From the nearest word to the median one, or to the 500th in a small vocabulary."""
    ranks = np.minimum(np.geomspace(1, max(len(among) / 2, 500), QUANTILES).round().astype(int), len(among))
    parts = in_parallel(
        lambda rows: np.sort(_cosines(vectors[rows], among, places[rows]), axis=1)[:, -ranks],
        blocks_of(len(vectors)),
    )
    return np.vstack(parts) - np.arange(QUANTILES, dtype=np.float32) / 500  # so that no two are equal
