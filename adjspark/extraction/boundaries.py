"""The tokenizer's questions about where a word ends."""

import numpy as np

from adjspark.compiled import inlined, kernel
from adjspark.extraction.characters import (
    APOSTROPHE,
    DIGIT,
    HYPHEN,
    INVISIBLE,
    LOWER,
    NEWLINE,
    SYMBOL,
    TABLE_SIZE,
)


@inlined
def class_of(code: int, classes: np.ndarray) -> int:
    if code < TABLE_SIZE:
        return int(classes[code])
    if code < 0xD800:
        return LOWER
    return INVISIBLE if 0xFE00 <= code <= 0xFEFF else SYMBOL


@kernel
def clitic_length(text: np.ndarray, apostrophe: int, classes: np.ndarray) -> int:
    """How many letters of 's, 'd, 'm, 't, 're, 've or 'll follow, or 0."""
    first, second = text[apostrophe + 1] | 32, text[apostrophe + 2] | 32
    if class_of(text[apostrophe + 2], classes) < DIGIT:
        return 1 if first == ord("s") or first == ord("d") or first == ord("m") or first == ord("t") else 0
    if class_of(text[apostrophe + 3], classes) >= DIGIT:
        return 0
    if second == ord("e"):
        return 2 if first == ord("r") or first == ord("v") else 0
    return 2 if first == second == ord("l") else 0


@kernel
def joins(text: np.ndarray, start: int, i: int, classes: np.ndarray) -> bool:
    """Whether the mark at i, which has a letter or digit after it, stays inside the word."""
    mark, before = class_of(text[i], classes), class_of(text[i - 1], classes)
    if mark == HYPHEN:
        return True
    if mark == APOSTROPHE:
        return clitic_length(text, i, classes) == 0
    if before == DIGIT and class_of(text[i + 1], classes) == DIGIT:
        return text[i] == ord(".") or text[i] == ord(",") or text[i] == ord(":") or text[i] == ord("/")
    is_initial = i == start + 1 or text[i - 2] == ord(".")
    return text[i] == ord(".") and is_initial and class_of(text[i + 2], classes) < DIGIT


@kernel
def is_run_on(text: np.ndarray, start: int, i: int, classes: np.ndarray) -> bool:
    """Whether the first capital of a word begins another (hotelThe), as it does not in iPhone."""
    return i > start + 2 and class_of(text[i - 1], classes) == class_of(text[i + 1], classes) == LOWER


@kernel
def opens_address(text: np.ndarray, start: int, i: int) -> bool:
    if text[i] == ord("."):
        return i == start + 3 and text[start] | 32 == text[start + 1] | 32 == text[start + 2] | 32 == ord("w")
    return text[i] == ord("@") or (text[i] == ord(":") and text[i + 1] == text[i + 2] == ord("/"))


@kernel
def address_end(text: np.ndarray, chunk_end: int, classes: np.ndarray) -> int:
    """Elsewhere an underscore is a space."""
    while text[chunk_end] == ord("_") or class_of(text[chunk_end], classes) > NEWLINE:
        chunk_end += 1
    return chunk_end


@kernel
def is_ordinal(text: np.ndarray, start: int, end: int) -> bool:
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
