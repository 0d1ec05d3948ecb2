"""The file of `--adjectives`: one word to a line, or a table with a column `adjective` or `word`."""

import re

from adjspark.corpus.spreadsheet import read_rows
from adjspark.errors import AdjsparkError
from adjspark.settings import MOST_ADJECTIVES

HEADINGS = ("adjective", "adjectives", "word", "words")
_WORD = re.compile(r"[\w'-]+( [\w'-]+)?")


def read_word_list(path: str) -> list[str]:
    words = _words_in([row.cells for row in read_rows(path) if not row.cells[0].startswith("#")])
    if len(words) == 1:
        words = words[0].split()
    words = list(dict.fromkeys(word for word in words if any(map(str.isalpha, word))))
    if not 2 <= len(words) <= MOST_ADJECTIVES:
        raise AdjsparkError(
            f"{path} lists {len(words):,} word{'s' * (len(words) != 1)}. "
            f"Give from 2 to {MOST_ADJECTIVES:,} adjectives, one to a line."
        )
    return words


def _words_in(rows: list[list[str]]) -> list[str]:
    """A heading has nothing but a title above it. Anywhere else, "word" is one of the words."""
    for at, cells in enumerate(rows[:10]):
        column = next((column for column, cell in enumerate(cells) if cell.lower() in HEADINGS), None)
        if column is None or any(map(str.isdecimal, cells)):
            continue
        above = [row[min(column, len(row) - 1)] for row in rows[:at]]
        is_plain_list = sum(map(bool, cells)) == 1
        if any(
            _WORD.fullmatch(cell) and (cell.islower() or is_plain_list and " " not in cell) for cell in above
        ):
            break
        below = [row[column] for row in rows[at + 1 :] if len(row) > column and row != cells]
        if below or cells[column].lower().startswith("adjective"):
            has_sum = not is_plain_list and below[-1:] in (["Total"], ["TOTAL"]) and below[0].islower()
            return below[:-1] if has_sum else below
    return [cell for cells in rows for cell in cells]
