"""Columns of names as integer codes, so that adding up never compares strings row by row."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc


class Coded(NamedTuple):
    codes: np.ndarray  # int32, one per row
    names: pa.Array  # distinct and sorted, so codes compare as their names do


def numbers_of(array: pa.Array) -> np.ndarray:
    """`to_numpy` would import pandas, which takes longer than a whole look-up."""
    return np.from_dlpack(array)


def coded(column: pa.ChunkedArray) -> Coded:
    """One alphabetical code for a column whose chunks each have a dictionary of their own."""
    if not pa.types.is_dictionary(column.type):
        column = column.dictionary_encode()
    listed = pa.concat_arrays([pa.nulls(0, pa.string()), *(chunk.dictionary for chunk in column.chunks)])
    distinct = listed.dictionary_encode()
    alphabetical = pc.sort_indices(distinct.dictionary)
    order = numbers_of(alphabetical)
    ranks = np.empty(len(order), np.int32)
    ranks[order] = np.arange(len(order))
    recoding = ranks[numbers_of(distinct.indices)]
    codes = np.empty(len(column), np.int32)
    row = entry = 0
    for chunk in column.chunks:
        np.take(recoding[entry:], numbers_of(chunk.indices), out=codes[row : row + len(chunk)], mode="clip")
        row, entry = row + len(chunk), entry + len(chunk.dictionary)
    return Coded(codes, distinct.dictionary.take(alphabetical))


def without_unused_names(table: pa.Table) -> pa.Table:
    """The same rows, with dictionaries that hold only what those rows use. Do this before storing a slice."""
    columns = [
        pa.chunked_array(map(_used_names_only, column.chunks), column.type)
        if pa.types.is_dictionary(column.type)
        else column
        for column in table.columns
    ]
    return pa.table(columns, schema=table.schema)


def _used_names_only(chunk: pa.DictionaryArray) -> pa.DictionaryArray:
    codes = chunk.indices.to_numpy()
    is_used = np.zeros(len(chunk.dictionary), bool)
    is_used[codes] = True
    used = np.flatnonzero(is_used)
    recoding = np.empty(len(is_used), np.int32)
    recoding[used] = np.arange(len(used))
    return pa.DictionaryArray.from_arrays(recoding.take(codes), chunk.dictionary.take(used), safe=False)


def rows_of_kind(table: pa.Table, kind: str) -> pa.Table:
    return table.filter(is_named(table["kind"], kind))


def is_named(column: pa.ChunkedArray, name: str) -> pa.ChunkedArray:
    matches = [pc.equal(chunk.dictionary, name).take(chunk.indices) for chunk in column.chunks]
    return pa.chunked_array(matches, pa.bool_())
