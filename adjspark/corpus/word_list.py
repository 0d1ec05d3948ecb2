"""The file of `--adjectives`: one word to a line, or a table with a column `adjective` or `word`."""

from adjspark.corpus.spreadsheet import read_rows
from adjspark.errors import AdjsparkError
from adjspark.options import without_secrets
from adjspark.settings import MOST_ADJECTIVES

HEADINGS = ("adjective", "adjectives", "word", "words")


def read_word_list(path: str) -> list[str]:
    rows = [row.cells for row in read_rows(path) if not row.cells[0].startswith("#")]
    words = _headed_column(rows) or [cell for cells in rows for cell in cells]
    if len(words) == 1:
        words = words[0].split()
    words = list(dict.fromkeys(word for word in words if any(map(str.isalpha, word))))
    if not 2 <= len(words) <= MOST_ADJECTIVES:
        raise AdjsparkError(
            f"{without_secrets(path)} lists {len(words):,} word{'s' * (len(words) != 1)}. "
            f"Give from 2 to {MOST_ADJECTIVES:,} adjectives, one to a line."
        )
    return words


def _headed_column(rows: list[list[str]]) -> list[str]:
    """A heading has nothing but a title above it. Anywhere else, "word" is one of the words."""
    for at, cells in enumerate(rows[:10]):
        columns = [column for column, cell in enumerate(cells) if cell.lower() in HEADINGS]
        if columns and not any(map(str.isdecimal, cells)) and all(_is_title(row, cells) for row in rows[:at]):
            return [row[columns[0]] for row in rows[at + 1 :] if len(row) > columns[0] and row != cells]
    return []


def _is_title(row: list[str], header: list[str]) -> bool:
    filled = list(filter(None, row))
    return (
        len(filled) < sum(map(bool, header))
        or (" " in filled[0] and not filled[0].islower())
        or ":" in filled[0]
    )
