"""Documents joined, or cut, into texts of a size that suits the processor's cache."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from adjspark.document import Document, Word
from adjspark.extraction.markup import clean

BATCH_CHARACTERS = 250_000
NATURAL_BREAKS = ("\n\n", "\n\r\n", ". ", ".\n", " ", "\n")


class Batch(NamedTuple):
    text: str
    ids: list[str]
    starts: np.ndarray  # of each id's text
    words: list[Word] | None
    offsets: list[int]  # of each id's text, in what it was cut from
    cells: list[tuple[str, ...]]  # of each id's document
    paragraphs: np.ndarray | None = None  # the starts of those whose hashes are kept, unless repeats count

    def documents_at(self, places: np.ndarray) -> np.ndarray:
        return np.searchsorted(self.starts, places, side="right") - 1


def batches(documents: Iterable[Document]) -> Iterator[Batch]:
    waiting: list[Document] = []
    size = 0
    for document in documents:
        for piece in _pieces(document):
            if waiting and (size > BATCH_CHARACTERS or (piece.words is None) != (waiting[0].words is None)):
                yield _join(waiting)
                waiting, size = [], 0
            waiting.append(piece)
            size += len(piece.text) + 2
    if waiting:
        yield _join(waiting)


def _pieces(document: Document) -> Iterator[Document]:
    text = clean(document.text) if document.words is None else document.text
    if len(text) <= BATCH_CHARACTERS:
        yield Document(document.id, text, document.words, document.offset, document.cells)
        return
    for start, end in _spans(text):
        words = None if document.words is None else _words_between(document.words, start, end)
        yield Document(document.id, text[start:end], words, document.offset + start, document.cells)


def _spans(text: str) -> Iterator[tuple[int, int]]:
    """Where a long document is cut depends on that document alone."""
    start = 0
    while len(text) - start > BATCH_CHARACTERS:
        limit = start + BATCH_CHARACTERS
        cuts = (text.rfind(mark, start, limit) for mark in NATURAL_BREAKS)
        end = next((cut + 1 for cut in cuts if cut >= 0), limit)
        yield start, end
        start = end
    yield start, len(text)


def _words_between(words: tuple[Word, ...], start: int, end: int) -> tuple[Word, ...]:
    """A word whose head is cut off becomes a root."""
    first, last = (bisect_left(words, place, key=lambda word: word.start) for place in (start, end))
    return tuple(
        word._replace(
            head=word.head - first if first <= word.head < last else index, start=word.start - start
        )
        for index, word in enumerate(words[first:last])
    )


def _join(documents: list[Document]) -> Batch:
    starts = np.cumsum([0] + [len(document.text) + 2 for document in documents[:-1]])
    words: list[Word] | None = None
    if documents[0].words is not None:
        words = []
        for document, start in zip(documents, starts.tolist(), strict=True):
            first = len(words)
            words += [w._replace(head=w.head + first, start=w.start + start) for w in document.words or ()]
    text = "\n\n".join(d.text for d in documents)
    offsets, cells = [d.offset for d in documents], [d.cells for d in documents]
    return Batch(text, [d.id for d in documents], starts, words, offsets, cells)
