"""Word sketches: what each adjective was seen with, strongest first, each with an example."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from adjspark.counts import kinds
from adjspark.counts.adding import cumcount
from adjspark.counts.columns import by_name, coded_together, integers
from adjspark.english.patterns import PATTERNS
from adjspark.query.examples import Example, Snippets, wordings
from adjspark.store.totals import Totals

# By the part of a sketch: its kind of evidence, or what those kinds begin with.
PARTS = {
    "uses": kinds.USE,
    "degrees": kinds.DEGREE,
    "nouns": kinds.NOUN,
    "subjects": kinds.SUBJECT,
    "modifiers": kinds.MODIFIER,
    "spellings": kinds.SPELLING,
    "coordinations": kinds.CONNECTIVE,
    "weaker_than": kinds.WEAKER,
    "stronger_than": kinds.STRONGER,
}
PART_OF_KIND = {
    kind + pattern: part
    for part, kind in enumerate(PARTS.values())
    for pattern in (PATTERNS if kind.endswith(":") else [""])
}
NOUNS, SPELLINGS, COORDINATIONS = map(list(PARTS).index, ("nouns", "spellings", "coordinations"))
ROWS_AT_ONCE = 20_000_000


@dataclass(slots=True)
class Collocate:
    word: str
    count: int
    example: Example | None
    log_dice: float | None = None  # for a noun
    pattern: str | None = None  # for an adjective; of a coordination's connectives, the commonest


@dataclass
class Sketch:
    adjective: str
    frequency: int
    uses: list[Collocate] = field(default_factory=list)
    degrees: list[Collocate] = field(default_factory=list)
    nouns: list[Collocate] = field(default_factory=list)  # by logDice, with those seen only once last
    subjects: list[Collocate] = field(default_factory=list)
    modifiers: list[Collocate] = field(default_factory=list)
    spellings: list[Collocate] = field(default_factory=list)  # all but its own, whatever `top` is
    coordinations: list[Collocate] = field(default_factory=list)
    weaker_than: list[Collocate] = field(default_factory=list)
    stronger_than: list[Collocate] = field(default_factory=list)


class _Rows(NamedTuple):
    """Counts, with names as places in the lists of `_Block`."""

    kind: np.ndarray
    adjective: np.ndarray
    item: np.ndarray
    times: np.ndarray
    part: np.ndarray

    def only(self, rows: np.ndarray) -> "_Rows":
        return _Rows(*(column[rows] for column in self))


def sketches(
    totals: Totals, adjectives: Sequence[str], top: int | None = None, homes: Mapping[str, int] | None = None
) -> dict[str, Sketch]:
    """With `top` rows in each part, and as many again for the adjectives that share a word's home group."""
    margins = totals.adjectives(adjectives)
    frequency, pairs = by_name(margins), by_name(margins, "pairs")
    found = {adjective: Sketch(adjective, frequency[adjective]) for adjective in adjectives}
    for words in totals.blocks(sorted(found), ROWS_AT_ONCE):
        block = _Block(totals, list(words))
        for adjective, part, collocate in block.strongest(pairs, top, homes or {}):
            getattr(found[adjective], part).append(collocate)
    return found


def log_dice(together: np.ndarray, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """14 for two words that are only ever seen together; each point less is half as often."""
    return 14 + np.log2(2 * together / (first + second))


class _Block:
    """The counts and examples of as many adjectives as fit in memory."""

    def __init__(self, totals: Totals, adjectives: list[str]) -> None:
        self.totals = totals
        counts = totals.counts(adjectives, kinds=PART_OF_KIND)
        examples = totals.examples(adjectives)
        self.snippets = Snippets(examples)
        (kind, quoted_kind), kind_names = coded_together(counts["kind"], examples["kind"])
        (adjective, item, self.quoted_adjective, quoted_item), words = coded_together(
            counts["adjective"], counts["item"], examples["adjective"], examples["item"]
        )
        self.kinds, self.words = kind_names.to_pylist(), words.to_pylist()
        parts = np.array([PART_OF_KIND.get(name, -1) for name in self.kinds], np.int64)
        is_word = np.array([word[0] != "*" for word in self.words], bool)  # format 1 has *sly for spotlessly
        self.rows = _Rows(kind, adjective, item, integers(counts["count"]), parts[kind]).only(is_word[item])
        self.quoted_keys = self._keys(quoted_kind, self.quoted_adjective, quoted_item)

    def strongest(
        self, pairs: Mapping[str, int], top: int | None, homes: Mapping[str, int]
    ) -> Iterator[tuple[str, str, Collocate]]:
        rows = self._with_connectives_added()
        merit = rows.times.astype(float)
        is_noun = rows.part == NOUNS
        merit[is_noun] = self._log_dice(rows.only(is_noun), pairs)
        lists = rows.adjective * len(PARTS) + rows.part
        # One stable sort, which leaves ties in the alphabetical order that the rows were stored in.
        places = np.unique(-merit + 100 * (is_noun & (rows.times == 1)), return_inverse=True)[1]
        order = np.argsort(lists * len(places) + places, kind="stable")
        if top is not None:
            home = np.array([homes.get(word, -1) for word in self.words])
            own = home[rows.adjective]
            at_home = ((rows.part >= COORDINATIONS) & (own >= 0) & (own == home[rows.item]))[order]
            kept = (cumcount(lists[order]) < top) | (rows.part[order] == SPELLINGS)
            kept[at_home] |= cumcount(lists[order[at_home]]) < top
            order = order[kept]
        rows, names, words = rows.only(order), list(PARTS), self.words
        patterns = [name.partition(":")[2] or None for name in self.kinds]
        for kind, adjective, item, times, part, score, example in zip(
            *(column.tolist() for column in rows),
            merit[order].round(2).tolist(),
            self._examples(rows),
            strict=True,
        ):
            dice = score if part == NOUNS else None
            yield words[adjective], names[part], Collocate(words[item], times, example, dice, patterns[kind])

    def _with_connectives_added(self) -> _Rows:
        """One row for "hot and cold" with "hot or cold", under the commoner connective."""
        rows = self.rows._replace(times=self.rows.times.copy())
        joined = np.flatnonzero(rows.part == COORDINATIONS)
        joined = joined[np.argsort(-rows.times[joined], kind="stable")]
        pair_keys = rows.adjective[joined] * len(self.words) + rows.item[joined]
        _, commonest, pair = np.unique(pair_keys, return_index=True, return_inverse=True)
        rows.times[joined[commonest]] = np.bincount(pair, rows.times[joined])
        kept = rows.part != COORDINATIONS
        kept[joined[commonest]] = True
        return rows.only(kept)

    def _log_dice(self, rows: _Rows, pairs: Mapping[str, int]) -> np.ndarray:
        nouns = by_name(self.totals.nouns(self.words[at] for at in np.flatnonzero(np.bincount(rows.item))))
        own, other = (np.array([margin.get(word, 0) for word in self.words]) for margin in (pairs, nouns))
        return log_dice(rows.times, own[rows.adjective], other[rows.item])

    def _examples(self, rows: _Rows) -> list[Example | None]:
        if not len(self.quoted_keys):
            return [None] * len(rows.kind)
        keys, firsts = np.unique(self.quoted_keys, return_index=True)
        wanted = self._keys(rows.kind, rows.adjective, rows.item)
        places = np.minimum(keys.searchsorted(wanted), len(keys) - 1)
        found = np.where(keys[places] == wanted, firsts[places], -1).tolist()

        starts = np.flatnonzero(np.diff(self.quoted_adjective, prepend=-1)).tolist()
        ends = [*starts[1:], len(self.quoted_adjective)]
        spans = dict(zip(self.quoted_adjective[starts].tolist(), zip(starts, ends, strict=True), strict=True))
        is_searched = np.array([name in (kinds.MODIFIER, kinds.DEGREE) for name in self.kinds])
        for at in np.flatnonzero(is_searched[rows.kind]).tolist():
            adjective = int(rows.adjective[at])
            phrases = wordings(self.kinds[rows.kind[at]], self.words[adjective], self.words[rows.item[at]])
            found[at] = self.snippets.containing(phrases, *spans.get(adjective, (0, 0)))
        return self.snippets.at(found)

    def _keys(self, kind: np.ndarray, adjective: np.ndarray, item: np.ndarray) -> np.ndarray:
        return (adjective * len(self.kinds) + kind) * len(self.words) + item
