"""Parquet: only the needed columns, of the rows that fall to a piece."""

import re
import tempfile
from collections.abc import Iterator
from typing import Any, BinaryIO

import pyarrow as pa
import pyarrow.parquet as pq

from adjspark.corpus.fields import Fields
from adjspark.corpus.log import Skip, invalid_bytes
from adjspark.corpus.shards import Piece
from adjspark.corpus.source import Source
from adjspark.document import Document
from adjspark.errors import AdjsparkError
from adjspark.escaping import without_secrets

_BATCH_ROWS = 256
_BUFFER_BYTES = 1 << 20
_LIST_ITEM = re.compile(r"\.list\.(element|item)")
_MAP_ENTRY = re.compile(r"\.key_value\..*")  # its keys are data, and not in the schema


def read_parquet(source: Source, fields: Fields) -> Iterator[Document | Skip]:
    if source.compressed:
        raise AdjsparkError(f"{source.path} is a Parquet file inside an archive. Decompress it first.")
    if source.file.seekable():
        yield from _read(source.file, source, fields)
        return
    with tempfile.TemporaryFile() as copy:  # its index is at its end
        copy.writelines(source.blocks())
        yield from _read(copy, source, fields)


def _read(data: BinaryIO, source: Source, fields: Fields) -> Iterator[Document | Skip]:
    name = source.piece.file_name
    try:
        file = pq.ParquetFile(data, buffer_size=_BUFFER_BYTES, pre_buffer=False)
        columns = _needed_columns(file, fields, source.path)
        for rows_before, batch in _batches(file, columns, source.piece):
            for row, record in enumerate(_records(batch), rows_before + 1):
                yield from (
                    [invalid_bytes(row)] if record is None else fields.documents(record, row, f"{name}#{row}")
                )
    except (pa.ArrowException, OSError) as error:
        why = without_secrets(str(error))
        raise AdjsparkError(
            f"{source.path} is truncated, damaged or not Parquet ({why}). Fetch it again."
        ) from error


def _batches(file: pq.ParquetFile, columns: list[str], piece: Piece) -> Iterator[tuple[int, pa.RecordBatch]]:
    """A byte range stands for the same share of the rows, since many files are one huge row group."""
    rows, size = file.metadata.num_rows, max(piece.file_size, 1)
    first = rows * piece.start // size
    stop = rows if piece.end is None else rows * piece.end // size
    group_stop = 0
    for group in range(file.num_row_groups):
        row, group_stop = group_stop, group_stop + file.metadata.row_group(group).num_rows
        if max(row, first) >= min(group_stop, stop):
            continue
        for batch in file.iter_batches(_BATCH_ROWS, [group], columns, use_threads=False):
            if row + len(batch) > first:
                yield max(row, first), batch[max(first - row, 0) : stop - row]
            row += len(batch)
            if row >= stop:
                return


def _needed_columns(file: pq.ParquetFile, fields: Fields, path: str) -> list[str]:
    paths = [file.schema.column(index).path for index in range(len(file.schema))]
    names = {leaf: _MAP_ENTRY.sub("", _LIST_ITEM.sub("", leaf)) for leaf in paths}
    needed = []
    for field in (*fields.required, fields.id):
        leaves = [leaf for leaf, name in names.items() if _may_hold(leaf, name, field)]
        if not leaves and field in fields.required:
            raise fields.absent_error(path, field, names.values())
        needed += leaves
    # The schema has them, even if every value is null.
    fields.unseen = [name for name in fields.unseen if "*" in name]
    return list(dict.fromkeys(needed))


def _may_hold(leaf: str, name: str, field: str) -> bool:
    name, field = f"{name.strip()}.".lower(), f"{field.strip()}.".lower().partition("*")[0]
    return name.startswith(field) or (field.startswith(name) and bool(_MAP_ENTRY.search(leaf)))


def _records(batch: pa.RecordBatch) -> list[dict[str, Any] | None]:
    """None stands for a row that is not valid UTF-8."""
    try:
        # Impala and old versions of Spark store strings as plain bytes.
        return [
            {name: value.decode() if isinstance(value, bytes) else value for name, value in record.items()}
            for record in batch.to_pylist()
        ]
    except UnicodeDecodeError:
        if len(batch) == 1:
            return [None]
        return [record for row in range(len(batch)) for record in _records(batch.slice(row, 1))]
