"""Tables that one command writes for another to read."""

import csv
import os
from collections.abc import Iterable, Sequence

from adjspark.errors import AdjsparkError
from adjspark.experiments.cells import FORMULA_STARTS


def check_not_an_input(output: str | None, inputs: Iterable[str | None]) -> None:
    for path in filter(None, inputs):
        if output and os.path.realpath(output) == os.path.realpath(path):
            raise AdjsparkError(f"{output} is also an input, and would be lost. Choose another name.")


def write_rows(path: str, rows: Iterable[Sequence[str]]) -> None:
    """Commas for a .csv file, and tabs otherwise. An apostrophe keeps a spreadsheet from running a cell."""
    is_csv = path.lower().endswith(".csv")
    try:
        with open(path, "w", encoding="utf-8-sig" if is_csv else "utf-8", newline="") as file:
            writer = csv.writer(file, delimiter="," if is_csv else "\t", lineterminator="\n")
            writer.writerows(["'" * cell.startswith(FORMULA_STARTS) + cell for cell in row] for row in rows)
    except OSError as error:
        raise AdjsparkError(f"Cannot write {path}: {error.strerror}.") from error
