"""What some adjectives were seen with, as one sparse table per kind of evidence."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from scipy.sparse import csr_array

from adjspark.counts import kinds
from adjspark.counts.columns import coded, integers
from adjspark.threads import in_parallel


class ItemTable(NamedTuple):
    counts: csr_array  # int64, adjectives x items, in canonical form with no stored zeros
    items: list[str]  # sorted, so that nothing depends on the order in which rows arrived


class CountMatrices:
    """The tables are shared between callers: copy one before changing it."""

    def __init__(self, adjectives: Sequence[str], tables: Mapping[str, ItemTable]) -> None:
        self.adjectives = list(adjectives)
        self._tables = dict(tables)

    @classmethod
    def from_counts(cls, adjectives: Sequence[str], counts: pa.Table) -> "CountMatrices":
        """Take rows of (kind, adjective, item, count). Repeated keys add up; other adjectives are ignored."""
        if len(set(adjectives)) != len(adjectives):
            raise ValueError("each adjective may have only one row")
        if not counts.num_rows:
            return cls(adjectives, {})
        words, kinds_seen, items = in_parallel(coded, [counts["adjective"], counts["kind"], counts["item"]])
        names, kind_names = np.array(items.names.to_pylist(), object), kinds_seen.names.to_pylist()
        # Stored rows come in long runs of one adjective and kind, and each run is moved whole.
        changes = (words.codes[1:] != words.codes[:-1]) | (kinds_seen.codes[1:] != kinds_seen.codes[:-1])
        edges = np.flatnonzero(np.r_[True, changes, True]).astype(np.int32)
        runs = csr_array((integers(counts["count"]), items.codes, edges), shape=(len(edges) - 1, len(names)))
        rows = positions_among(words.names.to_pylist(), adjectives)[words.codes[edges[:-1]]]
        order = np.argsort(rows, kind="stable")[(rows < 0).sum() :]
        kind_of_run = kinds_seen.codes[edges[order]]

        def table(kind: int) -> ItemTable:
            own = order[kind_of_run == kind]
            cells, seen = runs[own], np.zeros(len(names), bool)
            cells.eliminate_zeros()
            seen[cells.indices] = True
            columns = (np.cumsum(seen, dtype=np.int32) - 1)[cells.indices]
            starts = cells.indptr[rows[own].searchsorted(np.arange(len(adjectives) + 1))]
            matrix = csr_array((cells.data, columns, starts), shape=(len(adjectives), int(seen.sum())))
            matrix.sum_duplicates()
            return ItemTable(matrix, names[seen].tolist())

        tables = zip(kind_names, in_parallel(table, range(len(kind_names))), strict=True)
        return cls(adjectives, {kind: found for kind, found in tables if found.items})

    @property
    def kinds(self) -> list[str]:
        return sorted(self._tables)

    @property
    def frequencies(self) -> np.ndarray:
        return self.table(kinds.USE).counts.sum(axis=1)

    def among(self, wanted: Collection[str]) -> list[str]:
        """The wanted kinds that are present. A name ending in a colon stands for all that begin with it."""
        return [kind for kind in self.kinds if kind in wanted or kind.partition(":")[0] + ":" in wanted]

    def without(self, left_out: Collection[str]) -> "CountMatrices":
        kept = self._tables.keys() - self.among(left_out)
        return CountMatrices(self.adjectives, {kind: self._tables[kind] for kind in kept})

    def pooling(self, kind: str, other: str) -> "CountMatrices":
        """With the counts of the `other` kind added to those of this one."""
        items = sorted({*self.table(kind).items, *self.table(other).items})
        pooled = ItemTable(self.over(kind, items) + self.over(other, items), items)
        return CountMatrices(self.adjectives, self._tables | {kind: pooled})

    def table(self, kind: str) -> ItemTable:
        """Counts over every item that any of the adjectives has; no columns if none has this kind."""
        if kind not in self._tables:
            return ItemTable(csr_array((len(self.adjectives), 0), dtype=np.int64), [])
        return self._tables[kind]

    def over(self, kind: str, columns: Sequence[str]) -> csr_array:
        """Adjectives x these items. Any other item is dropped."""
        counts, items = self.table(kind)
        places = positions_among(items, columns)[counts.indices]
        kept = np.flatnonzero(places >= 0)
        cells = counts.data[kept], places[kept], kept.searchsorted(counts.indptr).astype(np.int32)
        return csr_array(cells, shape=(len(self.adjectives), len(columns)))


def positions_among(names: Sequence[str], among: Sequence[str]) -> np.ndarray:
    """Where each name stands in `among`, or -1."""
    places = dict(zip(among, range(len(among)), strict=True))
    return np.array([places.get(name, -1) for name in names], np.int32)
