"""JSON: a record on each line, or else an array of records or a series of indented ones."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

import orjson

from adjspark.corpus.fields import Fields
from adjspark.corpus.log import MALFORMED, Skip, invalid_bytes
from adjspark.corpus.source import Source
from adjspark.document import Document
from adjspark.errors import AdjsparkError

_SURROGATE = re.compile("[\ud800-\udfff]")
_BETWEEN_RECORDS = re.compile(r"[\s,\ufeff]*")
# orjson refuses NaN, lone surrogates and raw tabs, all of which real dumps contain.
_TOLERANT = json.JSONDecoder(strict=False)


def read_json_lines(source: Source, fields: Fields) -> Iterator[Document | Skip]:
    name = source.piece.file_name
    for number, offset, line in source.lines():
        try:
            record = orjson.loads(line)
        except orjson.JSONDecodeError:
            try:
                if text := line.decode().strip("\ufeff\x1a, \t\r\n"):
                    yield from _tolerant_documents(_TOLERANT.decode(text), fields, number, f"{name}@{offset}")
            except UnicodeDecodeError:
                yield invalid_bytes(number)
            except (ValueError, RecursionError) as error:
                yield Skip(MALFORMED, number, f"not valid JSON ({_fault(error)})")
        else:
            yield from _documents(record, fields, number, f"{name}@{offset}")


def read_json_values(source: Source, fields: Fields) -> Iterator[Document | Skip]:
    """Records that do not keep to a line each. After a fault there is no telling where the next begins."""
    name = source.piece.file_name
    blocks = codecs.iterdecode(source.blocks(), "utf-8", "surrogateescape")
    text, position, line, count, in_array = "", 0, 1, 0, False
    while True:
        start = _BETWEEN_RECORDS.match(text, position).end()  # type: ignore[union-attr]
        line += text.count("\n", position, start)
        if text.startswith("]" if in_array else "[", start):
            in_array, position = not in_array, start + 1
            continue
        try:
            record, position = _TOLERANT.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            text, position = text[start:], 0
            source.check_record_size(len(text))
            if not isinstance(error, RecursionError) and (more := _at_least(blocks, len(text))):
                text += more
                continue
            if not text and not in_array:
                return
            why = _fault(error) if text else "the array is never closed"
            raise AdjsparkError(
                f"{source.place(line)}: truncated or not valid JSON ({why}). Mend the file or fetch it again."
            ) from error
        count += 1
        if _SURROGATE.search(text, start, position):
            yield invalid_bytes(line)
        else:
            yield from _tolerant_documents(record, fields, line, f"{name}#{count}")
        line += text.count("\n", start, position)


def _at_least(blocks: Iterator[str], length: int) -> str:
    """Doubling the text at each attempt keeps the parsing of a long record linear."""
    text = ""
    while len(text) <= length and (block := next(blocks, "")):
        text += block
    return text


def _fault(error: Exception) -> str:
    return "nested too deeply" if isinstance(error, RecursionError) else getattr(error, "msg", "too large")


def _documents(record: Any, fields: Fields, line: int, fallback_id: str) -> Iterable[Document | Skip]:
    if not isinstance(record, dict):
        return [Skip(MALFORMED, line, "not a JSON object")]
    return fields.documents(record, line, fallback_id)


def _tolerant_documents(
    record: Any, fields: Fields, line: int, fallback_id: str
) -> Iterator[Document | Skip]:
    for outcome in _documents(record, fields, line, fallback_id):
        if isinstance(outcome, Document):
            outcome = outcome._replace(
                id=_SURROGATE.sub("", outcome.id), text=_SURROGATE.sub("", outcome.text)
            )
        yield outcome
