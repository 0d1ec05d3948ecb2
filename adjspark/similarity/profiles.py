"""What some adjectives were seen with, as one sparse table per kind of evidence."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_array

from adjspark.evidence import kinds


class ItemTable(NamedTuple):
    counts: csr_array  # int64, adjectives x items, in canonical form with no stored zeros
    items: list[str]  # sorted, so that nothing depends on the order in which rows arrived


class Profiles:
    """The tables are shared between callers: copy one before changing it."""

    def __init__(self, adjectives: Sequence[str], tables: Mapping[str, ItemTable]) -> None:
        self.adjectives = list(adjectives)
        self._tables = dict(tables)

    @classmethod
    def from_counts(cls, adjectives: Sequence[str], counts: pa.Table) -> "Profiles":
        """Take rows of (kind, adjective, item, count). Repeated keys add up; other adjectives are ignored."""
        if len(set(adjectives)) != len(adjectives):
            raise ValueError("each adjective may have only one profile")
        if not counts.num_rows:
            return cls(adjectives, {})
        codes, names = _encoded(counts["adjective"])
        rows = positions_among(names.to_pylist(), adjectives)[codes]
        kind_codes, kind_names = _encoded(counts["kind"])
        items, item_names = _encoded(counts["item"])
        times = counts["count"].to_numpy().astype(np.int64, copy=False)
        wanted = (rows >= 0) & (times > 0)
        tables = {}
        for code, kind in enumerate(kind_names.to_pylist()):
            at = np.flatnonzero(wanted & (kind_codes == code))
            if not len(at):
                continue
            seen = np.bincount(items[at], minlength=len(item_names)) > 0
            columns = (np.cumsum(seen, dtype=np.int32) - 1)[items[at]]
            matrix = csr_array((times[at], (rows[at], columns)), shape=(len(adjectives), int(seen.sum())))
            tables[kind] = ItemTable(matrix, item_names.filter(pa.array(seen)).to_pylist())
        return cls(adjectives, tables)

    @property
    def kinds(self) -> list[str]:
        return sorted(self._tables)

    @property
    def frequencies(self) -> np.ndarray:
        return self.table(kinds.USE).counts.sum(axis=1)

    def without(self, left_out: Collection[str]) -> "Profiles":
        return Profiles(self.adjectives, {k: table for k, table in self._tables.items() if k not in left_out})

    def table(self, kind: str) -> ItemTable:
        """Counts over every item that any of the adjectives has; no columns if none has this kind."""
        if kind not in self._tables:
            return ItemTable(csr_array((len(self.adjectives), 0), dtype=np.int64), [])
        return self._tables[kind]

    def links(self, kind: str) -> csr_array:
        """Adjectives x adjectives, for a kind whose items are adjectives. Outsiders are dropped."""
        counts, items = self.table(kind)
        cells = counts.tocoo()
        columns = positions_among(items, self.adjectives)[cells.col]
        inside = columns >= 0
        size = len(self.adjectives)
        return csr_array((cells.data[inside], (cells.row[inside], columns[inside])), shape=(size, size))


def _encoded(column: pa.ChunkedArray) -> tuple[np.ndarray, pa.Array]:
    """A code per row, and the sorted distinct names that the codes index."""
    if not pa.types.is_dictionary(column.type):
        column = column.dictionary_encode()
    merged = column.combine_chunks()
    dictionary = merged.dictionary.cast(pa.string())
    names = dictionary.unique().sort()
    return pc.index_in(dictionary, value_set=names).to_numpy()[merged.indices.to_numpy()], names


def positions_among(names: Sequence[str], among: Sequence[str]) -> np.ndarray:
    """Where each name stands in `among`, or -1."""
    places = dict(zip(among, range(len(among)), strict=True))
    return np.array([places.get(name, -1) for name in names], np.int32)
