"""All that the blend knows of each adjective: first from its own counts, then from those most like it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.sparse import csr_array, vstack

from adjspark.counts import kinds
from adjspark.counts.matrices import CountMatrices
from adjspark.model import links
from adjspark.model.grading import grading_counts
from adjspark.model.views import View
from adjspark.threads import in_parallel

OWN_VIEWS = (kinds.NOUN, kinds.WINDOW)  # also compared context by context


@dataclass
class Portraits:
    """Every array has a row for each adjective."""

    adjectives: list[str]
    arrays: dict[str, Any]

    def __len__(self) -> int:
        return len(self.adjectives)

    def __getitem__(self, name: str) -> Any:
        return self.arrays[name]

    def take(self, rows: Sequence[int] | np.ndarray) -> "Portraits":
        rows = np.asarray(rows, np.int64)
        return Portraits([self.adjectives[row] for row in rows], _Taken(self.arrays, rows))


class _Taken(dict[str, Any]):
    """Copies an array's rows only when it is asked for: most callers need few of them."""

    def __init__(self, arrays: dict[str, Any], rows: np.ndarray) -> None:
        self._arrays, self._rows = arrays, rows

    def __missing__(self, name: str) -> Any:
        return self.setdefault(name, self._arrays[name][self._rows])


def stacked(parts: Sequence[Portraits]) -> Portraits:
    """The last part must be whole, not a selection of rows."""
    if len(parts) == 1:
        return parts[0]
    arrays = {
        name: vstack([part[name] for part in parts], format="csr")
        if isinstance(array, csr_array)
        else np.concatenate([part[name] for part in parts])
        for name, array in parts[-1].arrays.items()
    }
    return Portraits([adjective for part in parts for adjective in part.adjectives], arrays)


def sketch(profiles: CountMatrices, views: list[View]) -> Portraits:
    """What an adjective's own counts say: a table for each view and link, and how it is graded."""
    arrays: dict[str, Any] = dict(in_parallel(lambda view: (view.kind, view.weigh(profiles)), views))
    for link in links.LINK_KINDS:
        arrays[link] = links.link_table(profiles, link)
        arrays[f"{link} total"] = links.row_totals(arrays[link])
    arrays |= {"code": links.codes_of(profiles.adjectives), "frequency": profiles.frequencies}
    return Portraits(profiles.adjectives, arrays | grading_counts(profiles))
