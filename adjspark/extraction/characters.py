"""What the tokenizer needs to know of each character."""

import unicodedata

import numpy as np

SPACE, NEWLINE, INVISIBLE, SYMBOL, HYPHEN, APOSTROPHE, DIGIT, LOWER, UPPER = range(9)
TABLE_SIZE = 0x3040  # up to the scripts of East Asia

SAME_AS = {"'": "’‘ʼ´`", '"': "“”„«»", "-": "‐‑", "—": "–―‒", "(": "[{", ")": "]}", ".": "…"}


def _class_of(character: str) -> int:
    category = unicodedata.category(character)
    if character in "\n\r\x85\u2028\u2029\f":
        return NEWLINE
    # Asterisks and underscores mark emphasis in Markdown and in Project Gutenberg's books.
    if character.isspace() or category == "Cc" or character in "*_\u200b":
        return SPACE
    if category == "Cf":
        return INVISIBLE
    if character in "-'":
        return HYPHEN if character == "-" else APOSTROPHE
    if category[0] in "LM":
        return UPPER if character.isupper() else LOWER
    return DIGIT if category == "Nd" else SYMBOL


def _tables() -> tuple[np.ndarray, np.ndarray]:
    plain = {variant: character for character, variants in SAME_AS.items() for variant in variants}
    characters = [plain.get(chr(code), chr(code)) for code in range(TABLE_SIZE)]
    classes = np.array([_class_of(character) for character in characters], np.uint8)
    folded = np.array([ord(character.lower()[0]) for character in characters], np.uint32)
    return classes, folded


CLASSES, FOLDED = _tables()


def code_points(text: str) -> np.ndarray:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
