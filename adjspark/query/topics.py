"""Counting what is said of topics: each wording with its scale and valence, and the documents' sums."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from adjspark.counts import kinds
from adjspark.counts.columns import integers, strings, taken
from adjspark.query.examples import Example, quoted
from adjspark.query.mentions import grouped, selected
from adjspark.query.quoting import EXAMPLE_COLUMNS, Draws
from adjspark.query.senses import Sense, senses_of
from adjspark.query.subsets import DocumentSums
from adjspark.query.valence import mention_valences
from adjspark.results.record import Results
from adjspark.store.mentions import Test

WITH_NOUNS = [kinds.NOUN, kinds.SUBJECT]


class Wording(NamedTuple):
    adjective: str
    noun: str
    negated: int = 0
    modifier: str = ""


class Topics:
    def __init__(
        self, results: Results, topic_of: Callable[[str], int], scales: Collection[int], column: str | None
    ) -> None:
        """`topic_of` numbers the nouns. Given the ids of scales, only what is said on them counts."""
        self.results, self.topic_of, self._scales = results, topic_of, scales
        self.counts: Counter[Wording] = Counter()
        self.senses: dict[Wording, Sense] = {}  # of those that are on a scale
        self.valences: dict[Wording, float] = {}  # one that is unknown is taken as neutral
        self.sums, self._draws = DocumentSums(column), Draws()

    def read_mentions(self, tests: Sequence[Test]) -> None:
        for mentions in selected(
            self.results, [*Wording._fields, *EXAMPLE_COLUMNS, *self.sums.columns], tests
        ):
            keys, places = grouped(mentions, Wording._fields)
            wordings = list(map(Wording._make, keys))
            self._count(wordings, np.bincount(places))
            self._draws.add(mentions, wordings, places)
            rows = np.flatnonzero(np.array([wording in self.counts for wording in wordings])[places])
            if len(rows):
                topics = np.array([self.topic_of(wording.noun) for wording in wordings])
                valences = np.array([self.valences[wording] for wording in wordings])
                self.sums.add(taken(mentions, rows), topics[places[rows]], valences[places[rows]])

    def read_counts(self, nouns: Iterable[str] | None) -> None:
        """For a run without the table of mentions."""
        counts = self.results.totals.counts(kinds=WITH_NOUNS, items=nouns)
        wordings = map(Wording, strings(counts["adjective"]), strings(counts["item"]))
        self._count(list(wordings), integers(counts["count"]))

    def examples(self, choices: Sequence[list[Wording]]) -> list[Example | None]:
        """One for each list of wordings."""
        if self.results.totals.has_mentions:
            return self._draws.examples(self.results, choices)
        pairs = [choice[0][:2] for choice in choices]
        adjectives, nouns = ({pair[side] for pair in pairs} for side in (0, 1))
        kept = self.results.totals.examples(adjectives, kinds=WITH_NOUNS, items=nouns).to_pylist()
        found = {(row["adjective"], row["item"]): quoted(row["text"], row["document"]) for row in kept}
        return list(map(found.get, pairs))

    def _count(self, wordings: list[Wording], counts: np.ndarray) -> None:
        if new := [wording for wording in wordings if wording not in self.valences]:
            self._judge(new)
        for wording, count in zip(wordings, counts.tolist(), strict=True):
            if not self._scales or (wording in self.senses and self.senses[wording][0].id in self._scales):
                self.counts[wording] += count

    def _judge(self, wordings: list[Wording]) -> None:
        adjectives, *others = zip(*wordings, strict=True)
        nouns, modifiers = ([word or None for word in words] for words in others[::2])
        valences = mention_valences(self.results, adjectives, nouns, np.array(others[1], bool), modifiers)
        self.valences.update(zip(wordings, np.nan_to_num(valences).tolist(), strict=True))
        pairs = list(dict.fromkeys(zip(adjectives, nouns, strict=True)))
        senses = dict(zip(pairs, senses_of(self.results, pairs), strict=True))
        for wording, noun in zip(wordings, nouns, strict=True):
            if (sense := senses[wording.adjective, noun]) and sense[0].is_scale:
                self.senses[wording] = sense
