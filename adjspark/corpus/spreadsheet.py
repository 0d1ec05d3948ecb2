"""A small table, such as judges' groups or a word list, read as spreadsheets save it."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from adjspark.corpus.delimited import Header, column_name, find_header, likely_header, split_rows
from adjspark.corpus.locations import open_bytes
from adjspark.corpus.source import split_lines
from adjspark.errors import AdjsparkError
from adjspark.escaping import printable, without_secrets

MAX_TABLE_BYTES = 256 << 20


class Row(NamedTuple):
    line: int
    cells: list[str]  # stripped of surrounding space


class Table(NamedTuple):
    columns: list[str]  # in lower case
    rows: list[Row]  # each as wide as `columns`; empty rows are dropped
    delimiter: str

    def column(self, name: str) -> list[str]:
        index = self.columns.index(name)
        return [row.cells[index] for row in self.rows]


def read_table(
    path: str | os.PathLike[str], required: Sequence[str | tuple[str, ...]], *, encoding: str = "utf-8"
) -> Table:
    """Read the table whose header has the required columns, in any case and below any title.

    A tuple gives alternative names, and the column is returned under the first of them.
    """
    lines = _read_lines(path, encoding)
    wanted = [(names,) if isinstance(names, str) else names for names in required]
    header = find_header(lines, wanted)
    if header is None:
        guess = likely_header(lines)
        needs = ", ".join(" or ".join(names) for names in wanted)
        found = f"line {guess.line} has {printable(', '.join(guess.cells))[:200]}" if guess else "it is empty"
        raise AdjsparkError(f"{path} needs a header row with the columns {needs}, but {found}.")
    columns, titles = header.columns, sorted(header.columns)
    for names in wanted:
        present = next(name for name in map(column_name, names) if name in columns)
        if columns.count(present) > 1:
            raise AdjsparkError(f"{path}:{header.line}: two columns are named {present!r}. Rename one.")
        columns[columns.index(present)] = column_name(names[0])
    rows, order = [], list(range(len(columns)))
    for line, cells in _rows(path, lines, header)[1:]:
        if any(cells[len(columns) :]):
            raise AdjsparkError(
                f"{path}:{line}: {len(cells)} cells under {len(columns)} columns. "
                f"Quote any cell that contains {header.delimiter!r}."
            )
        cells = (cells + [""] * len(columns))[: len(columns)]
        names = tuple(map(column_name, cells))
        if sorted(names) == titles:  # joined files repeat their header, perhaps in another order
            order = [
                at if names[at] == title else names.index(title) for at, title in enumerate(header.columns)
            ]
        else:
            rows.append(Row(line, [cells[at] for at in order]))
    return Table(columns, rows, header.delimiter)


def read_rows(path: str | os.PathLike[str], *, encoding: str = "utf-8") -> list[Row]:
    """Every non-empty row, titles included, of a table whose columns have no known names."""
    lines = _read_lines(path, encoding)
    header = likely_header(lines)
    return _rows(path, lines, header._replace(line=1)) if header else []


def _rows(path: str | os.PathLike[str], lines: list[str], header: Header) -> list[Row]:
    rows = []
    for line, cells in split_rows(lines, header.delimiter, len(header.cells)):
        if line < header.line:
            continue
        if cells is None:
            raise AdjsparkError(f"{path}:{line}: a quote is not closed properly. Close or remove it.")
        if any(cells := [cell.replace("\ufeff", "").strip() for cell in cells]):
            rows.append(Row(line, cells))
    return rows


def _read_lines(path: str | os.PathLike[str], encoding: str) -> list[str]:
    text = read_whole(path, encoding, remedy='Save it as "CSV UTF-8".')
    return [line.decode() for line in split_lines(text.encode())]


def read_whole(path: str | os.PathLike[str], encoding: str, *, remedy: str) -> str:
    """With plain line ends. The remedy is for a file that is not in the encoding."""
    location, path = os.fspath(path), without_secrets(os.fspath(path))
    try:
        with open_bytes(location) as file:
            data = file.read(MAX_TABLE_BYTES + 1)
    except OSError as error:
        raise AdjsparkError(f"Cannot read {path}: {error.strerror or error}.") from error
    if len(data) > MAX_TABLE_BYTES:
        raise AdjsparkError(f"{path} is over the limit of {MAX_TABLE_BYTES >> 20} MiB for a table.")
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        raise AdjsparkError(f"{path} is not text in the {encoding} encoding. {remedy}") from error
    if "\0" in text:
        raise AdjsparkError(f"{path} is not text in the {encoding} encoding. {remedy}")
    return text.removeprefix("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")
