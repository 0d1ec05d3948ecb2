"""The words that a worker has met, so that anything done per word is done once."""

import threading
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from adjspark.english import wordlists
from adjspark.english.morphology import is_well_spelt
from adjspark.extraction import sentences
from adjspark.extraction.compounds import Joiner
from adjspark.extraction.lexicon import Lexicon, load_lexicon
from adjspark.extraction.tokens import SLOTS, Tokenizer, Tokens

DROPPED, UNSEEN = -1, -2
MOST_WORDS = 600_000

# Threads share the vocabulary and the parsers' tables, so each holds this while it works on a batch.
one_at_a_time = threading.Lock()


class TokenizedText(NamedTuple):
    """Tokenized text, ready for a parser."""

    text: str
    tokens: Tokens  # with shapes in ordinary case
    rows: np.ndarray  # each token's row in the lexicon
    flags: np.ndarray
    foreign: np.ndarray
    recased: np.ndarray

    @property
    def is_listed(self) -> np.ndarray:
        return self.flags & sentences.LISTED_COMPOUND != 0


class Vocabulary:
    """Numbers words and base forms. The lexicon's words keep their row as their number in both."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._tokenizer = Tokenizer(lexicon.words)
        self._join = Joiner(lexicon)
        self._compounds = set(lexicon.lists.compounds.split())
        self.bases = list(lexicon.words)
        self._new_bases: dict[str, int] = {}
        self._rows = np.arange(SLOTS, dtype=np.int32)
        self._adjectives, self._nouns, self._adverbs = np.full((3, SLOTS), UNSEEN, np.int32)
        self.spellings = np.zeros(SLOTS, np.int32)
        self.degrees = np.zeros(SLOTS, np.int8)
        self._flags = np.zeros(SLOTS, np.uint8)
        self._flags[: len(lexicon.words)] = np.where(lexicon.candidate, sentences.CANDIDATE, 0)
        for flag, words in (
            (sentences.ENDS_SENTENCE, wordlists.SENTENCE_ENDS),
            (sentences.MINOR, wordlists.MINOR_WORDS),
            (sentences.ENGLISH, wordlists.ENGLISH_MARKERS),
            (sentences.FOREIGN, wordlists.FOREIGN_MARKERS),
            (sentences.LISTED_COMPOUND, self._compounds),
        ):
            self._flags[lexicon.rows_of(words)] |= flag

    def __len__(self) -> int:
        return len(self._tokenizer.words)

    @property
    def is_full(self) -> bool:
        return len(self) > MOST_WORDS

    def tokenize(self, text: str) -> TokenizedText:
        lexicon, known = self.lexicon, len(self)
        tokens = self._join(text, self._tokenizer(text), self._tokenizer)
        new_words = self._tokenizer.words[known:]
        self._rows[known : len(self)] = [lexicon.stand_in(word) for word in new_words]
        self._flags[known : len(self)] = [
            sentences.flags_of_unknown(word, self._compounds) for word in new_words
        ]

        rows, flags = self._rows.take(tokens.words), self._flags.take(tokens.words)
        lengths = tokens.ends - tokens.starts
        shapes = sentences.ordinary_case(tokens.shapes, flags, rows, lengths, lexicon.case, lexicon.names)
        foreign = sentences.foreign_tokens(tokens.words, shapes, flags)
        return TokenizedText(
            text, tokens._replace(shapes=shapes), rows, flags, foreign, shapes != tokens.shapes
        )

    def adjectives(self, words: np.ndarray) -> np.ndarray:
        """The base forms of words used as adjectives, or DROPPED. Fills in `degrees` and `spellings`."""
        return self._looked_up(self._adjectives, words, self._adjective)

    def nouns(self, words: np.ndarray) -> np.ndarray:
        return self._looked_up(self._nouns, words, lambda word, _: self.lexicon.noun_base(word))

    def adverbs(self, words: np.ndarray) -> np.ndarray:
        """As they are written, unless stretched (sooo)."""

        def adverb(word: str, number: int) -> str | None:
            forms = (word, self.lexicon.words[self._rows[number]])
            return next(filter(is_well_spelt, forms), None)

        return self._looked_up(self._adverbs, words, adverb)

    def _adjective(self, word: str, number: int) -> str | None:
        base, self.degrees[number] = self.lexicon.adjective_base(word)
        is_own = base is None or base == word or base == (word := self.lexicon.inflection(word)[0])
        self.spellings[number] = DROPPED if is_own else self._number(word)
        return base

    def _looked_up(
        self, table: np.ndarray, words: np.ndarray, base: Callable[[str, int], str | None]
    ) -> np.ndarray:
        for word in set(words[table[words] == UNSEEN].tolist()):
            table[word] = self._number(base(self._tokenizer.words[word], word))
        return table[words]

    def words(self, numbers: np.ndarray) -> list[Any]:
        """Base forms, with None for DROPPED."""
        return [None if number == DROPPED else self.bases[number] for number in numbers.tolist()]

    def numbers(self, *bases: str) -> np.ndarray:
        return np.array([self._number(base) for base in bases])

    def _number(self, base: str | None) -> int:
        if base is None:
            return DROPPED
        number = self.lexicon.rows.get(base) or self._new_bases.setdefault(base, len(self.bases))
        if number == len(self.bases):
            self.bases.append(base)
        return number


@cache
def _current_vocabulary() -> Vocabulary:
    return Vocabulary(load_lexicon())


def shared_vocabulary() -> Vocabulary:
    """This process's vocabulary, begun afresh when full, so that endless new words take bounded memory."""
    if _current_vocabulary().is_full:
        _current_vocabulary.cache_clear()
    return _current_vocabulary()
