"""The few hundred directions in which adjectives' contexts differ most."""

import numpy as np
from scipy.sparse import csr_array

OVERSAMPLING = 20


def principal_axes(table: csr_array, count: int) -> tuple[np.ndarray, np.ndarray]:
    """The leading right singular vectors (columns x count) and values, by seeded subspace iteration."""
    rows = table.shape[0]
    basis = np.random.default_rng(0).standard_normal((rows, min(count + OVERSAMPLING, rows)), np.float32)
    for _ in range(2):
        basis = np.linalg.qr(table @ (table.T @ basis))[0]
    image = table.T @ basis
    squares, rotation = np.linalg.eigh((image.T @ image).astype(float))
    kept = np.flatnonzero(squares > 1e-5 * squares[-1])[::-1][:count]
    values = np.sqrt(squares[kept])
    return image @ (rotation[:, kept] / values).astype(np.float32), values.astype(np.float32)


def discounting(differences: np.ndarray, caution: float = 2.0) -> np.ndarray:
    """A matrix that shrinks the directions in which these pairs differ. Few pairs change little."""
    size = differences.shape[1]
    spread = (differences.T @ differences).astype(float)
    spread *= size / (np.trace(spread) + 1e-9) * min(1.0, len(differences) / size)
    values, directions = np.linalg.eigh(spread)
    return ((directions / np.sqrt(values + caution)) @ directions.T).astype(np.float32)
