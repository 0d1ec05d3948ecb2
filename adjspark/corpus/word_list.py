"""The file of `--adjectives`: one word to a line, or a table with a column `adjective` or `word`."""

from adjspark.corpus.spreadsheet import read_rows
from adjspark.errors import AdjsparkError
from adjspark.settings import MOST_ADJECTIVES

HEADINGS = ("adjective", "adjectives", "word", "words")


def read_word_list(path: str) -> list[str]:
    rows = [row.cells for row in read_rows(path) if not row.cells[0].startswith("#")]
    words = [cell for cells in rows for cell in cells]
    if len(words) == 1:
        words = words[0].split()
    for line, cells in enumerate(rows[:10]):
        if columns := [column for column, cell in enumerate(cells) if cell.lower() in HEADINGS]:
            words = [below[columns[0]] for below in rows[line + 1 :] if len(below) > columns[0]]
            break
    words = list(dict.fromkeys(word for word in words if any(map(str.isalpha, word))))
    if not 2 <= len(words) <= MOST_ADJECTIVES:
        raise AdjsparkError(
            f"{path} lists {len(words):,} word{'s' * (len(words) != 1)}. "
            f"Give from 2 to {MOST_ADJECTIVES:,} adjectives, one to a line."
        )
    return words
