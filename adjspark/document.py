"""What readers hand to extraction."""

from typing import NamedTuple


class Word(NamedTuple):
    """One word of an annotated corpus, in the terms of Universal Dependencies."""

    form: str
    pos: str
    head: int  # index into the document's words; a root's is its own
    relation: str
    start: int  # where the word begins in the document's text, in characters


class Document(NamedTuple):
    id: str
    text: str
    words: tuple[Word, ...] | None = None  # given by a treebank, so that nothing is parsed
    offset: int = 0  # if it was cut from a longer text, about where it began there
    cells: tuple[str, ...] = ()  # its values of each --by field
