"""What the training text taught about each word. Ships beside the fast parser's weights."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from adjspark.english import morphology
from adjspark.english.adverbs import NEVER_ADJECTIVES
from adjspark.english.compounds import FRAGMENTS, KINDS, NEVER_ALONE, NUMBER_WORDS
from adjspark.english.wordlists import CLOSED_CLASS
from adjspark.extraction.dictionary import Speller, WordLists
from adjspark.options import PARSER_FOLDER

ARRAYS = ("case", "adjective_count", "noun_count", "count", "nominal", "uninflected", "candidate", "names")
TYPICAL_ORDINAL, TYPICAL_COMPOUND = "nineteenth", "<compound>"
DROPPED_WORDS = CLOSED_CLASS | NEVER_ADJECTIVES | NEVER_ALONE | FRAGMENTS


@dataclass
class Lexicon:
    """One row for each known word, then one for each ending ("*ous") that stands in for unknown words."""

    words: list[str]
    case: np.ndarray  # its usual case in mid-sentence
    adjective_count: np.ndarray
    noun_count: np.ndarray
    count: np.ndarray
    nominal: np.ndarray  # is mostly a noun, singular or plural
    uninflected: np.ndarray  # only looks inflected: honest, bitter, lens
    candidate: np.ndarray  # might be an adjective, so the network must look at it
    names: np.ndarray  # sorted codes of the pairs of rows that are names: Red Cross
    lists: WordLists

    @cached_property
    def rows(self) -> dict[str, int]:
        return dict(zip(self.words, range(len(self.words)), strict=True))

    @cached_property
    def is_adjective(self) -> np.ndarray:
        """More often than not."""
        return 2 * self.adjective_count > self.count

    def rows_of(self, words: Iterable[str]) -> list[int]:
        return [self.rows[word] for word in words if word in self.rows]

    @cached_property
    def speller(self) -> Speller:
        return Speller(self.lists)

    def stand_in(self, word: str) -> int:
        """An unknown word's row: one of its kind, its last part or its right spelling, or else its ending."""
        rows = self.rows
        if "-" in word:
            opening, *_, ending = word.split("-")
            first, last = rows.get(opening, 0), rows.get(ending, 0)
            describes = self.is_adjective[first] or opening in NUMBER_WORDS
            if word[0].isdigit() or ending in KINDS or (describes and self.nominal[last]):
                return rows[TYPICAL_COMPOUND]
            if last:
                return last
        elif word[0].isdigit():
            return rows[TYPICAL_ORDINAL]
        elif word.endswith("nt") and (row := rows.get(word.replace("'", ""))):
            return row  # was'nt
        elif morphology.TRIPLED_LETTER.search(word):
            forms = (morphology.TRIPLED_LETTER.sub(letters, word) for letters in (r"\1", r"\1\1"))
            if plain := self.rows_of(forms):
                return min(plain)
        elif row := rows.get(self.speller.sounding_like(word)):
            return row
        return rows.get("*" + word[-3:]) or rows.get("*" + word[-2:]) or rows["*"]

    def adjective_base(self, word: str) -> tuple[str | None, int]:
        """The base form, in its standard spelling, and the degree. None for a word that the filter drops."""
        spelt, degree = self.inflection(word)
        if morphology.ORDINAL.fullmatch(word) or morphology.MEASURE.fullmatch(word):
            return word, morphology.POSITIVE
        base = self.speller(spelt) if morphology.is_in_letters(word) else None
        if base and base != spelt and degree == morphology.POSITIVE:  # "beter"
            base, degree = self.inflection(base)
        if not base or not DROPPED_WORDS.isdisjoint((word, base)) or not morphology.is_well_spelt(base):
            return None, morphology.POSITIVE
        return base, degree

    def inflection(self, word: str) -> tuple[str, int]:
        """The base form, spelt as the word is, and the degree."""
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
        is_name = (
            word in self.rows and self.case[self.rows[word]] != morphology.LOWER_CASE
        )  # Vegas is no plural
        return next(iter(attested if attested or is_name else known), None)

    def save(self, path: Path) -> None:
        texts = {"words": "\n".join(self.words), **self.lists._asdict()}
        arrays = {name: getattr(self, name) for name in ARRAYS}
        arrays |= {name: np.frombuffer(text.encode(), np.uint8) for name, text in texts.items()}
        np.savez_compressed(path, **arrays)


@cache
def load_lexicon(folder: Path = PARSER_FOLDER) -> Lexicon:
    with np.load(folder / "lexicon.npz") as arrays:
        words, *lists = (arrays[name].tobytes().decode() for name in ("words", *WordLists._fields))
        return Lexicon(words.split("\n"), **{name: arrays[name] for name in ARRAYS}, lists=WordLists(*lists))
