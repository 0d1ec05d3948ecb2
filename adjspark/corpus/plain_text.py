"""Plain text: running prose or posts, or a document on each line."""

import re
from collections.abc import Iterator

from adjspark.corpus.fields import Fields
from adjspark.corpus.log import Skip, invalid_bytes
from adjspark.corpus.posts import are_posts
from adjspark.corpus.shards import BLOCK_BYTES
from adjspark.corpus.source import Source, count_line_ends
from adjspark.document import Document

_PARAGRAPH_BREAKS = (re.compile(rb"\n[ \t]*\r?\n"), re.compile(rb"\r[ \t]*\r(?=[^\n])"))
_LESSER_BREAKS = tuple(map(re.compile, (rb"[.!?]\r?\n", rb"\n", rb"\r(?=[^\n])", rb"[.!?] ", rb" ")))


def read_text(source: Source, fields: Fields) -> Iterator[Document | Skip]:
    name = source.piece.file_name
    for line, offset, passage in _passages(source):
        text, skips = decode_lines(passage, line)
        yield from skips
        if text and not text.isspace():
            yield Document(name, text.replace("\n", "\n\n") if are_posts(text) else text, offset=offset)


def read_lines(source: Source, fields: Fields) -> Iterator[Document | Skip]:
    name = source.piece.file_name
    for number, offset, line in source.lines():
        text, skips = decode_lines(line, number)
        yield from skips
        if text := text.strip():
            yield Document(f"{name}@{offset}", text)


def decode_lines(data: bytes, first_line: int) -> tuple[str, list[Skip]]:
    """A line with invalid bytes is left blank, so that no pair forms across it."""
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    try:
        return data.decode().removeprefix("\ufeff"), []
    except UnicodeDecodeError:
        lines, skips = [], []
        for number, line in enumerate(data.split(b"\n"), first_line):
            try:
                lines.append(line.decode())
            except UnicodeDecodeError:
                lines.append("")
                skips.append(invalid_bytes(number))
        return "\n".join(lines).removeprefix("\ufeff"), skips


def _passages(source: Source) -> Iterator[tuple[int, int, bytes]]:
    """Cut the file once in each block after the first, giving each passage with its first line and offset.

    A cut depends on its block alone and a passage belongs to the range in which it begins, so the
    passages are the same however the file is split.
    """
    start, end = source.piece.start, source.piece.end
    passage, line, begins, ours = b"", 1, 0, start == 0
    for number, block in enumerate(source.blocks()):
        offset = start + number * BLOCK_BYTES
        past_end = end is not None and offset >= end
        if past_end and not ours:
            return
        cut = _cut(block) if offset else None
        passage += block[:cut]
        source.check_record_size(len(passage))
        if cut is not None:
            if ours:
                yield line, begins, passage
            if past_end:
                return
            passage, line, begins, ours = block[cut:], line + count_line_ends(passage), offset + cut, True
    if ours:
        yield line, begins, passage


def _cut(block: bytes) -> int | None:
    """The first paragraph break. Only a paragraph that outlasts a whole block is cut at a lesser one."""
    for pattern in _PARAGRAPH_BREAKS + (_LESSER_BREAKS if len(block) == BLOCK_BYTES else ()):
        if match := pattern.search(block):
            return match.end()
    return None
