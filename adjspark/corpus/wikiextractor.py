"""wikiextractor's output: each article between a <doc> line and a </doc> line."""

import html
import re
from collections.abc import Iterator

from adjspark.corpus.fields import Fields
from adjspark.corpus.log import MALFORMED, Skip
from adjspark.corpus.plain_text import decode_lines
from adjspark.corpus.source import Source
from adjspark.document import Document
from adjspark.errors import AdjsparkError

_OPENING_TAG = re.compile(rb"(\xef\xbb\xbf)?\s*<doc[ >]")
_ATTRIBUTE = re.compile(r'(\w+)="(.*?)"(?=\s+\w+="|\s*>)')


def read_wikiextractor(source: Source, fields: Fields) -> Iterator[Document | Skip]:
    name = source.piece.file_name
    article, first_line = bytearray(), 0
    for number, _, line in source.lines():
        if _OPENING_TAG.match(line):
            if article:
                yield Skip(MALFORMED, first_line, "<doc> is never closed")
            article, first_line = bytearray(line), number
        elif not article:
            if line.strip(b"\xef\xbb\xbf\x1a \t\r\n"):
                yield Skip(MALFORMED, number, "text outside any <doc>")
        elif line.strip() == b"</doc>":
            text, skips = decode_lines(bytes(article), first_line)
            yield from skips
            tag, _, body = text.partition("\n")
            record = {key: html.unescape(value) for key, value in _ATTRIBUTE.findall(tag)}
            record["text"] = lines_as_paragraphs(body)
            yield from fields.documents(record, first_line, f"{name}:{first_line}")
            article.clear()
        else:
            article += line
            source.check_record_size(len(article))
    if article:
        raise AdjsparkError(
            f"{source.place(first_line)}: truncated, as <doc> is never closed. Fetch it again."
        )


def lines_as_paragraphs(text: str) -> str:
    """Text drawn from web pages is not wrapped: each line is a heading, a paragraph or a menu item."""
    return "\n\n".join(filter(None, map(str.strip, text.split("\n"))))
