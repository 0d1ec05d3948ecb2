"""General knowledge of English adjectives, as arrays that ship. scripts/prior/build.py makes them."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np

from adjspark.model.preferences import SHIPPED, Preferences, load_preferences
from adjspark.model.rows import Rows

NO_PROPERTY = -1
PLAIN_ARRAYS = ("starts", "property_vectors", "relatedness", "is_ordered")


@dataclass
class PriorSenses(Rows):
    """A row for each sense that a word may have."""

    property: np.ndarray  # its number, or NO_PROPERTY
    share: np.ndarray  # of the word's uses in English at large
    membership: np.ndarray  # the probability that it is a degree of that property, and not just related to it
    is_labelled: np.ndarray  # or else predicted from dictionaries and encoders
    side: np.ndarray  # from -1, surely the lesser or unfavourable pole, to 1
    strength: np.ndarray  # from 1 to 9; the plain word of a pole has 4
    valence: np.ndarray  # from -1 to 1
    gradability: np.ndarray
    vector: np.ndarray  # senses x dimensions, int8; near for one property, whichever the side


@dataclass
class Prior:
    words: list[str]
    starts: np.ndarray  # word i has the senses from starts[i] up to starts[i + 1]
    senses: PriorSenses
    names: list[str]  # of the properties
    property_vectors: np.ndarray
    relatedness: np.ndarray  # properties x properties, in rows of unit length: how far one leads to the other
    is_ordered: np.ndarray  # False for a property such as colour
    preferences: Preferences

    def senses_of(self, adjectives: Sequence[str]) -> tuple[np.ndarray, PriorSenses]:
        """For each sense of these adjectives, its place among them. An unknown word has none."""
        spans = [self._spans.get(adjective, ()) for adjective in adjectives]
        owners = np.repeat(np.arange(len(spans)), list(map(len, spans)))
        return owners, self.senses.take([sense for span in spans for sense in span])

    def names_of(self, properties: np.ndarray) -> list[str]:
        """NO_PROPERTY has an empty name."""
        return np.array([*self.names, ""], object)[properties].tolist()

    @cached_property
    def _spans(self) -> dict[str, range]:
        starts = self.starts.tolist()
        return dict(zip(self.words, map(range, starts, starts[1:]), strict=True))

    def save(self, file: Path) -> None:
        parts: dict[str, Any] = {name: getattr(self, name) for name in ("words", "names", *PLAIN_ARRAYS)}
        parts |= vars(self.senses) | {
            each.name: getattr(self.preferences, each.name) for each in fields(Preferences)
        }
        np.savez_compressed(file, **{name: _as_array(part) for name, part in parts.items()})


@cache
def load_prior(path: Path = SHIPPED) -> Prior:
    with np.load(path) as stored:
        words, names = (stored[name].tobytes().decode().split("\n") for name in ("words", "names"))
        senses = PriorSenses(*(_widened(stored[field.name]) for field in fields(PriorSenses)))
        plain = {name: _widened(stored[name]) for name in PLAIN_ARRAYS}
    return Prior(words=words, senses=senses, names=names, preferences=load_preferences(path), **plain)


def _widened(array: np.ndarray) -> np.ndarray:
    return array.astype(np.float32) if array.dtype == np.float16 else array


def _as_array(part: list[str] | np.ndarray) -> Any:
    return np.frombuffer("\n".join(part).encode(), np.uint8) if isinstance(part, list) else part
