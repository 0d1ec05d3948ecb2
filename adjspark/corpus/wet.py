"""Common Crawl's WET files: WARC records that hold the text of pages."""

from collections.abc import Iterator

from adjspark.corpus.fields import Fields
from adjspark.corpus.log import NO_TEXT, Skip
from adjspark.corpus.plain_text import decode_lines
from adjspark.corpus.source import Source
from adjspark.corpus.wikiextractor import lines_as_paragraphs
from adjspark.document import Document
from adjspark.errors import AdjsparkError

_Lines = Iterator[tuple[int, int, bytes]]


def read_wet(source: Source, fields: Fields) -> Iterator[Document | Skip]:
    name = source.piece.file_name
    lines = source.lines()
    for number, _, line in lines:
        if not line.strip():
            continue
        headers = _headers(lines) if line.removeprefix(b"\xef\xbb\xbf").startswith(b"WARC/") else {}
        length = headers.get("content-length", "")
        if not length.isdecimal():
            raise _damaged(source, number)
        kind = headers.get("warc-type")
        if kind == "response":
            raise AdjsparkError(f"{source.path} holds raw web pages. Use the crawl's WET files instead.")
        source.check_record_size(int(length))
        body, first_line = _body(lines, int(length))
        if len(body) < int(length) or body[int(length) :].strip():
            raise _damaged(source, number)
        if kind != "conversion":
            yield Skip(NO_TEXT)
            continue
        text, skips = decode_lines(body, first_line)
        yield from skips
        url = headers.get("warc-target-uri")
        languages = headers.get("warc-identified-content-language")
        record = {"id": url, "url": url, "date": headers.get("warc-date"), "text": lines_as_paragraphs(text)}
        if languages:
            record["language"] = languages.partition(",")[0]  # the page's main language is listed first
        yield from fields.documents(record, number, f"{name}:{number}")


def _headers(lines: _Lines) -> dict[str, str]:
    headers = {}
    for _, _, line in lines:
        if not line.strip():
            break
        key, _, value = line.decode(errors="replace").partition(":")
        headers[key.lower()] = value.strip()
    return headers


def _body(lines: _Lines, length: int) -> tuple[bytes, int]:
    """The whole lines that cover a length, and the first one's number."""
    body, first_line = bytearray(), 0
    while len(body) < length and (entry := next(lines, None)):
        first_line = first_line or entry[0]
        body += entry[2]
    return bytes(body), first_line


def _damaged(source: Source, line: int) -> AdjsparkError:
    return AdjsparkError(f"{source.place(line)}: a WET record is truncated or damaged. Fetch the file again.")
