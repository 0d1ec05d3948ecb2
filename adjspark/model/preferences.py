"""Selectional preferences: which nouns each sense of an adjective is said of, in English at large.

They are a part of the prior that look-ups read by itself, so this needs only NumPy.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np

SHIPPED = Path(__file__).with_name("prior.npz")


@dataclass
class Preferences:
    """The product of a sense's vector and a noun's is their pointwise mutual information (PMI)."""

    nouns: list[str]
    noun_table: np.ndarray  # int8; the last row, of zeros, stands for any other noun
    sense_keys: list[str]  # "hard:difficulty", or ":difficulty" for any adjective with that property
    sense_table: np.ndarray  # likewise ends in zeros

    def of_nouns(self, nouns: Iterable[str | None]) -> np.ndarray:
        """A compound goes by its last word."""
        rows = self._noun_rows
        return self.noun_table[[rows.get((noun or "").rpartition(" ")[2], -1) for noun in nouns]].astype("f4")

    def of_senses(self, senses: Iterable[tuple[str, str]]) -> np.ndarray:
        """For pairs of an adjective and the name of a property."""
        rows = self._sense_rows
        found = [rows.get(f"{adjective}:{name}", rows.get(f":{name}", -1)) for adjective, name in senses]
        return self.sense_table[found].astype("f4")

    @cached_property
    def _noun_rows(self) -> dict[str, int]:
        return dict(zip(self.nouns, range(len(self.nouns)), strict=True))

    @cached_property
    def _sense_rows(self) -> dict[str, int]:
        return dict(zip(self.sense_keys, range(len(self.sense_keys)), strict=True))


def lift(pmi: np.ndarray) -> np.ndarray:
    """How much likelier a noun is with a sense than at large. Half of any sense's nouns are not typical."""
    return (1 + np.exp(pmi)) / 2


@cache
def load_preferences(path: Path = SHIPPED) -> Preferences:
    with np.load(path) as stored:
        nouns, keys = (stored[name].tobytes().decode().split("\n") for name in ("nouns", "sense_keys"))
        return Preferences(nouns, stored["noun_table"], keys, stored["sense_table"])
