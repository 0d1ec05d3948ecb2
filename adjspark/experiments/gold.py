"""Gold tables to fit on, with each word matched to a run's counted adjective."""

from collections import defaultdict
from typing import NamedTuple

from adjspark.api.run import Run
from adjspark.corpus.spreadsheet import Row, read_table
from adjspark.english.wordlists import CLOSED_CLASS
from adjspark.errors import AdjsparkError
from adjspark.experiments.cells import WORD_COLUMN, FilePath, filled_rows, numbers, spelling
from adjspark.results.words import counted_forms

MOST_WORDS = 3000
CLASSES = {"scalar": True, "gradable": True, "yes": True, "relational": False, "no": False}


class Entry(NamedTuple):
    word: str
    adjective: str | None  # None if the run lacks the word
    label: str | float | bool


Sets = dict[str, list[Entry]]  # by group, scale or class


def gold_groups(run: Run, path: FilePath) -> Sets:
    return _sets(run, _rows(path, "group", "group"))


def gold_poles(run: Run, path: FilePath) -> Sets:
    """Empty for a table of groups that has no column `pole`."""
    has_poles = "pole" in read_table(path, ["group", WORD_COLUMN]).columns
    return _sets(run, _rows(path, "group", "pole")) if has_poles else {}


def gold_orders(run: Run, path: FilePath) -> Sets:
    rows = _rows(path, "scale", "rank")
    ranks = numbers(path, [Row(line, cells[2:]) for line, cells in rows])
    return _sets(run, rows, ranks.tolist())


def gold_classes(run: Run, path: FilePath) -> Sets:
    rows = _rows(path, "class", "class")
    for line, (_, _, name) in rows:
        if spelling(name) not in CLASSES:
            raise AdjsparkError(f"{path}:{line}: {name!r} is not a class. Write scalar or relational.")
    return _sets(run, rows, [CLASSES[spelling(cells[2])] for _, cells in rows])


def all_entries(sets: Sets) -> list[Entry]:
    return [entry for entries in sets.values() for entry in entries]


def _rows(path: FilePath, by: str, label: str) -> list[Row]:
    table = read_table(path, [WORD_COLUMN, *dict.fromkeys((by, label))])
    if len(table.rows) > MOST_WORDS:
        raise AdjsparkError(
            f"{path} has {len(table.rows):,} words. Fit on a sample of {MOST_WORDS:,} at most."
        )
    return filled_rows(path, table, ["word", by, label])


def _sets(run: Run, rows: list[Row], labels: list | None = None) -> Sets:
    """Closed-class words are left out: no run counts them."""
    spelt = [[spelling(cell) for cell in row.cells] for row in rows]
    forms = counted_forms(run.totals, [word for word, _, _ in spelt])
    sets = defaultdict(list)
    for at, (word, name, label) in enumerate(spelt):
        if word not in CLOSED_CLASS:
            sets[name].append(Entry(word, forms.get(word), label if labels is None else labels[at]))
    return dict(sets)
