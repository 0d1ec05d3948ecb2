"""What the training text taught about each word. Ships beside the fast parser's weights."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from adjspark.english import morphology
from adjspark.english.wordlists import CLOSED_CLASS
from adjspark.options import PARSER_FOLDER

ARRAYS = ("case", "adjective_count", "noun_count", "count", "uninflected", "candidate", "names")
TYPICAL_ORDINAL = "nineteenth"


@dataclass
class Lexicon:
    """One row for each known word, then one for each ending ("*ous") that stands in for unknown words."""

    words: list[str]
    case: np.ndarray  # its usual case in mid-sentence
    adjective_count: np.ndarray
    noun_count: np.ndarray
    count: np.ndarray
    uninflected: np.ndarray  # only looks inflected: honest, bitter, lens
    candidate: np.ndarray  # might be an adjective, so the network must look at it
    names: np.ndarray  # sorted codes of the pairs of rows that are names: Red Cross

    @cached_property
    def rows(self) -> dict[str, int]:
        return dict(zip(self.words, range(len(self.words)), strict=True))

    def rows_of(self, words: Iterable[str]) -> list[int]:
        return [self.rows[word] for word in words if word in self.rows]

    def stand_in(self, word: str) -> int:
        """The row for an unknown word: any ordinal for "19th", a compound's last part, or else its ending."""
        rows = self.rows
        return (
            (word[0].isdigit() and rows.get(TYPICAL_ORDINAL))
            or rows.get(word.rpartition("-")[2])
            or rows.get("*" + word[-3:])
            or rows.get("*" + word[-2:])
            or rows["*"]
        )

    def adjective_base(self, word: str) -> tuple[str | None, int]:
        """The base form and degree, or None for a word that the morphology filter drops."""
        if word in CLOSED_CLASS or not (morphology.is_well_spelt(word) or morphology.ORDINAL.fullmatch(word)):
            return None, morphology.POSITIVE
        candidates, degree = morphology.degree_candidates(word)
        if word in morphology.IRREGULAR_DEGREES:
            return candidates[0], degree
        base = self._commonest(word, candidates, self.adjective_count)
        return (base, degree) if base and base not in CLOSED_CLASS else (word, morphology.POSITIVE)

    def noun_base(self, word: str) -> str | None:
        if not morphology.is_well_spelt(word):
            return None
        first, hyphen, last = word.rpartition("-")
        candidates = morphology.singular_candidates(last)
        base = self._commonest(last, candidates, self.noun_count)
        if (
            not base
            and candidates
            and last not in self.rows
            and not last.endswith(morphology.SINGULAR_ENDINGS)
        ):
            base = candidates[0]
        return first + hyphen + (base or last)

    def _commonest(self, word: str, candidates: list[str], counts: np.ndarray) -> str | None:
        if not candidates or (word in self.rows and self.uninflected[self.rows[word]]):
            return None
        known = [candidate for candidate in candidates if candidate in self.rows]
        attested = [candidate for candidate in known if counts[self.rows[candidate]] > 2]
        return next(iter(attested or known), None)

    def save(self, path: Path) -> None:
        spelling = np.frombuffer("\n".join(self.words).encode(), np.uint8)
        np.savez_compressed(path, words=spelling, **{name: getattr(self, name) for name in ARRAYS})


@cache
def load_lexicon(folder: Path = PARSER_FOLDER) -> Lexicon:
    with np.load(folder / "lexicon.npz") as arrays:
        return Lexicon(arrays["words"].tobytes().decode().split("\n"), *(arrays[name] for name in ARRAYS))
