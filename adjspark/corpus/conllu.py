"""CoNLL-U treebanks: text together with its annotation."""

import re
from collections.abc import Iterator

from adjspark.corpus.fields import Fields
from adjspark.corpus.log import MALFORMED, Skip, invalid_bytes
from adjspark.corpus.source import Source
from adjspark.document import Document, Word
from adjspark.errors import AdjsparkError

MAX_DOCUMENT_WORDS = 20_000  # a treebank need not mark where its documents begin
_NEW_DOCUMENT = re.compile(r"#\s*newdoc\b(?:\s+id\s*=\s*(.*))?")


def read_conllu(source: Source, fields: Fields) -> Iterator[Document | Skip]:
    id, texts, length = source.piece.file_name, list[str](), 0
    words: list[Word] = []
    for first_line, sentence in _sentences(source):
        try:
            lines = [line.strip("\ufeff\x1a \r") for line in b"\n".join(sentence).decode().split("\n")]
        except UnicodeDecodeError:
            yield invalid_bytes(first_line)
            continue
        marker = next(filter(None, map(_NEW_DOCUMENT.match, lines)), None)
        if words and (marker or len(words) >= MAX_DOCUMENT_WORDS):
            yield Document(id, "\n\n".join(texts), tuple(words))
            texts, words, length = [], [], 0
        if marker:
            id = marker[1] or f"{source.piece.file_name}:{first_line}"
        rows = [line.split("\t") for line in lines if line and not line.startswith("#")]
        if not rows:
            continue
        if all(len(row) == 10 and row[6] == "_" for row in rows) and any(row[0] == "1" for row in rows):
            raise AdjsparkError(
                f"{source.place(first_line)}: the sentence has no dependency annotation. "
                "Parse the treebank first, or give its plain text."
            )
        try:
            text, annotated = _annotate(rows, len(words), length)
        except ValueError as error:
            yield Skip(MALFORMED, first_line, f"the sentence has {error}")
            continue
        texts.append(text)
        words += annotated
        length += len(text) + 2
    if words:
        yield Document(id, "\n\n".join(texts), tuple(words))


def _sentences(source: Source) -> Iterator[tuple[int, list[bytes]]]:
    sentence: list[bytes] = []
    first_line = first_offset = 0
    for number, offset, line in source.lines():
        if line := line.rstrip():
            if not sentence:
                first_line, first_offset = number, offset
            sentence.append(line)
            source.check_record_size(offset - first_offset)
        elif sentence:
            yield first_line, sentence
            sentence = []
    if sentence:
        yield first_line, sentence


def _annotate(rows: list[list[str]], first_word: int, start: int) -> tuple[str, list[Word]]:
    """A sentence's text and words, placed after the words and characters that precede it."""
    if any(len(row) != 10 for row in rows):
        raise ValueError("a line without 10 tab-separated columns")
    word_rows = [row for row in rows if row[0].isdecimal()]
    if not word_rows or [int(row[0]) for row in word_rows] != list(range(1, len(word_rows) + 1)):
        raise ValueError("words that are not numbered 1, 2, 3...")
    spaced = ["SpaceAfter=No" not in row[9] for row in word_rows]
    for row in rows:
        first, dash, last = row[0].partition("-")
        if dash:
            if not (first.isdecimal() and last.isdecimal() and 0 < int(first) <= int(last) <= len(spaced)):
                raise ValueError("a multiword token outside its words")
            # Words that spell their token (do + n't) are joined; others (de + el for del) stand apart.
            span = range(int(first) - 1, int(last))
            joined = "".join(word_rows[index][1] for index in span) == row[1]
            spaced[span.start : span.stop] = [not joined] * (len(span) - 1) + ["SpaceAfter=No" not in row[9]]
    text, words = "", []
    for index, (_, form, _, pos, _, _, head, relation, _, _) in enumerate(word_rows):
        if not head.isdecimal() or int(head) > len(word_rows):
            raise ValueError("a head that is not one of its words")
        head_index = int(head) - 1 if int(head) else index
        words.append(Word(form, pos, first_word + head_index, relation, start + len(text)))
        text += form + " " * spaced[index]
    return text.removesuffix(" "), words
