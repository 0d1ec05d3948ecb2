"""Dataclasses whose fields all have the same rows."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, Self

import numpy as np


@dataclass
class Rows:
    """A field is an array, a sparse table, a list of words or another such class."""

    def __len__(self) -> int:
        return len(getattr(self, fields(self)[0].name))

    def take(self, rows: Sequence[int] | np.ndarray) -> Self:
        places = np.asarray(rows, np.int64)
        return type(self)(*(_taken(getattr(self, field.name), places) for field in fields(self)))

    @classmethod
    def concatenate(cls, parts: Sequence[Self]) -> Self:
        return cls(*(_joined([getattr(part, field.name) for part in parts]) for field in fields(cls)))


def _taken(column: Any, rows: np.ndarray) -> Any:
    if isinstance(column, list):
        return [column[row] for row in rows.tolist()]
    return column.take(rows) if isinstance(column, Rows) else column[rows]


def _joined(parts: list[Any]) -> Any:
    from scipy.sparse import csr_array, vstack  # slow to import, and look-ups join nothing

    if isinstance(parts[0], list):
        return [word for part in parts for word in part]
    if isinstance(parts[0], Rows):
        return parts[0].concatenate(parts)
    return vstack(parts, format="csr") if isinstance(parts[0], csr_array) else np.concatenate(parts)
