"""Arrow columns as NumPy arrays, and names as integer codes, so that no strings are compared row by row.

Nothing here calls `to_numpy` or `pa.array`, which import pandas: that takes longer than a whole look-up.
"""

from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from adjspark.counts.schemas import NAME


class Coded(NamedTuple):
    codes: np.ndarray  # int32, one per row
    names: pa.Array  # distinct and sorted, so codes compare as their names do


def integers(column: pa.Array | pa.ChunkedArray) -> np.ndarray:
    chunks = column.chunks if isinstance(column, pa.ChunkedArray) else [column]
    parts = [np.from_dlpack(chunk) for chunk in chunks if len(chunk)]
    return parts[0] if len(parts) == 1 else np.concatenate(parts or [np.zeros(0, np.int64)])


def coded(column: pa.ChunkedArray) -> Coded:
    """One alphabetical code for a column whose chunks each have a dictionary of their own."""
    if not pa.types.is_dictionary(column.type):
        column = column.dictionary_encode()
    listed = pa.concat_arrays(
        [pa.nulls(0, column.type.value_type), *(chunk.dictionary for chunk in column.chunks)]
    )
    distinct = listed.dictionary_encode()
    alphabetical = pc.sort_indices(distinct.dictionary)
    order = integers(alphabetical)
    ranks = np.empty(len(order), np.int32)
    ranks[order] = np.arange(len(order))
    recoding = ranks[integers(distinct.indices)]
    codes = np.empty(len(column), np.int32)
    row = entry = 0
    for chunk in column.chunks:
        np.take(recoding[entry:], integers(chunk.indices), out=codes[row : row + len(chunk)], mode="clip")
        row, entry = row + len(chunk), entry + len(chunk.dictionary)
    return Coded(codes, distinct.dictionary.take(alphabetical))


def coded_together(*columns: pa.ChunkedArray) -> tuple[list[np.ndarray], pa.Array]:
    """Each column's codes, and the names that they share."""
    codes, names = coded(pa.chunked_array([chunk for column in columns for chunk in column.chunks], NAME))
    return np.split(codes.astype(np.int64), list(accumulate(map(len, columns)))[:-1]), names


def strings(column: pa.ChunkedArray) -> list[str]:
    """As `to_pylist`, which is slow for a column of names."""
    return column.cast(pa.string()).to_pylist()


def by_name(table: pa.Table, column: str = "frequency") -> dict[str, int]:
    """Of a table whose first column holds distinct names."""
    return dict(zip(strings(table.column(0)), table[column].to_pylist(), strict=True))


def named(codes: np.ndarray, names: pa.Array) -> pa.DictionaryArray:
    """A column whose dictionary holds only the names that it uses."""
    is_used = np.zeros(len(names), bool)
    is_used[codes] = True
    recoding = is_used.cumsum(dtype=np.int32) - 1
    used = taken(names, np.flatnonzero(is_used))
    return pa.DictionaryArray.from_arrays(column_of(recoding.take(codes), np.int32), used, safe=False)


def without_unused_names(table: pa.Table) -> pa.Table:
    """The same rows, with dictionaries that hold only what those rows use. Do this before storing a slice."""
    columns = [
        pa.chunked_array([named(integers(c.indices), c.dictionary) for c in column.chunks], column.type)
        if pa.types.is_dictionary(column.type)
        else column
        for column in table.columns
    ]
    return pa.table(columns, schema=table.schema)


def rows_of_kind(table: pa.Table, kind: str) -> pa.Table:
    return table.filter(is_named(table["kind"], kind))


def is_named(column: pa.ChunkedArray, name: str) -> pa.ChunkedArray:
    matches = [pc.equal(chunk.dictionary, name).take(chunk.indices) for chunk in column.chunks]
    return pa.chunked_array(matches, pa.bool_())


def column_of(numbers: np.ndarray, dtype: type = np.int64) -> pa.Array:
    values: np.ndarray = np.ascontiguousarray(numbers, dtype)
    return pa.Array.from_buffers(pa.from_numpy_dtype(dtype), len(values), [None, pa.py_buffer(values)])


def taken(source: pa.Array | pa.RecordBatch, rows: np.ndarray) -> pa.Array | pa.RecordBatch:
    return source.take(column_of(rows))


def is_among(column: pa.DictionaryArray, is_wanted: Callable[[str], bool]) -> np.ndarray:
    """Asks once for each name, not once for each row."""
    return np.array(list(map(is_wanted, column.dictionary.to_pylist())), bool).take(integers(column.indices))
