"""The fast parser's second step: finding the noun of an adjective that premodifies none.

A small recurrent network reads outwards from the adjective, first to the left and then to the right. At each
token it scores the token before as the noun, scores there being no noun, and says whether to read on.
"""

from collections.abc import Mapping

import numpy as np

from adjspark.compiled import kernel
from adjspark.extraction.first_layer import STEP, FirstLayer, add_product
from adjspark.extraction.tokens import BREAK, CASE, HYPHENATED
from adjspark.extraction.vocabulary import TokenizedText

LEFT, RIGHT = 25, 7  # tokens read
STATE = 64
HERE, NO_NOUN, READ_ON = range(3)
LEAST_TO_READ_ON = -3.0  # log-odds


def offsets(side: int) -> range:
    """In the order of reading, which begins one token to the other side."""
    return range(-1, RIGHT + 1) if side else range(1, -LEFT - 1, -1)


class SubjectFinder:
    def __init__(self, weights: Mapping[str, np.ndarray]) -> None:
        self._first = FirstLayer(weights["vectors"], weights["subject_first"])
        self._layers = tuple(weights[f"subject_{name}"] for name in ("shapes", "steps", "state", "last"))

    def __call__(self, tokenized: TokenizedText, positions: np.ndarray) -> np.ndarray:
        products, slots = self._first(tokenized.rows[:, None])
        return _find(positions, tokenized.rows, tokenized.tokens.shapes, products, slots, *self._layers)


@kernel
def _find(
    positions: np.ndarray,
    rows: np.ndarray,
    shapes: np.ndarray,
    products: np.ndarray,
    slots: np.ndarray,
    shape_products: np.ndarray,
    step_products: np.ndarray,
    recurrent: np.ndarray,
    last: np.ndarray,
) -> np.ndarray:
    found = np.zeros(len(positions), np.int64)
    state, sums, scores = (
        np.empty(STATE, np.float32),
        np.empty(2 * STATE, np.float32),
        np.empty(3, np.float32),
    )
    zero, one = np.float32(0), np.float32(1)
    for n, position in enumerate(positions):
        best = -np.inf
        for side in range(2):
            direction = 2 * side - 1
            state[:] = 0
            for step in range(2 + (RIGHT if side else LEFT)):
                i = position + direction * (step - 1)
                slot, shape = slots[i, 0], shapes[i] & (CASE | HYPHENATED)
                for j in range(2 * STATE):
                    sums[j] = np.float32(products[slot, j] + shape_products[shape, j]) * STEP
                    sums[j] += step_products[side, step, j]
                if step:
                    add_product(sums, state, recurrent)
                for j in range(STATE):
                    gate, new = min(max(sums[j], zero), one), min(max(sums[STATE + j], -one), one)
                    state[j] += gate * (new - state[j])
                if not step:
                    continue
                scores[:] = last[STATE]
                add_product(scores, state, last)
                if scores[NO_NOUN] > best:
                    best, found[n] = scores[NO_NOUN], 0
                if scores[HERE] > best and step > 2:
                    best, found[n] = scores[HERE], direction * (step - 2)
                if scores[READ_ON] < LEAST_TO_READ_ON or rows[i] == BREAK:
                    break
    return found
