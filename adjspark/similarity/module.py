"""The interface of a similarity module."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

import numpy as np

from adjspark.errors import AdjsparkError
from adjspark.similarity.profiles import Profiles

ABSTAIN = np.nan


class Module(NamedTuple):
    """One source of evidence about which adjectives belong together.

    `similarity` returns a fresh symmetric array, adjectives x adjectives, of values in [0, 1],
    with ABSTAIN where the module has no opinion.
    """

    name: str
    similarity: Callable[[Profiles], np.ndarray]


def check_left_out(without: Collection[str], names: Sequence[str]) -> None:
    """Refuse an ablation of a module that the method does not have."""
    for name in without:
        if name not in names:
            raise AdjsparkError(f"There is no module {name!r} to leave out. Choose from: {', '.join(names)}.")
