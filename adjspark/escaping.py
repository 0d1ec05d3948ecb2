"""Making text safe to show: in a terminal, in a spreadsheet, and with no secret of a URL."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import IO, Any

# A spreadsheet may also split a cell at semicolons, and ignores spaces and quotes before a formula.
_FORMULA = r'[ "]*[-=+@＝＋－＠]'
_BEFORE_FORMULA = re.compile(f"(^|;)(?={_FORMULA})")
_PASSWORD = re.compile(r"(?<=://)[^/@:\s]*:[^/\s]*@")
_QUERY = re.compile(r"(https?://[^?\n]*)\?\S*[^\s:,.']")


def without_secrets(text: str) -> str:
    """A location or a message, with no URL's password or query. A signed URL's query grants access."""
    return _QUERY.sub(r"\1", _PASSWORD.sub("", text)) if "://" in text else text


def printable(text: str) -> str:
    """Spell out control characters and undecodable bytes."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def delimited(rows: Iterable[Iterable[Any]], *, is_csv: bool) -> bytes:
    file = io.BytesIO()
    write_delimited(file, rows, is_csv=is_csv)
    return file.getvalue()


def write_delimited(file: IO[bytes], rows: Iterable[Iterable[Any]], *, is_csv: bool) -> None:
    """A CSV or TSV file, in which an apostrophe keeps a spreadsheet from running any text as a formula."""
    file.write(codecs.BOM_UTF8 * is_csv)  # Excel needs the mark to read UTF-8
    for some in in_thousands(rows):
        text = io.StringIO()
        writer = csv.writer(text) if is_csv else csv.writer(text, delimiter="\t", lineterminator="\n")
        writer.writerows(map(_escaped, row) for row in some)
        file.write(text.getvalue().encode())


def in_thousands(rows: Iterable[Any]) -> Iterator[list[Any]]:
    """An unbuffered stream, as in most containers, is slow to take one row at a time."""
    rest = iter(rows)
    return iter(lambda: list(islice(rest, 1000)), [])


def unescaped(cell: str) -> str:
    """A cell without the apostrophes that `delimited` added."""
    return re.sub(f"(^|;)'(?={_FORMULA})", r"\1", cell)


def _escaped(cell: Any) -> Any:
    if not isinstance(cell, str):
        return cell
    cell = printable(cell)
    return _BEFORE_FORMULA.sub(r"\1'", cell) if ";" in cell or _BEFORE_FORMULA.match(cell) else cell
