"""Cutting tables into loads of bounded size, and a load into buckets."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

import numpy as np
import pyarrow as pa

Table = TypeVar("Table", pa.Table, np.ndarray)


def loads(tables: Iterable[Table], most_bytes: int) -> Iterator[list[Table]]:
    """The last may be empty."""
    load, size = [], 0
    for table in tables:
        load.append(table)
        size += table.nbytes
        if size >= most_bytes:
            yield load
            load, size = [], 0
    yield load


def rows_by_bucket(bucket_of_row: np.ndarray, buckets: int) -> list[np.ndarray]:
    ends = np.bincount(bucket_of_row, minlength=buckets).cumsum()
    return np.split(np.argsort(bucket_of_row, kind="stable"), ends[:-1])
