"""What counts as a table of distances."""

import numpy as np
from numpy.typing import ArrayLike

from adjspark.errors import AdjsparkError

TIE = 1e-12  # values closer than this share of their range differ only by rounding, as 0.3 - 0.2 and 0.1 do
_SLACK = 1e-6  # single-precision arithmetic leaves a table this far from symmetric


def checked_distances(distances: ArrayLike, *, most: int, method: str) -> np.ndarray:
    """The distances as a square array of floats, or an error that says what is wrong with them."""
    try:
        table = np.ascontiguousarray(distances, dtype=float)
    except (TypeError, ValueError) as error:
        raise AdjsparkError("Distances must be a square table of numbers.") from error
    if not len(table):
        return np.zeros((0, 0))
    if table.shape != (len(table), len(table)):
        raise AdjsparkError(f"Distances must be a square table, not of shape {table.shape}.")
    check_size(len(table), most=most, method=method)
    if not np.isfinite(table).all():
        raise AdjsparkError("Some distances are missing or infinite. Give a number for every pair.")
    slack = _SLACK * table.max()
    if table.min() < -slack:
        raise AdjsparkError(f"Distances cannot be negative, but one is {table.min():g}.")
    for row, values in enumerate(table):
        if values[row] > slack:
            raise AdjsparkError(
                f"Item {row + 1} is at distance {values[row]:g} from itself. "
                "If these are similarities, give 1 - similarity."
            )
        other = int(np.abs(values - table[:, row]).argmax())
        if abs(values[other] - table[other, row]) > slack:
            raise AdjsparkError(
                f"Distances must be symmetric, but items {row + 1} and {other + 1} are "
                f"{values[other]:g} apart one way and {table[other, row]:g} the other."
            )
    return table


def check_size(size: int, *, most: int, method: str) -> None:
    if size > most:
        raise AdjsparkError(f"{method} takes at most {most:,} items, not {size:,}. Choose fewer.")
