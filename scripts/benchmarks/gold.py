"""The gold sets, without their closed-class words, and each word's counted adjective."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from adjspark.analysis.spelling import counted_forms
from adjspark.corpus.spreadsheet import read_table
from adjspark.language.wordlists import CLOSED_CLASS
from adjspark.run import Run


class Entry(NamedTuple):
    word: str
    adjective: str | None  # None if the run lacks the word
    label: str


Sets = dict[str, list[Entry]]


def read_gold(run: Run, path: Path, by: str, label: str) -> Sets:
    table = read_table(path, ["adjective", by, label])
    forms = counted_forms(run.totals, table.column("adjective"))
    sets = defaultdict(list)
    for word, name, answer in zip(*map(table.column, ("adjective", by, label)), strict=True):
        if word not in CLOSED_CLASS:
            sets[name].append(Entry(word, forms.get(word), answer))
    return dict(sets)


def counted(entries: list[Entry]) -> list[tuple[str, str]]:
    return [(entry.adjective, entry.label) for entry in entries if entry.adjective]
