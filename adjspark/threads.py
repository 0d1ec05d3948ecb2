"""Using the driver's cores without letting their number change any result."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from typing import Any, TypeVar

from threadpoolctl import threadpool_limits

Piece = TypeVar("Piece")
Answer = TypeVar("Answer")

THREADS = 4  # each holds a block of its own, so more would cost memory


def one_blas_thread() -> AbstractContextManager[Any]:
    """BLAS rounds differently when it divides a product among more threads."""
    return threadpool_limits(1)


def in_parallel(work: Callable[[Piece], Answer], pieces: Iterable[Piece]) -> list[Answer]:
    """NumPy, SciPy and Arrow release the interpreter's lock, and the pieces are the same on any machine."""
    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(work, pieces))
