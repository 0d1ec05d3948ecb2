"""Direct evidence about two adjectives: how often they were seen together, and how they are spelt."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from adjspark.counts import kinds
from adjspark.counts.matrices import CountMatrices
from adjspark.english.affixes import plain_forms, stem
from adjspark.english.patterns import CONTRASTING, LISTING
from adjspark.model.rows import Rows

LISTED = tuple(kinds.CONNECTIVE + name for name in LISTING)
CONTRASTED = tuple(kinds.CONNECTIVE + name for name in CONTRASTING)


@dataclass
class Links(Rows):
    """Each field is adjectives x reference words."""

    listed: csr_array  # hot and sunny
    contrasted: csr_array  # hot or cold
    parallel: csr_array  # hot water ... cold water
    stacked: csr_array  # hot running water
    weaker: csr_array  # than the reference word, in an intensity pattern
    stronger: csr_array
    negated: csr_array  # 1 for happy and unhappy, either way round

    @classmethod
    def of(cls, matrices: CountMatrices, reference: list[str], *, by_spelling: bool) -> "Links":
        def table(*wanted: str) -> csr_array:
            empty = csr_array((len(matrices.adjectives), len(reference)), dtype=np.float32)
            return sum((matrices.over(kind, reference) for kind in matrices.among(wanted)), empty).astype(
                np.float32
            )

        negated = _negations(matrices.adjectives, reference) + _negations(reference, matrices.adjectives).T
        return cls(
            listed=table(*LISTED),
            contrasted=table(*CONTRASTED),
            parallel=table(kinds.PARALLEL),
            stacked=table(kinds.STACK),
            weaker=table(kinds.WEAKER),
            stronger=table(kinds.STRONGER),
            negated=negated if by_spelling else table(),
        )


def smoothed_pmi(seen: np.ndarray, first: np.ndarray, second: np.ndarray, total: float) -> np.ndarray:
    """The log of seen over expected, given each side's totals. Adding one pulls small counts towards 0."""
    return np.log((seen + 1) / (np.outer(first, second / np.float32(total + 1)) + 1))


def same_stem(first: Sequence[str], second: Sequence[str]) -> np.ndarray:
    """first x second: 1 where they differ only by an ending or a negative prefix: bored, boring."""
    numbers: dict[str, int] = {}
    rows, columns = (
        [numbers.setdefault(stem(word), len(numbers)) for word in side] for side in (first, second)
    )
    return np.equal.outer(rows, columns).astype(np.float32)


def _negations(negative: Sequence[str], plain: Sequence[str]) -> csr_array:
    places = {word: place for place, word in enumerate(plain)}
    cells = [
        (at, places[form]) for at, word in enumerate(negative) for form in plain_forms(word) if form in places
    ]
    rows, columns = np.array(cells, np.int32).reshape(-1, 2).T
    return csr_array((np.ones(len(cells), np.float32), (rows, columns)), shape=(len(negative), len(plain)))
