"""The tokenizer: one compiled pass from characters to word numbers.

A hyphenated compound is one token, clitics are split off as in the Penn Treebank, and numbers and
addresses each become one placeholder. An ordinal (19th) or a measure (5-star) stays a word.
"""

from typing import NamedTuple

import numpy as np

from adjspark.compiled import inlined, kernel
from adjspark.english.morphology import CAPITALISED, CAPITALS, LOWER_CASE, NO_CASE
from adjspark.extraction import characters
from adjspark.extraction.boundaries import (
    address_end,
    class_of,
    clitic_length,
    is_ordinal,
    is_run_on,
    joins,
    opens_address,
)
from adjspark.extraction.characters import (
    APOSTROPHE,
    DIGIT,
    HYPHEN,
    INVISIBLE,
    NEWLINE,
    SYMBOL,
    TABLE_SIZE,
    UPPER,
    code_points,
)

FIXED_WORDS = ("<break>", "<number>", "<compound>", "<address>", "<symbol>", "—", "'s", ",")
BREAK, NUMBER, COMPOUND, ADDRESS, ODD_SYMBOL, DASH, POSSESSIVE, COMMA = range(len(FIXED_WORDS))

# A shape is a case, plus these two flags.
CASE, HYPHENATED, LINE_START = 3, 4, 8

LONGEST_CHUNK = 200  # characters between spaces
SLOTS = 1 << 21
ID_BITS = 21


class Tokens(NamedTuple):
    """Parallel arrays. The first and last token are breaks, as is every gap between paragraphs."""

    words: np.ndarray
    starts: np.ndarray
    ends: np.ndarray
    shapes: np.ndarray
    overlong: int
    unspaced: int  # characters of overlong chunks in scripts that are written without spaces


class Tokenizer:
    """Numbers lower-cased words in order of first sight. Raises OverflowError past SLOTS * 3 / 4 of them."""

    def __init__(self, words: list[str] | None = None) -> None:
        self.words = list(words or FIXED_WORDS)
        self._table = np.zeros(SLOTS, np.uint64)
        _enter(code_points("\n".join([*self.words, ""])), self._table, 0)

    def numbers(self, words: list[str]) -> np.ndarray:
        numbers = _enter(code_points("\n".join([*words, ""])), self._table, len(self.words))
        for word, number in zip(words, numbers.tolist(), strict=True):
            self.words += [word] * (number == len(self.words))
        return numbers

    def __call__(self, text: str) -> Tokens:
        *tokens, new_words = _scan(
            code_points(text + "\n\n\n\n"),
            characters.CLASSES,
            characters.FOLDED,
            self._table,
            len(self.words),
        )
        self.words += new_words.tobytes().decode("utf-32-le").split("\n")[:-1]
        return Tokens(*tokens)


@inlined
def _number_of(spelling: np.ndarray, start: int, end: int, table: np.ndarray, if_new: int) -> int:
    """A slot holds the top of a word's hash above its number."""
    code = np.uint64(14695981039346656037)
    for i in range(start, end):
        code = (code ^ np.uint64(spelling[i])) * np.uint64(1099511628211)
    code = (code ^ (code >> np.uint64(31))) * np.uint64(0x9E3779B97F4A7C15)
    code ^= code >> np.uint64(32)
    mark, slot = (code >> np.uint64(ID_BITS)) | np.uint64(1), np.int64(code & np.uint64(SLOTS - 1))
    while table[slot] != 0:
        if table[slot] >> np.uint64(ID_BITS) == mark:
            return int(np.int64(table[slot] & np.uint64((1 << ID_BITS) - 1)))
        slot = (slot + 1) & (SLOTS - 1)
    table[slot] = (mark << np.uint64(ID_BITS)) | np.uint64(if_new)
    return if_new


@kernel
def _enter(lines: np.ndarray, table: np.ndarray, known: int) -> np.ndarray:
    numbers, start = np.flatnonzero(lines == 10), 0
    for n in range(len(numbers)):
        end = int(numbers[n])
        numbers[n] = _number_of(lines, start, end, table, known)
        start, known = end + 1, known + (numbers[n] == known)
    return numbers


@kernel
def _scan(text: np.ndarray, classes: np.ndarray, folded: np.ndarray, table: np.ndarray, known: int) -> tuple:
    """The text ends in four newlines, so looking three characters ahead is safe."""
    size = len(text) - 3
    words, starts, ends = (
        np.empty(size + 2, np.int32),
        np.empty(size + 2, np.int32),
        np.empty(size + 2, np.int32),
    )
    shapes, spelling = np.empty(size + 2, np.uint8), np.empty(2 * size + 2, np.uint32)
    words[0], starts[0], ends[0], shapes[0] = BREAK, 0, 0, NO_CASE
    count, spelt, i, newlines, overlong, unspaced = 1, 0, 0, 1, 0, 0
    while i < size:
        kind = class_of(text[i], classes)
        if kind <= INVISIBLE:
            if kind == NEWLINE and not (text[i] == 13 and text[i + 1] == 10):
                newlines += 2 if text[i] == 0x2029 else 1
            i += 1
            continue
        if newlines > 1 and words[count - 1] != BREAK:
            words[count], starts[count], ends[count], shapes[count] = BREAK, i, i, NO_CASE
            count += 1
        chunk_end = i + 1
        while class_of(text[chunk_end], classes) > NEWLINE:
            chunk_end += 1
        while i < chunk_end:
            start, word, shape, kind = i, -1, NO_CASE, class_of(text[i], classes)
            i += 1
            if chunk_end - start > LONGEST_CHUNK:
                i, word = chunk_end, ODD_SYMBOL
                overlong += 1
                for code in text[start:i]:
                    unspaced += 0xE00 <= code < 0x1100 or TABLE_SIZE <= code < 0xD800
            elif kind >= DIGIT:
                capitals, hyphens = int(kind == UPPER), 0
                while i < chunk_end:
                    inner = class_of(text[i], classes)
                    if inner < DIGIT and inner != INVISIBLE:
                        if i + 1 < chunk_end and opens_address(text, start, i):
                            chunk_end, word = address_end(text, chunk_end, classes), ADDRESS
                            i = chunk_end - int(class_of(text[chunk_end - 1], classes) == SYMBOL)
                            break
                        if class_of(text[i + 1], classes) < DIGIT or not joins(text, start, i, classes):
                            break
                    if inner == UPPER and not capitals and is_run_on(text, start, i, classes):
                        break
                    capitals += inner == UPPER
                    hyphens += inner == HYPHEN
                    i += 1
                if word < 0 and class_of(text[i], classes) == APOSTROPHE and text[i + 1] | 32 == ord("t"):
                    i += -1 if i > start + 1 else 2  # n't takes the n from the word before
                is_measure = hyphens and class_of(text[i - 1], classes) != DIGIT
                if word < 0 and kind == DIGIT and not is_measure and not is_ordinal(text, start, i):
                    word = NUMBER
                elif word < 0:
                    shape = CAPITALISED if kind == UPPER else LOWER_CASE
                    if capitals > 1 and 2 * capitals > i - start:
                        shape = CAPITALS
                    shape |= HYPHENATED if hyphens else 0
            elif kind == APOSTROPHE:
                follows_word = start > 0 and class_of(text[start - 1], classes) >= DIGIT
                length = clitic_length(text, start, classes)
                if (
                    follows_word or class_of(text[i + length], classes) <= NEWLINE
                ):  # "it 's" is tokenized text
                    i += length
                if follows_word and not length and text[start - 1] | 32 == ord("s"):
                    word = POSSESSIVE
            elif kind == INVISIBLE:
                continue
            else:
                while text[i] == text[start]:
                    i += 1
                if kind == HYPHEN and i > start + 1:
                    word = DASH
                elif text[start] >= TABLE_SIZE:
                    word = ODD_SYMBOL
            if word < 0:
                end = spelt
                for j in range(start, i if kind >= APOSTROPHE else start + 1):
                    spelling[end] = folded[text[j]] if text[j] < TABLE_SIZE else text[j]
                    end += text[j] < 128 or class_of(text[j], classes) != INVISIBLE
                word = _number_of(spelling, spelt, end, table, known)
                if word == known:
                    if known > SLOTS * 3 // 4:
                        raise OverflowError("The tokenizer is full.")
                    spelling[end] = 10
                    known, spelt = known + 1, end + 1
            words[count], starts[count], ends[count] = word, start, i
            shapes[count] = shape | (LINE_START if newlines else 0)
            count, newlines = count + 1, 0
    words[count], starts[count], ends[count], shapes[count] = BREAK, size - 1, size - 1, NO_CASE
    count += 1
    return words[:count], starts[:count], ends[:count], shapes[:count], overlong, unspaced, spelling[:spelt]
