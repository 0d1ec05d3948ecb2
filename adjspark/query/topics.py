"""Counting what is said of topics: each wording with its scale and valence, and the documents' sums."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from adjspark.counts import kinds
from adjspark.counts.columns import integers, strings, taken
from adjspark.query.examples import Example, quoted
from adjspark.query.mentions import grouped, selected
from adjspark.query.quoting import EXAMPLE_COLUMNS, Draws
from adjspark.query.senses import Sense
from adjspark.query.subsets import DocumentSums
from adjspark.query.valence import senses_and_valences
from adjspark.results.record import Results
from adjspark.store.mentions import Test

WITH_NOUNS = [kinds.NOUN, kinds.SUBJECT]
WORDING = ("adjective", "noun", "negated", "modifier")


@dataclass(slots=True, eq=False)
class Wording:
    adjective: str
    noun: str
    negated: int
    sense: Sense | None  # if it is on a scale
    valence: float  # one that is unknown is taken as neutral
    count: int = 0


class Topics:
    def __init__(
        self, results: Results, topic_of: Callable[[str], int], scales: Collection[int], column: str | None
    ) -> None:
        """`topic_of` numbers the nouns. Given the ids of scales, only what is said on them counts."""
        self.results, self.topic_of, self._scales = results, topic_of, scales
        self._seen: dict[tuple, Wording] = {}
        self.sums, self._draws = DocumentSums(column), Draws()

    def read_mentions(self, tests: Sequence[Test]) -> None:
        for mentions in selected(self.results, [*WORDING, *EXAMPLE_COLUMNS, *self.sums.columns], tests):
            keys, places = grouped(mentions, WORDING)
            wordings = self._count(keys, np.bincount(places))
            self._draws.add(mentions, wordings, places)
            rows = np.flatnonzero(np.array([wording.count for wording in wordings])[places])
            if len(rows):
                topics = np.array([self.topic_of(wording.noun) for wording in wordings])
                valences = np.array([wording.valence for wording in wordings])
                self.sums.add(taken(mentions, rows), topics[places[rows]], valences[places[rows]])

    def read_counts(self, nouns: Iterable[str] | None) -> None:
        """For a run without the table of mentions."""
        counts = self.results.totals.counts(kinds=WITH_NOUNS, items=nouns)
        pairs = zip(strings(counts["adjective"]), strings(counts["item"]), strict=True)
        self._count([(*pair, 0, "") for pair in pairs], integers(counts["count"]))

    def wordings(self) -> list[Wording]:
        """Those that count, in alphabetical order."""
        return [wording for _, wording in sorted(self._seen.items()) if wording.count]

    def examples(self, choices: Sequence[list[Wording]]) -> list[Example | None]:
        """One for each list of wordings."""
        if self.results.totals.has_mentions:
            return self._draws.examples(self.results, choices)
        pairs = [(first.adjective, first.noun) for first, *_ in choices]
        adjectives, nouns = ({pair[side] for pair in pairs} for side in (0, 1))
        kept = self.results.totals.examples(adjectives, kinds=WITH_NOUNS, items=nouns).to_pylist()
        found = {(row["adjective"], row["item"]): quoted(row["text"], row["document"]) for row in kept}
        return list(map(found.get, pairs))

    def _count(self, keys: list[tuple], counts: np.ndarray) -> list[Wording]:
        if new := [key for key in keys if key not in self._seen]:
            adjectives, nouns, negated, modifiers = zip(*new, strict=True)
            senses, valences = senses_and_valences(self.results, adjectives, nouns, negated, modifiers)
            judged = map(Wording, adjectives, nouns, negated, senses, np.nan_to_num(valences).tolist())
            self._seen.update(zip(new, judged, strict=True))
        wordings = [self._seen[key] for key in keys]
        for wording, count in zip(wordings, counts.tolist(), strict=True):
            if not self._scales or (wording.sense and wording.sense[0].id in self._scales):
                wording.count += count
        return wordings
