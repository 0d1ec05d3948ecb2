"""Arrow columns as NumPy arrays, by their buffers: `to_numpy` and `pa.array` would import pandas."""

from itertools import accumulate

import numpy as np
import pyarrow as pa

from adjspark.evidence.schemas import NAME


def integers(column: pa.Array | pa.ChunkedArray) -> np.ndarray:
    array = column.combine_chunks() if isinstance(column, pa.ChunkedArray) and len(column) else column
    if not len(array):
        return np.zeros(0, np.int64)
    width = array.type.bit_width // 8
    return np.frombuffer(array.buffers()[1], f"i{width}", len(array), array.offset * width)


def codes(*columns: pa.ChunkedArray) -> tuple[list[np.ndarray], list[str]]:
    """Columns of names as places in one list, which is also returned."""
    chunks = [chunk for column in columns for chunk in column.chunks]
    if not chunks:
        return [np.zeros(0, np.int64) for _ in columns], []
    whole = pa.chunked_array(chunks, NAME).combine_chunks()
    ends = list(accumulate(map(len, columns)))
    return np.split(integers(whole.indices).astype(np.int64), ends[:-1]), whole.dictionary.to_pylist()


def taken(source: pa.Array | pa.RecordBatch, rows: np.ndarray) -> pa.Array | pa.RecordBatch:
    places = np.ascontiguousarray(rows, np.int64)
    return source.take(pa.Array.from_buffers(pa.int64(), len(places), [None, pa.py_buffer(places)]))
