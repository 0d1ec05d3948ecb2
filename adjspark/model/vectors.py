"""Row-wise operations that the model's parts share."""

import numpy as np
from scipy.sparse import csr_array

BLOCK = 500  # rows compared at a time, which bounds memory


def blocks_of(count: int) -> list[np.ndarray]:
    return [np.arange(start, min(start + BLOCK, count)) for start in range(0, count, BLOCK)]


def scaled_rows(table: csr_array, factors: np.ndarray) -> csr_array:
    values = table.data * np.repeat(factors, np.diff(table.indptr))
    return csr_array((values, table.indices, table.indptr), shape=table.shape)


def unit_rows(vectors: np.ndarray) -> np.ndarray:
    """A row of zeros stays one."""
    return vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + np.float32(1e-9))


def largest(similarities: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Each row's `count` greatest values and their columns, greatest first."""
    count = min(count, similarities.shape[1])
    columns = np.argpartition(similarities, -count, axis=1)[:, -count:]
    values = np.take_along_axis(similarities, columns, axis=1)
    order = np.argsort(-values, axis=1, kind="stable")
    return np.take_along_axis(values, order, axis=1), np.take_along_axis(columns, order, axis=1)


def largest_cells(table: csr_array, count: int) -> csr_array:
    """The table with only each row's `count` greatest cells. Of equals, the first are kept."""
    cells = table.sorted_indices().tocoo()
    order = np.lexsort((-cells.data, cells.row))
    kept = order[np.arange(len(order)) - table.indptr[cells.row] < count]
    return csr_array((cells.data[kept], (cells.row[kept], cells.col[kept])), shape=table.shape)


def sparse_rows(values: np.ndarray, columns: np.ndarray, width: int) -> csr_array:
    """Rows that each have the same number of cells."""
    starts = np.arange(len(values) + 1) * values.shape[1]
    return csr_array((values.ravel(), columns.ravel(), starts), shape=(len(values), width))
