"""Names and numbers in the cells of a table that someone typed."""

import os
import re
import unicodedata
from collections.abc import Sequence

import numpy as np

from adjspark.corpus.spreadsheet import Row, Table
from adjspark.errors import AdjsparkError
from adjspark.escaping import printable, unescaped

FilePath = str | os.PathLike[str]
WORD_COLUMN = ("word", "adjective", "noun")

_LOOK_ALIKES = str.maketrans("\u2019\u2010\u2011\u2212", "'---", "\u00ad\u200b")
_MAYBE_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+")
_THOUSANDS_MARK = re.compile(
    r"(?<=\d)(?:[ '](?=\d{3}\b)|,(?=\d{3}(?:,\d{3})*\.\d)|\.(?=\d{3}(?:\.\d{3})*,\d))"
)
_NO_VALUE = re.compile(r"|NA|NaN|[Nn]/[Aa]|#N/A|#[A-Z/0]+[!?]")  # as R, pandas and spreadsheets write it


def spelling(name: str) -> str:
    """A name as it is compared: without regard to case, spacing, a final stop or its letters' encoding."""
    name = " ".join(_normalized(unescaped(name)).lower().split())
    return printable(name.removesuffix(".") or name)


def _normalized(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).translate(_LOOK_ALIKES)


def filled_rows(path: FilePath, table: Table, columns: Sequence[str]) -> list[Row]:
    """Those columns of every row, of which there must be some, with no blank cell."""
    if not table.rows:
        raise AdjsparkError(f"{path} has a header but no rows.")
    places = [table.columns.index(column) for column in columns]
    rows = [Row(row.line, [row.cells[place] for place in places]) for row in table.rows]
    for line, cells in rows:
        for column, cell in zip(columns, cells, strict=True):
            if _NO_VALUE.fullmatch(cell):
                raise AdjsparkError(f"{path}:{line}: the {column} is {cell or 'blank'}. Fill it in.")
    return rows


def numbers(path: FilePath, rows: Sequence[Row]) -> np.ndarray:
    """Every cell in turn as a float. Commas are decimal marks if the table allows no other reading."""
    rows = [Row(line, [_THOUSANDS_MARK.sub("", _normalized(cell)) for cell in cells]) for line, cells in rows]
    has_points = any("." in cell for row in rows for cell in row.cells)
    decimal_commas = not has_points and any(
        "," in cell and not _MAYBE_THOUSANDS.fullmatch(cell) for row in rows for cell in row.cells
    )

    def number(line: int, cell: str) -> float:
        try:
            value = float(cell.replace(",", ".") if decimal_commas else cell)
        except ValueError:
            value = np.nan
        if not -np.inf < value < np.inf:
            raise AdjsparkError(
                f"{path}:{line}: cannot read {cell[:40]!r} as a number. Write it like 1234.5."
            )
        return value

    return np.array([number(line, cell) for line, cells in rows for cell in cells])
