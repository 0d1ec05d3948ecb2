"""The table of mentions: two Parquet files for each shard, read without the rows of its repeats."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from adjspark.counts.columns import column_of, integers, taken
from adjspark.counts.schemas import NAME, PASSAGES, mentions_schema
from adjspark.store.parts import parquet_in
from adjspark.store.shards import StoredShards, deductions_among

ENCODINGS = {
    **dict.fromkeys(("document", "paragraph", "passage"), "DELTA_BINARY_PACKED"),
    "start": "BYTE_STREAM_SPLIT",
}
Test = Callable[[Callable[[str], pa.Array]], np.ndarray]  # given a reader of columns, says which rows pass


@contextmanager
def writing_mentions(
    shards: StoredShards, key: str, fields: Sequence[str]
) -> Iterator[tuple[Callable[[list[pa.Array]], None], Callable[[pa.Table], None]]]:
    """For the columns of a block of mentions, and for passages. Each call writes one row group."""
    schema = mentions_schema(fields)
    options = {
        "compression": "zstd",
        "compression_level": 1,
        "write_statistics": False,
        "store_schema": False,
    }
    with (
        shards.file(key, "mentions").writing() as first,
        shards.file(key, "passages").writing() as second,
        pq.ParquetWriter(
            first,
            schema,
            use_dictionary=[name for name in schema.names if name not in ENCODINGS],
            column_encoding=ENCODINGS,
            dictionary_pagesize_limit=2**24,
            **options,
        ) as mentions,
        pq.ParquetWriter(
            second,
            PASSAGES,
            use_dictionary=["document"],
            column_encoding={"text": "DELTA_LENGTH_BYTE_ARRAY"},
            **options,
        ) as passages,
    ):
        yield (
            lambda columns: mentions.write_table(pa.table(columns, schema=schema), len(columns[0])),
            passages.write_table,
        )


@dataclass(frozen=True)
class MentionTable:
    shards: StoredShards
    keys: Sequence[str]  # of the shards, and then of their deductions
    fields: Sequence[str]

    def scan(self, columns: Sequence[str], tests: Sequence[Test] = ()) -> Iterator[pa.RecordBatch]:
        """A block at a time, in the corpus's order, with a column `shard`: a place among the keys.

        A block's column is read only when a test asks for it, or when some rows have passed them all.
        """
        deductions = deductions_among(self.keys)
        for number, key in enumerate(self.keys[: len(self.keys) - len(deductions)]):
            own = [*tests, self._counted(deductions[key])] if key in deductions else tests
            with self.shards.file(key, "mentions").reading() as file:
                part = parquet_in(
                    file, [column.name for column in mentions_schema(self.fields) if column.type == NAME]
                )
                for group in range(part.num_row_groups):
                    if block := _passing(part, group, columns, own):
                        yield block.append_column("shard", column_of(np.full(len(block), number)))

    def passages(self, shard: int, rows: np.ndarray) -> Iterator[tuple[str, str]]:
        """The document's id and the text of each of these rows, which ascend."""
        with self.shards.file(self.keys[shard], "passages").reading() as file:
            part = parquet_in(file)
            edges = np.cumsum([0, *(part.metadata.row_group(n).num_rows for n in range(part.num_row_groups))])
            for group, wanted in enumerate(np.split(rows, np.searchsorted(rows, edges[1:-1]))):
                if len(wanted):
                    found = taken(part.read_row_group(group, use_threads=False), wanted - edges[group])
                    yield from zip(found["document"].to_pylist(), found["text"].to_pylist(), strict=True)

    def _counted(self, deduction: str) -> Test:
        repeats = integers(pa.concat_tables(self.shards.read(deduction, "repeats"))["row"])
        return lambda read: ~np.isin(integers(read("paragraph")), repeats)


def _passing(
    part: pq.ParquetFile, group: int, columns: Sequence[str], tests: Sequence[Test]
) -> pa.RecordBatch | None:
    @cache
    def read(name: str) -> pa.Array:
        return part.read_row_group(group, [name], use_threads=False)[name].combine_chunks()

    is_wanted = np.ones(part.metadata.row_group(group).num_rows, bool)
    for test in tests:
        is_wanted &= test(read)
        if not is_wanted.any():
            return None
    return taken(pa.record_batch({name: read(name) for name in columns}), np.flatnonzero(is_wanted))
