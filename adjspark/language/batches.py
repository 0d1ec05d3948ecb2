"""Documents joined, or cut, into texts of a size that suits the processor's cache."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from adjspark.document import Document, Word
from adjspark.language.markup import clean

BATCH_CHARACTERS = 250_000
NATURAL_BREAKS = ("\n\n", "\n\r\n", ". ", ".\n", " ", "\n")


class Batch(NamedTuple):
    text: str
    ids: list[str]
    starts: np.ndarray  # of each id's text
    words: list[Word] | None

    def documents_at(self, places: np.ndarray) -> np.ndarray:
        return np.searchsorted(self.starts, places, side="right") - 1


def batches(documents: Iterable[Document]) -> Iterator[Batch]:
    waiting: list[Document] = []
    size = 0
    for document in documents:
        for piece in (document,) if document.words is not None else _pieces(document):
            if waiting and (size > BATCH_CHARACTERS or (piece.words is None) != (waiting[0].words is None)):
                yield _join(waiting)
                waiting, size = [], 0
            waiting.append(piece)
            size += len(piece.text) + 2
    if waiting:
        yield _join(waiting)


def _pieces(document: Document) -> Iterator[Document]:
    """Where a long document is cut depends on that document alone."""
    text, start = clean(document.text), 0
    while len(text) - start > BATCH_CHARACTERS:
        limit = start + BATCH_CHARACTERS
        cuts = (text.rfind(mark, start, limit) for mark in NATURAL_BREAKS)
        end = next((cut + 1 for cut in cuts if cut >= 0), limit)
        yield Document(document.id, text[start:end])
        start = end
    yield Document(document.id, text[start:])


def _join(documents: list[Document]) -> Batch:
    starts = np.cumsum([0] + [len(document.text) + 2 for document in documents[:-1]])
    words: list[Word] | None = None
    if documents[0].words is not None:
        words = []
        for document, start in zip(documents, starts.tolist(), strict=True):
            first = len(words)
            words += [w._replace(head=w.head + first, start=w.start + start) for w in document.words or ()]
    return Batch("\n\n".join(d.text for d in documents), [d.id for d in documents], starts, words)
