"""The snippets that extraction kept."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from adjspark.counts import kinds
from adjspark.counts.columns import taken
from adjspark.english.adverbs import ENOUGH
from adjspark.english.morphology import COMPARATIVE, SUPERLATIVE, fold, inflections
from adjspark.results.words import counted_forms
from adjspark.store.totals import Totals


@dataclass(slots=True)
class Example:
    text: str
    document: str  # its id

    def __post_init__(self) -> None:
        if "@" in self.document:  # some exports know a review by its writer's address
            from adjspark.extraction.masking import masked  # only then should a look-up pay for its patterns

            self.document = (
                masked(self.document) if "." in self.document.rpartition("@")[2] else self.document
            )


def quoted(text: str, document: str) -> Example:
    """A snippet is cut by counting tokens, so it may open with the end of a clause."""
    return Example(" ".join(text.split()).lstrip(",;:) "), document)


def examples_of(
    totals: Totals, adjectives: Iterable[str], item: str | None = None
) -> dict[str, list[Example]]:
    """Of each adjective's uses, or of it with one noun or other adjective. Whole clauses come first."""
    items = [fold(item), *counted_forms(totals, [item]).values()] if item else None
    table = totals.examples(adjectives, kinds=None if item else [kinds.USE], items=items)
    columns = (table[name].to_pylist() for name in ("priority", "adjective", "text", "document"))
    found: dict[str, list[Example]] = {}
    for _, adjective, text, document in sorted(set(zip(*columns, strict=True))):
        found.setdefault(adjective, []).append(quoted(text, document))
    return found


def wordings(kind: str, adjective: str, item: str) -> list[str]:
    """How an adverb or a degree looks in a snippet. These kinds have no examples of their own."""
    if kind == kinds.MODIFIER:
        return [f"{adjective} {item}" if item == ENOUGH else f"{item} {adjective}"]
    return inflections(adjective, COMPARATIVE if item == kinds.COMPARATIVE else SUPERLATIVE)


class Snippets:
    """A table of examples, too many to turn into Python strings, read by row or searched."""

    def __init__(self, table: pa.Table) -> None:
        self._table = table

    def at(self, rows: Sequence[int]) -> list[Example | None]:
        """Row -1 stands for none."""
        present = np.array([row for row in rows if row >= 0], np.int64)
        texts, documents = (taken(self._table[name], present).to_pylist() for name in ("text", "document"))
        found = map(quoted, texts, documents)
        return [next(found) if row >= 0 else None for row in rows]

    def containing(self, phrases: Iterable[str], first: int, last: int) -> int:
        """One of the rows from `first` up to `last` that has any of these as whole words, or -1."""
        text, starts = self._searchable
        for phrase in map(str.encode, phrases):
            end = starts[last]
            while (at := text.rfind(phrase, starts[first], end)) >= 0:
                row, after = int(starts.searchsorted(at, "right")) - 1, at + len(phrase)
                edges = text[max(at - 1, starts[row]) : at], text[after : min(after + 1, starts[row + 1])]
                if after <= starts[row + 1] and not any(edge.isalnum() or edge == b"-" for edge in edges):
                    return row
                end = after - 1
        return -1

    @cached_property
    def _searchable(self) -> tuple[bytes, np.ndarray]:
        lowered = pc.ascii_lower(self._table["text"]).combine_chunks()
        _, offsets, data = lowered.buffers()
        starts = np.frombuffer(offsets, np.int32, len(lowered) + 1, lowered.offset * 4)
        return data.to_pybytes(), starts.astype(np.int64)
