"""The first layer of each of the fast parser's networks.

It is linear in each word's vector, so its product is worked out once per word and place, as whole numbers,
and a network starts with a sum of table rows.
"""

import math

import numpy as np

from adjspark.compiled import inlined, kernel

STEP = np.float32(1 / 256)  # the sums are whole numbers of this
CACHE_LINE = 64  # bytes


def aligned_empty(shape: tuple[int, ...], dtype: np.dtype) -> np.ndarray:
    """It starts at a cache line, so that no vector instruction has to read two of them."""
    size = math.prod(shape) * dtype.itemsize
    space = np.empty(size + CACHE_LINE, np.uint8)
    start = -space.ctypes.data % CACHE_LINE
    return space[start : start + size].view(dtype).reshape(shape)


class FirstLayer:
    def __init__(self, vectors: np.ndarray, weights: np.ndarray) -> None:
        """Of shapes words x width, and places x width x units."""
        self._vectors, self._weights = vectors, weights
        places, _, units = weights.shape
        # Filled as words are met: untouched rows cost no memory.
        self._products = aligned_empty((len(vectors) * places + 1, units), np.dtype(np.int16))
        self._slots = np.zeros((len(vectors), places), np.uint32)
        self._used = 1

    def __call__(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The products, and where each of these words (any number x places) has its own."""
        slots, self._used = _fill(rows, self._vectors, self._weights, self._products, self._slots, self._used)
        return self._products, slots


@inlined
def add_product(total: np.ndarray, vector: np.ndarray, weights: np.ndarray) -> None:
    """Four rows at a time, which saves most of the loading and storing of the total."""
    for i in range(0, len(vector), 4):
        a, b, c, d = vector[i], vector[i + 1], vector[i + 2], vector[i + 3]
        for j in range(len(total)):
            total[j] += (
                a * weights[i, j] + b * weights[i + 1, j] + c * weights[i + 2, j] + d * weights[i + 3, j]
            )


@kernel
def _fill(
    rows: np.ndarray,
    vectors: np.ndarray,
    weights: np.ndarray,
    products: np.ndarray,
    slots: np.ndarray,
    used: int,
) -> tuple[np.ndarray, int]:
    found, total = np.empty(rows.shape, np.uint32), np.empty(products.shape[1], np.float32)
    vector = np.empty(vectors.shape[1], np.float32)
    new, counts = np.empty(rows.shape[::-1], np.uint32), np.zeros(rows.shape[1], np.int64)
    for n in range(len(rows)):
        for place in range(rows.shape[1]):
            row = np.uint32(rows[n, place])
            if not slots[row, place]:
                slots[row, place], used = used, used + 1
                new[place, counts[place]] = row
                counts[place] += 1
            found[n, place] = slots[row, place]
    for place in range(rows.shape[1]):  # one place's weights fit the processor's nearest cache
        for row in new[place, : counts[place]]:
            for i in range(len(vector)):
                vector[i] = vectors[row, i]
            total[:] = 0
            add_product(total, vector, weights[place])
            product = products[slots[row, place]]
            for j in range(len(total)):
                product[j] = np.int16(np.rint(total[j]))
    return found, used
