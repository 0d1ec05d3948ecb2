"""Labels from a full spaCy parse."""

import re
import unicodedata
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from adjspark.document import Word
from adjspark.errors import AdjsparkError
from adjspark.extraction.annotation import Parse, parse_from_syntax
from adjspark.extraction.characters import (
    CLASSES,
    FOLDED,
    HYPHEN,
    LOWER,
    NEWLINE,
    SPACE,
    TABLE_SIZE,
    code_points,
)
from adjspark.extraction.tokens import BREAK, CAPITALISED, CAPITALS, CASE, LONGEST_CHUNK
from adjspark.extraction.vocabulary import TokenizedText

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

BATCH_SIZE = 64
# A parse needs memory in proportion to its text, so a long paragraph goes in pieces, cut at sentences.
PIECE = re.compile(r"\S[^\n]{0,3000}(?=\n|\Z)|\S[^\n]{0,3000}[.!?](?= )|\S[^\n]{0,3000}(?= )")

# spaCy's English pipelines saw few accents or typographic marks, and take "naïve" for a noun.
PLAIN = np.where(CLASSES < LOWER, FOLDED, np.arange(TABLE_SIZE)).astype(np.uint32)
PLAIN[0xC0:0x250] = [ord(unicodedata.normalize("NFD", chr(code))[0]) for code in range(0xC0, 0x250)]


def words_of(doc: "Doc", first_word: int, starts: np.ndarray) -> list[Word]:
    """`starts` says where each character of the parsed text stands in the whole."""
    places = starts[doc.to_array("IDX").astype(np.int64)].tolist()
    return [
        Word(token.text, token.pos_, first_word + token.head.i, token.dep_, start)
        for token, start in zip(doc, places, strict=True)
    ]


class SpacyParser:
    def __init__(self, model: str) -> None:
        self._nlp = _load(model)

    def __call__(self, tokenized: TokenizedText) -> Parse:
        text, places = _plain_text(tokenized)
        pieces = list(PIECE.finditer(text))
        words: list[Word] = []
        with self._nlp.memory_zone():  # or spaCy would remember every new word for ever
            for piece, doc in zip(
                pieces, self._nlp.pipe((p[0] for p in pieces), batch_size=BATCH_SIZE), strict=True
            ):
                words += words_of(doc, len(words), places[piece.start() :])
        return parse_from_syntax(tokenized.tokens, words, tokenized.is_listed)


@cache
def _load(model: str) -> "Language":
    import spacy

    nlp = spacy.load(model, exclude=["ner", "lemmatizer"])
    probe = nlp("A small test.")
    if nlp.lang != "en" or not (probe.has_annotation("POS") and probe.has_annotation("DEP")):
        raise AdjsparkError(f"{model} does not tag and parse English. Use a pipeline such as en_core_web_sm.")
    return nlp


def _plain_text(tokenized: TokenizedText) -> tuple[str, np.ndarray]:
    """The tokens worth parsing, in ordinary case, one paragraph a line; and each character's old place."""
    tokens, characters = tokenized.tokens, code_points(tokenized.text + "\n\n").copy()
    for i in np.flatnonzero(tokenized.recased):
        start, end, case = tokens.starts[i], tokens.ends[i], tokens.shapes[i] & CASE
        word = tokenized.text[start:end]
        word = word if case == CAPITALS else word.capitalize() if case == CAPITALISED else word.lower()
        if len(word) == end - start:
            characters[start:end] = code_points(word)
    characters = np.where(characters < TABLE_SIZE, PLAIN.take(characters, mode="clip"), characters)
    is_break = tokens.words == BREAK
    is_wanted = ~is_break & ~tokenized.foreign & (tokens.ends - tokens.starts <= LONGEST_CHUNK)
    edges = np.zeros(len(characters) + 1, np.int8)
    edges[tokens.starts[is_wanted]] += 1
    edges[tokens.ends[is_wanted]] -= 1
    inside = edges.cumsum()[:-1] > 0
    is_joint = inside & np.isin(CLASSES.take(characters, mode="clip"), (SPACE, NEWLINE, HYPHEN))
    characters[~inside], characters[is_joint] = ord(" "), ord("-")
    characters[tokens.ends[np.flatnonzero(is_break[1:] & ~is_break[:-1])]] = ord("\n")
    is_kept = inside | np.roll(inside, 1) | (characters == ord("\n"))
    places = np.flatnonzero(is_kept & ~(is_joint & np.roll(is_joint, 1)))  # one hyphen for "well - known"
    return characters[places].tobytes().decode("utf-32-le", "replace"), places
