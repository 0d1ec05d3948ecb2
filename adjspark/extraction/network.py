"""The fast parser: a small network that labels each possible adjective from the words around it.

The first layer is linear in each neighbour's vector, so its product is worked out once per word and
place, and labelling a token starts with a sum of table rows. Tokens are labelled one at a time, in a
fixed order of operations, so no label depends on what else is in the batch.
"""

from pathlib import Path

import numpy as np

from adjspark.compiled import inlined, kernel
from adjspark.extraction.annotation import NOT_ADJECTIVE
from adjspark.extraction.sentences import CANDIDATE
from adjspark.extraction.tokens import BREAK, CASE, HYPHENATED, NO_CASE
from adjspark.extraction.vocabulary import TokenizedText
from adjspark.options import PARSER_FOLDER

BEFORE, AFTER = 4, 7
WINDOW = BEFORE + 1 + AFTER
SHAPES = (CASE | HYPHENATED) + 1
FIRST_LAYER, SECOND_LAYER = 128, 64
LABELS = AFTER + 1 - NOT_ADJECTIVE
STEP = np.float32(1 / 256)  # the first layer's sums are whole numbers of this


class FastParser:
    def __init__(self, folder: Path = PARSER_FOLDER) -> None:
        with np.load(folder / "network.npz") as weights:
            self._vectors, self._first = weights["vectors"], weights["first"]
            self._shape_products = weights["shapes"]
            self._layers = tuple(weights[name] for name in ("second", "second_bias", "last", "last_bias"))
        # Filled as words are met: untouched rows cost no memory.
        self._products = np.empty((len(self._vectors), WINDOW, FIRST_LAYER), np.int16)
        self._is_filled = np.zeros(len(self._vectors), np.bool_)

    def __call__(self, tokenized: TokenizedText) -> np.ndarray:
        positions = candidates(tokenized)
        rows, shapes = windows(positions, tokenized.rows, tokenized.tokens.shapes)
        _fill_products(rows, self._vectors, self._first, self._products, self._is_filled)
        labels = np.full(len(tokenized.rows), NOT_ADJECTIVE, np.int8)
        sums = _first_layer(rows, shapes, self._products, self._shape_products)
        labels[positions] = _classify(sums, *self._layers) + NOT_ADJECTIVE
        return labels


def candidates(tokenized: TokenizedText) -> np.ndarray:
    return np.flatnonzero((tokenized.flags & CANDIDATE != 0) & ~tokenized.foreign)


@kernel
def windows(positions: np.ndarray, rows: np.ndarray, shapes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The rows and shapes around each position, seeing nothing past the edges of its paragraph."""
    window_rows = np.full((len(positions), WINDOW), BREAK, np.int32)
    window_shapes = np.full((len(positions), WINDOW), NO_CASE, np.uint8)
    for n, position in enumerate(positions):
        for step, stop in ((-1, -BEFORE - 1), (1, AFTER + 1)):
            for offset in range(0, stop, step):
                if rows[position + offset] == BREAK:
                    break
                window_rows[n, BEFORE + offset] = rows[position + offset]
                window_shapes[n, BEFORE + offset] = shapes[position + offset] & (CASE | HYPHENATED)
    return window_rows, window_shapes


@kernel
def _fill_products(
    rows: np.ndarray, vectors: np.ndarray, first: np.ndarray, products: np.ndarray, is_filled: np.ndarray
) -> None:
    total = np.empty(WINDOW * FIRST_LAYER, np.float32)
    for row in rows.ravel():
        if not is_filled[row]:
            is_filled[row] = True
            total[:] = 0
            for dimension in range(vectors.shape[1]):
                value, weights = np.float32(vectors[row, dimension]), first[dimension]
                for j in range(WINDOW * FIRST_LAYER):
                    total[j] += value * weights[j]
            product = products[row].ravel()
            for j in range(WINDOW * FIRST_LAYER):
                product[j] = np.int16(np.rint(total[j]))


@kernel
def _first_layer(
    rows: np.ndarray, shapes: np.ndarray, products: np.ndarray, shape_products: np.ndarray
) -> np.ndarray:
    """A loop of its own, with no branches, lets the processor fetch many table rows at once."""
    sums = np.zeros((len(rows), FIRST_LAYER), np.int16)
    for n in range(len(rows)):
        for place in range(WINDOW):
            row, shape = np.uint32(rows[n, place]), shapes[n, place]
            for j in range(FIRST_LAYER):
                sums[n, j] += products[row, place, j] + shape_products[shape, place, j]
    return sums


@inlined
def _units_on(units: np.ndarray, active: np.ndarray) -> int:
    """Most units are off, so listing the others first saves most of the next layer's work."""
    count = np.uint32(0)
    for j in range(len(units)):
        active[count] = j
        count += np.uint32(units[j] > 0)
    return int(count)


@kernel
def _classify(
    sums: np.ndarray, second: np.ndarray, second_bias: np.ndarray, last: np.ndarray, last_bias: np.ndarray
) -> np.ndarray:
    best, active = np.empty(len(sums), np.int8), np.empty(FIRST_LAYER, np.uint32)
    hidden, scores = np.empty(SECOND_LAYER, np.float32), np.empty(LABELS, np.float32)
    for n in range(len(sums)):
        for j in range(SECOND_LAYER):
            hidden[j] = second_bias[j]
        for k in range(_units_on(sums[n], active)):
            unit = active[k]
            value = np.float32(sums[n, unit]) * STEP
            for j in range(SECOND_LAYER):
                hidden[j] += value * second[unit, j]
        for j in range(LABELS):
            scores[j] = last_bias[j]
        for k in range(_units_on(hidden, active)):
            unit = active[k]
            for j in range(LABELS):
                scores[j] += hidden[unit] * last[unit, j]
        best[n] = scores.argmax()
    return best
