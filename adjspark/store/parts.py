"""A Parquet part sorted by a word, from which a few words' rows are read without touching the rest."""

import zlib
from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping
from typing import IO

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from adjspark.counts.columns import is_among, taken, without_unused_names
from adjspark.store.paths import StoragePath

NAME_COLUMNS = ("kind", "adjective", "item", "noun")


def part_of(word: str, parts: int) -> int:
    return zlib.crc32(word.encode(errors="replace")) % parts


def write_part(place: StoragePath, table: pa.Table, *, sorted_by: str, rows_per_group: int) -> None:
    with (
        place.writing() as file,
        pq.ParquetWriter(
            file,
            table.schema,
            compression="zstd",
            use_dictionary=[name for name in table.column_names if name in (*NAME_COLUMNS, "count")],
            dictionary_pagesize_limit=2**24,
            write_statistics=[sorted_by],
            store_schema=False,  # so that every reader sees plain strings
        ) as writer,
    ):
        for start in range(0, table.num_rows, rows_per_group):
            writer.write_table(without_unused_names(table.slice(start, rows_per_group)))


def parquet_in(file: IO[bytes], dictionaries: list[str] | None = None) -> pq.ParquetFile:
    """Reading ahead would leave Python buffers with Arrow's threads, which can abort the process at exit."""
    return pq.ParquetFile(file, read_dictionary=dictionaries, pre_buffer=False)


def read_part(
    place: StoragePath, schema: pa.Schema, *, sorted_by: str, wanted: Mapping[str, Collection[str]]
) -> Iterator[pa.RecordBatch]:
    """The rows whose value in each `wanted` column is among those given, a row group at a time."""
    words = sorted(wanted[sorted_by]) if sorted_by in wanted else None
    with place.reading() as file:
        part = parquet_in(file, [name for name in schema.names if name in NAME_COLUMNS])
        for number in range(part.num_row_groups):
            span = part.metadata.row_group(number).column(schema.names.index(sorted_by)).statistics
            if words is None or _spans_any(span, words):
                for batch in part.read_row_group(number, use_threads=False).to_batches():
                    yield from matching(batch, wanted)


def _spans_any(span: pq.Statistics, words: list[str]) -> bool:
    if span is None or not span.has_min_max:
        return True
    first = bisect_left(words, span.min)
    return first < len(words) and words[first] <= span.max


def matching(batch: pa.RecordBatch, wanted: Mapping[str, Collection[str]]) -> list[pa.RecordBatch]:
    keep = np.ones(batch.num_rows, bool)
    for name, values in wanted.items():
        keep &= is_among(batch[name], values.__contains__)
    if keep.all():
        return [batch]
    return without_unused_names(pa.Table.from_batches([taken(batch, np.flatnonzero(keep))])).to_batches()
