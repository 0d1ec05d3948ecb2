"""Groups of words, and the judges whose groups they are scored against."""

import os
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from adjspark.clustering.labels import labels_of
from adjspark.corpus.spreadsheet import Table, read_table
from adjspark.errors import AdjsparkError
from adjspark.experiments.cells import WORD_COLUMN, FilePath, filled_rows, spelling
from adjspark.papers.distances import check_size

WordGroups = Sequence[Collection[str]]
Judgements = FilePath | Mapping[str, WordGroups] | WordGroups  # a table, groups per judge, or gold groups

MOST_WORDS = 10_000
_GOLD = "gold"


class Panel(NamedTuple):
    words: list[str]  # every word that any judge placed, sorted
    judges: list[str]
    partitions: np.ndarray  # judges x words; a word that a judge left out is alone
    left_out: dict[str, list[str]]  # by judge, for those who left out any


class Placement(NamedTuple):
    """Some groups, in terms of a panel's words."""

    groups: list[list[int]]
    missing: list[str]  # judged, but in no group
    unjudged: list[str]  # in a group, but placed by no judge
    repeated: list[str]  # judged, and in more than one group


def read_groups(path: FilePath) -> list[list[str]]:
    return _groups_by_judge(path, read_table(path, ["group", WORD_COLUMN]), judge_column=None)[_GOLD]


def load_panel(judges: Judgements) -> Panel:
    where = ""
    if isinstance(judges, str | os.PathLike):
        where = f"{judges}: "
        table = read_table(judges, ["group", WORD_COLUMN])
        column = next((name for name in ("judge", "participant") if name in table.columns), None)
        judges = _groups_by_judge(judges, table, column)
    elif not isinstance(judges, Mapping):
        judges = {_GOLD: judges}

    placed = {str(judge): _spelt(groups) for judge, groups in judges.items()}
    words = sorted({word for groups in placed.values() for group in groups for word in group})
    if len(words) < 2:
        raise AdjsparkError(f"{where}Scores are about pairs, so the judges must place at least two words.")
    check_size(len(words), most=MOST_WORDS, method="Evaluation")
    partitions, left_out = [], {}
    for judge, groups in placed.items():
        placement = place(groups, words)
        if placement.repeated:
            word = placement.repeated[0]
            raise AdjsparkError(
                f"{where}{word!r} is in two groups. Keep one, or tell judges apart in a column `judge`."
                if judge == _GOLD
                else f"{where}Judge {judge!r} has {word!r} in two groups. Keep one."
            )
        partitions.append(labels_of(placement.groups, len(words)))
        if placement.missing:
            left_out[judge] = placement.missing
    return Panel(words, list(placed), np.array(partitions), left_out)


def place(groups: WordGroups, words: Sequence[str]) -> Placement:
    """Keep what the groups say about `words`, which are given in their compared spelling."""
    row = {word: number for number, word in enumerate(words)}
    spelt = _spelt(groups)
    times = Counter(word for group in spelt for word in group)
    kept = [sorted(row[word] for word in group if word in row) for group in spelt]
    return Placement(
        [group for group in kept if group],
        missing=[word for word in words if word not in times],
        unjudged=sorted(times.keys() - row.keys()),
        repeated=[word for word in words if times[word] > 1],
    )


def _spelt(groups: WordGroups) -> list[set[str]]:
    spelt = []
    for group in groups:
        if isinstance(group, str) or not all(isinstance(word, str) for word in group):
            raise AdjsparkError(f"A group is a list of words, not {group!r}.")
        spelt.append({spelling(word) for word in group})
    return spelt


def _groups_by_judge(path: FilePath, table: Table, judge_column: str | None) -> dict[str, list[list[str]]]:
    judges: dict[str, dict[str, list[str]]] = {}
    for row in filled_rows(path, table, ["group", "word", *filter(None, [judge_column])]):
        group, word, *judge = row.cells
        groups = judges.setdefault(spelling(judge[0]) if judge else _GOLD, {})
        groups.setdefault(spelling(group), []).append(word)
    return {judge: list(groups.values()) for judge, groups in judges.items()}
