"""The tokenizer: one compiled pass from characters to word numbers.

A hyphenated compound is one token, clitics are split off as in the Penn Treebank, and numbers and
addresses each become one placeholder. An ordinal (19th) stays a word.
"""

from typing import NamedTuple

import numpy as np

from adjspark.compiled import inlined, kernel
from adjspark.extraction import characters
from adjspark.extraction.characters import (
    APOSTROPHE,
    DIGIT,
    HYPHEN,
    INVISIBLE,
    LOWER,
    NEWLINE,
    SYMBOL,
    TABLE_SIZE,
    UPPER,
    code_points,
)

FIXED_WORDS = ("<break>", "<number>", "<number>-", "<address>", "<symbol>", "—", "'s", ",")
BREAK, NUMBER, NUMBER_COMPOUND, ADDRESS, ODD_SYMBOL, DASH, POSSESSIVE, COMMA = range(len(FIXED_WORDS))

# A shape is a case, plus these two flags.
LOWER_CASE, CAPITALISED, CAPITALS, NO_CASE = range(4)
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
        _enter(code_points("\n".join(self.words) + "\n"), self._table)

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
def _enter(lines: np.ndarray, table: np.ndarray) -> None:
    start = number = 0
    for end in range(len(lines)):
        if lines[end] == 10:
            _number_of(lines, start, end, table, number)
            start, number = end + 1, number + 1


@inlined
def _class(code: int, classes: np.ndarray) -> int:
    if code < TABLE_SIZE:
        return int(classes[code])
    if code < 0xD800:
        return LOWER
    return INVISIBLE if 0xFE00 <= code <= 0xFEFF else SYMBOL


@kernel
def _clitic_length(text: np.ndarray, apostrophe: int, classes: np.ndarray) -> int:
    """How many letters of 's, 'd, 'm, 't, 're, 've or 'll follow, or 0."""
    first, second = text[apostrophe + 1] | 32, text[apostrophe + 2] | 32
    if _class(text[apostrophe + 2], classes) < DIGIT:
        return 1 if first == ord("s") or first == ord("d") or first == ord("m") or first == ord("t") else 0
    if _class(text[apostrophe + 3], classes) >= DIGIT:
        return 0
    if second == ord("e"):
        return 2 if first == ord("r") or first == ord("v") else 0
    return 2 if first == second == ord("l") else 0


@kernel
def _joins(text: np.ndarray, start: int, i: int, classes: np.ndarray) -> bool:
    """Whether the mark at i, which has a letter or digit after it, stays inside the word."""
    mark, before = _class(text[i], classes), _class(text[i - 1], classes)
    if mark == HYPHEN:
        return True
    if mark == APOSTROPHE:
        return _clitic_length(text, i, classes) == 0
    if before == DIGIT and _class(text[i + 1], classes) == DIGIT:
        return text[i] == ord(".") or text[i] == ord(",") or text[i] == ord(":") or text[i] == ord("/")
    is_initial = i == start + 1 or text[i - 2] == ord(".")
    return text[i] == ord(".") and is_initial and _class(text[i + 2], classes) < DIGIT


@kernel
def _opens_address(text: np.ndarray, start: int, i: int) -> bool:
    if text[i] == ord("."):
        return i == start + 3 and text[start] | 32 == text[start + 1] | 32 == text[start + 2] | 32 == ord("w")
    return text[i] == ord("@") or (text[i] == ord(":") and text[i + 1] == text[i + 2] == ord("/"))


@kernel
def _address_end(text: np.ndarray, chunk_end: int, classes: np.ndarray) -> int:
    """Elsewhere an underscore is a space."""
    while text[chunk_end] == ord("_") or _class(text[chunk_end], classes) > NEWLINE:
        chunk_end += 1
    return chunk_end


@kernel
def _is_ordinal(text: np.ndarray, start: int, end: int) -> bool:
    if (
        not 3 <= end - start <= 5
        or text[start : end - 2].max() > ord("9")
        or text[start : end - 2].min() < ord("0")
    ):
        return False
    first, last = text[end - 2] | 32, text[end - 1] | 32
    if last == ord("d"):
        return first == ord("n") or first == ord("r")
    return (first == ord("s") and last == ord("t")) or (first == ord("t") and last == ord("h"))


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
        kind = _class(text[i], classes)
        if kind <= INVISIBLE:
            if kind == NEWLINE and not (text[i] == 13 and text[i + 1] == 10):
                newlines += 2 if text[i] == 0x2029 else 1
            i += 1
            continue
        if newlines > 1 and words[count - 1] != BREAK:
            words[count], starts[count], ends[count], shapes[count] = BREAK, i, i, NO_CASE
            count += 1
        chunk_end = i + 1
        while _class(text[chunk_end], classes) > NEWLINE:
            chunk_end += 1
        while i < chunk_end:
            start, word, shape, kind = i, -1, NO_CASE, _class(text[i], classes)
            i += 1
            if chunk_end - start > LONGEST_CHUNK:
                i, word = chunk_end, ODD_SYMBOL
                overlong += 1
                for code in text[start:i]:
                    unspaced += 0xE00 <= code < 0x1100 or TABLE_SIZE <= code < 0xD800
            elif kind >= DIGIT:
                capitals, hyphens = int(kind == UPPER), 0
                while i < chunk_end:
                    inner = _class(text[i], classes)
                    if inner < DIGIT and inner != INVISIBLE:
                        if i + 1 < chunk_end and _opens_address(text, start, i):
                            chunk_end, word = _address_end(text, chunk_end, classes), ADDRESS
                            i = chunk_end - int(_class(text[chunk_end - 1], classes) == SYMBOL)
                            break
                        if _class(text[i + 1], classes) < DIGIT or not _joins(text, start, i, classes):
                            break
                    capitals += inner == UPPER
                    hyphens += inner == HYPHEN
                    i += 1
                if word < 0 and _class(text[i], classes) == APOSTROPHE and text[i + 1] | 32 == ord("t"):
                    i += -1 if i > start + 1 else 2  # n't takes the n from the word before
                if word < 0 and kind == DIGIT and not _is_ordinal(text, start, i):
                    word = NUMBER_COMPOUND if hyphens and _class(text[i - 1], classes) != DIGIT else NUMBER
                elif word < 0:
                    shape = CAPITALISED if kind == UPPER else LOWER_CASE
                    if capitals > 1 and 2 * capitals > i - start:
                        shape = CAPITALS
                    shape |= HYPHENATED if hyphens else 0
            elif kind == APOSTROPHE:
                if start > 0 and _class(text[start - 1], classes) >= DIGIT:
                    i += _clitic_length(text, start, classes)
                    if i == start + 1 and text[start - 1] | 32 == ord("s"):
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
                    end += text[j] < 128 or _class(text[j], classes) != INVISIBLE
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
