"""General knowledge of English adjectives, as arrays that ship. scripts/prior/build.py makes them."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from adjspark.model.rows import Rows

SHIPPED = Path(__file__).with_name("prior.npz")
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
    nouns: list[str]
    noun_fit: csr_array  # nouns x properties: how typical it is to say the property of the noun

    def senses_of(self, adjectives: Sequence[str]) -> tuple[np.ndarray, PriorSenses]:
        """For each sense of these adjectives, its place among them. An unknown word has none."""
        spans = [self._spans.get(adjective, ()) for adjective in adjectives]
        owners = np.repeat(np.arange(len(spans)), list(map(len, spans)))
        return owners, self.senses.take([sense for span in spans for sense in span])

    @cached_property
    def _spans(self) -> dict[str, range]:
        starts = self.starts.tolist()
        return dict(zip(self.words, map(range, starts, starts[1:]), strict=True))

    def save(self, file: Path) -> None:
        texts: dict[str, Any] = {name: _encoded(getattr(self, name)) for name in ("words", "names", "nouns")}
        fit = {f"fit_{part}": getattr(self.noun_fit, part) for part in ("data", "indices", "indptr")}
        arrays = {name: getattr(self, name) for name in PLAIN_ARRAYS}
        np.savez_compressed(file, **texts, **fit, **arrays, **vars(self.senses))


@cache
def load_prior(path: Path = SHIPPED) -> Prior:
    with np.load(path) as stored:
        arrays = {name: a.astype(np.float32) if a.dtype == np.float16 else a for name, a in stored.items()}
    words, names, nouns = (
        arrays[name].tobytes().decode().split("\n") for name in ("words", "names", "nouns")
    )
    senses = PriorSenses(*(arrays[field.name] for field in fields(PriorSenses)))
    cells = arrays["fit_data"], arrays["fit_indices"], arrays["fit_indptr"]
    fit = csr_array(cells, shape=(len(nouns), len(names)))
    plain = {name: arrays[name] for name in PLAIN_ARRAYS}
    return Prior(words=words, senses=senses, names=names, nouns=nouns, noun_fit=fit, **plain)


def _encoded(words: list[str]) -> np.ndarray:
    return np.frombuffer("\n".join(words).encode(), np.uint8)
