"""The whole corpus's counts and examples as Parquet, split into parts by a hash of the word."""

import heapq
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from adjspark.counts.columns import by_name, integers, strings, taken
from adjspark.counts.schemas import ADJECTIVES, COUNTS, EXAMPLES, NOUNS
from adjspark.store.manifests import ManifestFolder
from adjspark.store.parts import matching, part_of, read_part, write_part
from adjspark.store.paths import StoragePath

Words = Iterable[str] | None  # None means all
MOST_ROWS_HELD = 25_000_000  # of counts: about 600 MB


class Layout(NamedTuple):
    schema: pa.Schema
    word: str  # the column that chooses the part, and sorts it
    rows_per_group: int  # the least that a look-up reads


TABLES = {
    "counts": Layout(COUNTS, "adjective", 2**17),
    "examples": Layout(EXAMPLES, "adjective", 2**13),
    "adjectives": Layout(ADJECTIVES, "adjective", 2**14),
    "nouns": Layout(NOUNS, "noun", 2**14),
}


@dataclass(frozen=True)
class Totals(ManifestFolder):
    """Its settings are those that the corpus was read and parsed with."""

    MANIFEST = "totals.json"

    identity: str
    _counts: Sequence[pa.RecordBatch] = field(default=(), repr=False, compare=False)

    @property
    def has_mentions(self) -> bool:
        """Whether its shards have the table of mentions, which came with the setting `by`."""
        return "by" in self.settings

    def in_memory(self) -> "Totals":
        """For work that goes through the counts several times. Too many are left where they are."""
        is_small = integers(self.adjectives()["rows"]).sum() <= MOST_ROWS_HELD
        return replace(self, _counts=list(self.scan("counts"))) if is_small else self

    def counts(self, adjectives: Words = None, *, kinds: Words = None, items: Words = None) -> pa.Table:
        """Without `adjectives` every part is scanned, but only matching rows are held."""
        return self._table("counts", adjective=adjectives, kind=kinds, item=items)

    def examples(self, adjectives: Words = None, *, kinds: Words = None, items: Words = None) -> pa.Table:
        return self._table("examples", adjective=adjectives, kind=kinds, item=items)

    def adjectives(self, adjectives: Words = None) -> pa.Table:
        return self._table("adjectives", adjective=adjectives)

    def nouns(self, nouns: Words = None) -> pa.Table:
        return self._table("nouns", noun=nouns)

    def most_frequent(self, top: int, least: int, among: Words = None) -> list[str]:
        """Adjectives, in alphabetical order. Uses as a participle do not count, nor do ordinals (19th)."""
        best: list[tuple[int, str]] = []
        for batch in self.scan("adjectives", adjective=among):
            uses = integers(batch["frequency"]) - integers(batch["participle"])
            rows = np.flatnonzero(uses >= least)
            found = zip((-uses[rows]).tolist(), strings(taken(batch["adjective"], rows)), strict=True)
            best = heapq.nsmallest(top, [*best, *(entry for entry in found if not entry[1][0].isdigit())])
        return sorted(adjective for _, adjective in best)

    def blocks(self, adjectives: Sequence[str], rows: int) -> list[tuple[str, ...]]:
        """These adjectives in their order, cut so that each block has about so many rows of counts."""
        sizes = by_name(self.adjectives(adjectives), "rows")
        numbers = np.cumsum([sizes[adjective] for adjective in adjectives]) // rows
        starts = np.unique(numbers, return_index=True)[1].tolist()
        return [tuple(adjectives[start:end]) for start, end in pairwise([*starts, len(adjectives)])]

    def scan(self, name: str, **wanted: Words) -> Iterator[pa.RecordBatch]:
        """One of `TABLES` in batches, filtered by column. A word's rows are adjacent, by kind and item."""
        layout = TABLES[name]
        filters = {column: set(values) for column, values in wanted.items() if values is not None}
        if name == "counts" and self._counts:
            yield from (rows for batch in self._counts for rows in matching(batch, filters))
            return
        for part, words in self._parts_holding(filters.get(layout.word)).items():
            chosen = filters if words is None else filters | {layout.word: words}
            batches = read_part(self._part(name, part), layout.schema, sorted_by=layout.word, wanted=chosen)
            with self._unless_pruned():
                yield from map(_masked, batches) if name == "examples" and self.is_format_1 else batches

    def shard_keys(self) -> list[str]:
        """Of the shards, in the corpus's order, and then of their deductions. Empty if the list is lost."""
        return (self.place / "shards.json").read_json_if_whole() or []

    def input_files(self) -> dict[str, int] | None:
        """The corpus's files, with their sizes. None if the list has been lost, and in format 1."""
        return (self.place / "inputs.json").read_json_if_whole()

    def write_part(self, name: str, part: int, table: pa.Table) -> None:
        layout = TABLES[name]
        write_part(self._part(name, part), table, sorted_by=layout.word, rows_per_group=layout.rows_per_group)

    def finish(
        self,
        *,
        parts: int,
        shard_keys: list[str],
        statistics: dict,
        settings: dict,
        input_files: dict[str, int] | None = None,
    ) -> None:
        (self.place / "shards.json").write_json(shard_keys)
        (self.place / "inputs.json").write_json(input_files)
        self._write_manifest({"parts": parts, "statistics": statistics, "settings": settings}, is_final=True)

    def _table(self, name: str, **wanted: Words) -> pa.Table:
        return pa.Table.from_batches(self.scan(name, **wanted), TABLES[name].schema)

    def _parts_holding(self, words: Collection[str] | None) -> dict[int, Any]:
        parts = self.manifest["parts"]
        if words is None:
            return dict.fromkeys(range(parts))
        by_part = defaultdict(set)
        for word in words:
            by_part[part_of(word, parts)].add(word)
        return dict(sorted(by_part.items()))

    def _part(self, name: str, part: int) -> StoragePath:
        return self.place / name / f"part-{part:05d}.parquet"


def _masked(examples: pa.RecordBatch) -> pa.RecordBatch:
    from adjspark.extraction.masking import masked_snippet  # only format 1 should pay for its patterns

    text = pa.array(map(masked_snippet, examples["text"].to_pylist()), pa.string())
    return examples.set_column(EXAMPLES.get_field_index("text"), "text", text)
