"""The table of mentions: two Parquet files for each shard, read without the rows of its repeats."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from adjspark.counts.columns import column_of, integers, taken
from adjspark.counts.schemas import MENTIONS, NAME, PASSAGES, mentions_schema
from adjspark.store.parts import parquet_in
from adjspark.store.shards import StoredShards, corrections_among

ENCODINGS = {
    **dict.fromkeys(("document", "paragraph", "passage"), "DELTA_BINARY_PACKED"),
    "start": "BYTE_STREAM_SPLIT",
}
Test = Callable[[pa.RecordBatch], np.ndarray]  # says which rows are wanted


@contextmanager
def writing_mentions(
    shards: StoredShards, key: str, fields: Sequence[str]
) -> Iterator[tuple[Callable[[list[pa.Array]], None], Callable[[pa.Table], None]]]:
    """For the columns of a block of mentions, and for passages. Each call writes one row group."""
    schema = mentions_schema(fields)
    options = {"compression": "zstd", "compression_level": 1, "write_statistics": False, "store_schema": False}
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
    keys: Sequence[str]  # of the shards, and then of their corrections

    def scan(self, columns: Sequence[str], tests: Mapping[tuple[str, ...], Test]) -> Iterator[pa.RecordBatch]:
        """A block at a time, in the corpus's order, with a column `shard`: a place among the keys.

        Each test is given the columns that name it. The rest of a block is read only if some rows pass.
        """
        corrections = corrections_among(self.keys)
        for number, key in enumerate(self.keys[: len(self.keys) - len(corrections)]):
            own = {**tests, ("paragraph",): self._counted(corrections[key])} if key in corrections else tests
            with self.shards.file(key, "mentions").reading() as file:
                names = {*columns, *(name for needed in own for name in needed)}
                coded = [name for name in names if name not in MENTIONS.names or MENTIONS.field(name).type == NAME]
                part = parquet_in(file, coded)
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

    def _counted(self, correction: str) -> Test:
        repeats = integers(pa.concat_tables(self.shards.read(correction, "repeats"))["row"])
        return lambda block: ~np.isin(integers(block["paragraph"]), repeats)


def _passing(
    part: pq.ParquetFile, group: int, columns: Sequence[str], tests: Mapping[tuple[str, ...], Test]
) -> pa.RecordBatch | None:
    read: dict[str, pa.Array] = {}
    rows = np.arange(part.metadata.row_group(group).num_rows)

    def of_rows(names: Sequence[str]) -> pa.RecordBatch:
        for name in set(names) - read.keys():
            leaf = part.schema.names.index(name)  # by name, a field with dots would be taken for a path
            read[name] = part.reader.read_row_group(group, [leaf], use_threads=False)[0].combine_chunks()
        return taken(pa.record_batch({name: read[name] for name in names}), rows)

    for names, test in tests.items():
        if not len(rows := rows[test(of_rows(names))]):
            return None
    return of_rows(columns)
