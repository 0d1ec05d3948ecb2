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


def spelling(name: str) -> str:
    """A name as it is compared: without regard to case, spacing or how its letters are encoded."""
    return printable(
        " ".join(unicodedata.normalize("NFKC", unescaped(name)).translate(_LOOK_ALIKES).lower().split())
    )


def filled_rows(path: FilePath, table: Table, columns: Sequence[str]) -> list[Row]:
    """Those columns of every row, of which there must be some, with no blank cell."""
    if not table.rows:
        raise AdjsparkError(f"{path} has a header but no rows.")
    places = [table.columns.index(column) for column in columns]
    rows = [Row(row.line, [row.cells[place] for place in places]) for row in table.rows]
    for line, cells in rows:
        if "" in cells:
            raise AdjsparkError(f"{path}:{line}: the {columns[cells.index('')]} is blank. Fill it in.")
    return rows


def numbers(path: FilePath, rows: Sequence[Row]) -> np.ndarray:
    """Every cell in turn as a float. Commas are decimal marks if the table allows no other reading."""
    has_points = any("." in cell for row in rows for cell in row.cells)
    decimal_commas = not has_points and any(
        "," in cell and not _MAYBE_THOUSANDS.fullmatch(cell) for row in rows for cell in row.cells
    )

    def number(line: int, cell: str) -> float:
        try:
            value = float((cell.replace(",", ".") if decimal_commas else cell).replace("\u2212", "-"))
        except ValueError:
            value = np.nan
        if not -np.inf < value < np.inf:
            raise AdjsparkError(
                f"{path}:{line}: cannot read {cell[:40]!r} as a number. Write it like 1234.5."
            )
        return value

    return np.array([number(line, cell) for line, cells in rows for cell in cells])
