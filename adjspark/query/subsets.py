"""How a topic fares for each value of a field, counted by the document so that no long review outvotes."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt

import numpy as np
import pyarrow as pa

from adjspark.corpus.field_values import SEPARATOR
from adjspark.counts.columns import coded, integers, strings, taken
from adjspark.query.mentions import document_numbers, table_of
from adjspark.results.record import Results
from adjspark.store.mentions import Test

FEWEST_DOCUMENTS = 20  # with fewer, the interval may be over 40 points wide
UNFAVOURABLE = -0.1  # a mean valence below this
Z = 1.959964  # for 95%
UNIT = 10_000  # valences are added as whole numbers, so that their order makes no difference
Sizes = Mapping[str | None, int]  # the documents of each value, and under None of all


@dataclass
class Subset:
    value: str | None  # of the field, "" for none; None for all documents together
    documents: int  # in which an adjective is said of the topic
    of_documents: int | None  # in which any adjective is counted; given only by a field
    mentions: int
    unfavourable: float | None  # the share of those documents whose mean valence is unfavourable
    low: float | None  # Wilson's 95% interval for that share
    high: float | None
    valence: float | None  # the mean of the documents' means
    too_few: bool


class DocumentSums:
    """By topic and value: documents, mentions, unfavourable documents, and the sum of their valences."""

    def __init__(self, column: str | None) -> None:
        self._column, self.columns = column, ["document", *filter(None, [column])]
        self._sums: dict[tuple[int, str | None], np.ndarray] = defaultdict(lambda: np.zeros(4, np.int64))

    def add(self, mentions: pa.Table, topics: np.ndarray, valences: np.ndarray) -> None:
        keys = document_numbers(mentions) * (topics.max() + 1) + topics
        _, rows, owners, sizes = np.unique(keys, return_index=True, return_inverse=True, return_counts=True)
        means = np.round(np.bincount(owners, np.round(valences * UNIT)) / sizes)
        figures = np.ones(len(sizes)), sizes, means < UNFAVOURABLE * UNIT, means
        codes, names = coded(mentions[self._column]) if self._column else (np.zeros(len(keys), int), None)
        values = [cell.split(SEPARATOR) for cell in names.to_pylist()] if names else [[]]
        groups, places = np.unique(topics[rows] * len(values) + codes[rows], return_inverse=True)
        sums = np.array([np.bincount(places, figure) for figure in figures], np.int64).T
        for group, row in zip(groups.tolist(), sums, strict=True):
            topic, code = divmod(group, len(values))
            for value in (None, *values[code]):
                self._sums[topic, value] += row

    def subsets(self, topic: int, sizes: Sizes) -> list[Subset]:
        found = (self.subset(topic, value, sizes) for value in sizes if value is not None)
        return sorted(found, key=lambda subset: (-subset.documents, subset.value))

    def subset(self, topic: int, value: str | None, sizes: Sizes) -> Subset:
        documents, mentions, unfavourable, valence = map(int, self._sums.get((topic, value), (0, 0, 0, 0)))
        if not documents:
            return Subset(value, 0, sizes.get(value), 0, None, None, None, None, True)
        exact = unfavourable / documents, *wilson(unfavourable, documents), valence / UNIT / documents
        share, low, high, mean = (round(figure, 4) + 0.0 for figure in exact)  # never -0.0
        too_few = documents < FEWEST_DOCUMENTS
        return Subset(value, documents, sizes.get(value), mentions, share, low, high, mean, too_few)


def sizes_of(results: Results, column: str, conditions: Sequence[Test]) -> Sizes:
    sizes: Counter[str | None] = Counter()
    for block in table_of(results).scan(["document", column], conditions):
        firsts = np.flatnonzero(np.diff(integers(block["document"]), prepend=-1))
        for cell, count in Counter(strings(taken(block[column], firsts))).items():
            for value in (None, *cell.split(SEPARATOR)):
                sizes[value] += count
    return sizes


def wilson(successes: int, trials: int) -> tuple[float, float]:
    spread = Z * sqrt(successes * (trials - successes) / trials + Z**2 / 4)
    low, high = ((successes + Z**2 / 2 + sign * spread) / (trials + Z**2) for sign in (-1, 1))
    return low, high
