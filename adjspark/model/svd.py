"""The few hundred directions in which adjectives' contexts differ most."""

import numpy as np
from scipy.sparse import csr_array

from adjspark.compiled import kernel
from adjspark.threads import in_parallel

OVERSAMPLING = 30
STRIP = 64  # columns multiplied at a time, so that they stay in the processor's cache


def times(table: csr_array, dense: np.ndarray) -> np.ndarray:
    """table @ dense, several times faster than SciPy's."""
    padded = np.pad(dense.astype(np.float32, copy=False), ((0, 0), (0, -dense.shape[1] % STRIP)))
    product = np.zeros((table.shape[0], padded.shape[1]), np.float32)
    cells = table.data, table.indices.astype(np.uint32), table.indptr.astype(np.int64)

    def multiply(start: int) -> None:
        product[:, start : start + STRIP] = _times_strip(*cells, padded[:, start : start + STRIP].copy())

    in_parallel(multiply, range(0, padded.shape[1], STRIP))
    return product[:, : dense.shape[1]]


@kernel
def _times_strip(
    values: np.ndarray, columns: np.ndarray, starts: np.ndarray, strip: np.ndarray
) -> np.ndarray:
    product = np.zeros((len(starts) - 1, STRIP), np.float32)
    for row in range(len(starts) - 1):
        for cell in range(starts[row], starts[row + 1]):
            value, column = values[cell], columns[cell]
            for j in range(STRIP):
                product[row, j] += value * strip[column, j]
    return product


def principal_axes(table: csr_array, count: int) -> tuple[np.ndarray, np.ndarray]:
    """The leading right singular vectors (columns x count) and values, by seeded subspace iteration."""
    rows, transposed = table.shape[0], table.T.tocsr()
    basis = np.random.default_rng(0).standard_normal((rows, min(count + OVERSAMPLING, rows)), np.float32)
    for _ in range(2):
        basis = np.linalg.qr(times(table, times(transposed, basis)))[0]
    image = times(transposed, basis)
    squares, rotation = np.linalg.eigh((image.T @ image).astype(float))
    kept = np.flatnonzero(squares > 1e-5 * squares[-1])[::-1][:count]
    values = np.sqrt(squares[kept])
    return image @ (rotation[:, kept] / values).astype(np.float32), values.astype(np.float32)
