"""The fast parser: small networks that label each possible adjective from the words around it.

A tiny one first rules out most of the words. Tokens are labelled one at a time, in a fixed order of
operations, so no label depends on what else is in the batch.
"""

from functools import partial
from pathlib import Path

import numpy as np

from adjspark.compiled import inlined, kernel
from adjspark.extraction.annotation import NOT_ADJECTIVE, Parse
from adjspark.extraction.first_layer import STEP, FirstLayer, aligned_empty
from adjspark.extraction.sentences import CANDIDATE
from adjspark.extraction.subjects import SubjectFinder
from adjspark.extraction.tokens import BREAK, CASE, HYPHENATED, NO_CASE
from adjspark.extraction.vocabulary import TokenizedText
from adjspark.options import PARSER_FOLDER

BEFORE, AFTER = 5, 7
WINDOW = BEFORE + 1 + AFTER
SHAPES = (CASE | HYPHENATED) + 1
FIRST_LAYER, SECOND_LAYER = 128, 64
LABELS = AFTER + 1 - NOT_ADJECTIVE
FILTER_REACH, FILTER_LAYER = 2, 16
FILTER_WINDOW = 2 * FILTER_REACH + 1


class FastParser:
    def __init__(self, folder: Path = PARSER_FOLDER) -> None:
        with np.load(folder / "network.npz") as stored:
            self._weights = weights = dict(stored)
        for name, array in weights.items():
            weights[name] = aligned_empty(array.shape, array.dtype)
            weights[name][:] = array
        self._first, self._filter = (
            FirstLayer(weights["vectors"], weights[name]) for name in ("first", "filter_first")
        )
        self._layers = tuple(weights[name] for name in ("second", "second_bias", "last", "last_bias"))
        self._subjects = SubjectFinder(weights)

    def __call__(self, tokenized: TokenizedText) -> Parse:
        weights, rows, shapes = self._weights, tokenized.rows, tokenized.tokens.shapes
        positions = candidates(tokenized)
        products, slots = self._filter(rows[:, None])
        positions = positions[
            _may_be_adjectives(
                positions, rows, shapes, products, slots, weights["filter_shapes"], weights["filter_last"]
            )
        ]
        rows, shapes = windows(positions, rows, shapes, BEFORE, AFTER)
        sums = _first_layer(*self._first(rows), shapes, weights["shapes"])
        labels = np.full(len(tokenized.rows), NOT_ADJECTIVE, np.int8)
        labels[positions] = _classify(sums, *self._layers) + NOT_ADJECTIVE
        return Parse(labels, partial(self._subjects, tokenized))


def candidates(tokenized: TokenizedText) -> np.ndarray:
    return np.flatnonzero((tokenized.flags & CANDIDATE != 0) & ~tokenized.foreign)


@kernel
def windows(
    positions: np.ndarray, rows: np.ndarray, shapes: np.ndarray, before: int, after: int
) -> tuple[np.ndarray, np.ndarray]:
    """The rows and shapes around each position, seeing nothing past the edges of its paragraph."""
    window_rows = np.full((len(positions), before + 1 + after), BREAK, np.int32)
    window_shapes = np.full(window_rows.shape, NO_CASE, np.uint8)
    for n, position in enumerate(positions):
        for step, stop in ((-1, -before - 1), (1, after + 1)):
            for offset in range(0, stop, step):
                if rows[position + offset] == BREAK:
                    break
                window_rows[n, before + offset] = rows[position + offset]
                window_shapes[n, before + offset] = shapes[position + offset] & (CASE | HYPHENATED)
    return window_rows, window_shapes


@kernel
def _may_be_adjectives(
    positions: np.ndarray,
    rows: np.ndarray,
    shapes: np.ndarray,
    products: np.ndarray,
    slots: np.ndarray,
    shape_products: np.ndarray,
    last: np.ndarray,
) -> np.ndarray:
    """A word's products for all the places stand side by side."""
    passed, sums = np.empty(len(positions), np.bool_), np.empty(FILTER_LAYER, np.int32)
    for n, position in enumerate(positions):
        sums[:] = 0
        for place in range(FILTER_WINDOW):
            offset = place - FILTER_REACH
            nearer = position + np.sign(offset)
            i = nearer if rows[nearer] == BREAK else position + offset
            slot, shape = slots[i, 0], shapes[i] & (CASE | HYPHENATED)
            for j in range(FILTER_LAYER):
                sums[j] += products[slot, place * FILTER_LAYER + j] + shape_products[shape, place, j]
        score = last[FILTER_LAYER]
        for j in range(FILTER_LAYER):
            score += max(sums[j], 0) * last[j]
        passed[n] = score > 0
    return passed


@kernel
def _first_layer(
    products: np.ndarray, slots: np.ndarray, shapes: np.ndarray, shape_products: np.ndarray
) -> np.ndarray:
    """A loop of its own, with no branches, lets the processor fetch many table rows at once."""
    sums = np.zeros((len(slots), FIRST_LAYER), np.int16)
    for n in range(len(slots)):
        for place in range(WINDOW):
            slot, shape = slots[n, place], shapes[n, place]
            for j in range(FIRST_LAYER):
                sums[n, j] += products[slot, j] + shape_products[shape, place, j]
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
