"""Delimited text as spreadsheets and databases save it: finding the header, and splitting the rows."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from adjspark.options import MAX_RECORD_BYTES

HEADER_SEARCH_LINES = 50
DELIMITERS = "\t,;|"
_NO_DELIMITER = "\x1f"  # in a table of one column, a comma is only a comma
_VALUE = re.compile(r"\A\W?\d|\d{3}|[.!]\Z|(\S+\s+){5}")


class Header(NamedTuple):
    line: int
    delimiter: str
    cells: list[str]

    @property
    def columns(self) -> list[str]:
        return [column_name(cell) for cell in self.cells]


def column_name(cell: str) -> str:
    """A column's name without regard to case or spacing."""
    return " ".join(cell.replace("\ufeff", "").split()).strip('"').casefold()


def is_value(cell: str) -> bool:
    """Whether a cell is more like a number, a date, an id or a sentence than like a column's name."""
    return bool(_VALUE.search(cell[:200].strip()))


def find_header(lines: Sequence[str], required: Iterable[Sequence[str]]) -> Header | None:
    """The first row with a name from each set of alternatives; any rows above it are a title."""
    wanted = [{column_name(name) for name in alternatives} for alternatives in required]
    rows = list(_candidates(lines))
    matches = [row for row in rows if all(names.intersection(row.columns) for names in wanted)]
    headers = [row for row in matches if not _is_data(row, rows, matches)]
    # A title may be a column's name by itself, so a row with several cells comes first.
    return min(headers, key=lambda row: (_filled_cells(row) < 2, row.line, -len(row.cells)), default=None)


def _is_data(row: Header, rows: list[Header], matches: list[Header]) -> bool:
    """A cell can merely equal a column's name, as in a column of media types: text, image, text."""

    def is_alike(other: Header) -> bool:
        return (other.delimiter, len(other.cells)) == (row.delimiter, len(row.cells))

    if not any(other.line < row.line and is_alike(other) and _filled_cells(other) > 1 for other in rows):
        return False
    recurs = any(is_alike(other) and other.columns != row.columns for other in matches)
    return recurs or any(column.isdecimal() or len(column.split()) > 5 for column in row.columns)


def likely_header(lines: Sequence[str]) -> Header | None:
    """With no names to go by: the first row of a width that most rows fit."""
    candidates = [header for header in _candidates(lines) if _filled_cells(header)]
    widths = {
        delimiter: [
            len(cells or ()) for _, cells in split_rows(lines[:HEADER_SEARCH_LINES], delimiter) if cells != []
        ]
        for delimiter in {header.delimiter for header in candidates}
    }

    def support(header: Header) -> tuple[bool, int, bool]:
        width, others = len(header.cells), widths[header.delimiter]
        has_names = _filled_cells(header) > 1 and not any(map(is_value, header.cells))
        rows = sum(other == width or (has_names and 1 < other < width) for other in others)  # short rows too
        is_table = width > 1 and 2 * rows > len(others)
        return is_table, rows, _filled_cells(header) > 1

    return max(candidates, key=support, default=None)


def given_header(lines: Sequence[str], names: Sequence[str]) -> Header:
    """For a table without one: its delimiter is that which most often gives as many cells as names."""
    rows = [row for row in _candidates(lines) if len(row.cells) > 1 or len(names) == 1]

    def support(delimiter: str) -> tuple[int, int]:
        own = [row.cells for row in rows if row.delimiter == delimiter]
        return sum(len(cells) >= len(names) and not any(cells[len(names) :]) for cells in own), len(own)

    return Header(0, max(_NO_DELIMITER + DELIMITERS, key=support), list(names))


def _filled_cells(header: Header) -> int:
    return sum(1 for cell in header.cells if cell.strip())


def _candidates(lines: Sequence[str]) -> Iterator[Header]:
    for delimiter in _NO_DELIMITER + DELIMITERS:
        for line, cells in split_rows(lines[:HEADER_SEARCH_LINES], delimiter):
            if cells and (len(cells) > 1 or delimiter == _NO_DELIMITER):
                yield Header(line, delimiter, cells)


def split_rows(
    lines: Iterable[str], delimiter: str, width: int = 0
) -> Iterator[tuple[int, list[str] | None]]:
    """Each row's first line number and its cells, which are None if its quotes do not close properly.

    Reading resumes on the line after such a row's first, so a stray quote never swallows other rows.
    Many TSV files use no quoting at all: a line with tabs is then taken as it stands.
    A run of blank lines may come as one item.
    """
    csv.field_size_limit(MAX_RECORD_BYTES)
    unread, again = iter(lines), deque[str]()
    taken: list[str] = []

    def feed() -> Iterator[str]:
        while (line := again.popleft() if again else next(unread, None)) is not None:
            taken.append(line)
            yield line

    def is_whole_tsv_row(line: str) -> bool:
        return line.rstrip().count("\t") < width <= line.count("\t") + 1

    def has_tabs(line: str) -> bool:
        return delimiter == "\t" and "\t" in line

    number = 1
    while True:
        try:
            for cells in csv.reader(feed(), delimiter=delimiter, strict=True, skipinitialspace=True):
                if len(taken) > 1 and has_tabs(taken[0]) and is_whole_tsv_row(taken[-1]):
                    break
                yield number, cells
                number += "".join(taken).count("\n")
                taken.clear()
            else:
                return
        except csv.Error:
            pass
        yield number, taken[0].rstrip("\r\n").split("\t") if has_tabs(taken[0]) else None
        number += 1
        again.extendleft(reversed(taken[1:]))
        taken.clear()
