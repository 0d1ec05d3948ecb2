"""Named items and the distances between them, from a file of points or of distances."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

import numpy as np
from scipy.spatial.distance import cdist

from adjspark.corpus.delimited import HEADER_SEARCH_LINES
from adjspark.corpus.spreadsheet import Row, read_rows, read_table
from adjspark.errors import AdjsparkError
from adjspark.experiments.cells import FilePath, filled_rows, numbers, spelling
from adjspark.papers.distances import check_size, checked_distances
from adjspark.papers.proximity import MOST_ITEMS

_NAME_COLUMNS = ("name", "word", "id", "label", "point")
_READER = "A table of points or distances"


class Space(NamedTuple):
    names: list[str]
    distances: np.ndarray
    points: np.ndarray | None = None

    def between(self, words: Sequence[str]) -> np.ndarray:
        """The distances among some words, which are given in their compared spelling."""
        row = {spelling(name): number for number, name in enumerate(self.names)}
        if absent := [word for word in words if word not in row]:
            raise AdjsparkError(f"The distances lack {len(absent)} of the words, such as {absent[0]!r}.")
        rows = [row[word] for word in words]
        return self.distances[np.ix_(rows, rows)]


def read_points(path: FilePath) -> Space:
    """Columns x, y and perhaps z. Points with no column of names are numbered from 1."""
    table = read_table(path, ["x", "y"])
    check_size(len(table.rows), most=MOST_ITEMS, method=_READER)
    axes = [axis for axis in "xyz" if axis in table.columns]
    points = numbers(path, filled_rows(path, table, axes)).reshape(-1, len(axes))
    names = [str(number + 1) for number in range(len(points))]
    if column := next((name for name in _NAME_COLUMNS if name in table.columns), None):
        names = _distinct_names(path, filled_rows(path, table, [column]))
    if spelling(names[-1]) == "total":
        raise AdjsparkError(
            f"{path}:{table.rows[-1].line}: a row of totals is not a point. Remove or rename it."
        )
    return Space(names, cdist(points, points), points)


def read_distances(path: FilePath) -> Space:
    """Either a row per pair (two names and a column `distance`), or a square with names on both edges."""
    rows = read_rows(path)
    headers = [(row, columns) for row in rows[:HEADER_SEARCH_LINES] if (columns := _pair_columns(row))]
    space = _from_pairs(path, rows, *headers[0]) if headers else _from_square(path, rows)
    distances = np.where(np.isnan(space.distances), space.distances.T, space.distances)
    np.fill_diagonal(distances, np.nan_to_num(distances.diagonal()))
    if np.isnan(distances).any():
        first, second = (space.names[item] for item in np.argwhere(np.isnan(distances))[0])
        raise AdjsparkError(f"{path} has no distance between {first!r} and {second!r}. Give every pair.")
    try:
        return Space(space.names, checked_distances(distances, most=MOST_ITEMS, method=_READER))
    except AdjsparkError as error:
        raise AdjsparkError(f"{path}: {error}") from error


def _pair_columns(row: Row) -> list[int]:
    """Where a header puts the two names and the distance. Of just three columns, any two may be names."""
    titles = list(map(spelling, row.cells))
    names = [at for at, title in enumerate(titles) if title not in ("", "distance")]
    if len(names) > 2:
        names = [at for at in names if titles[at] in ("first", "second")]
    return [*names, titles.index("distance")] if len(names) == 2 and "distance" in titles else []


def _from_pairs(path: FilePath, rows: list[Row], header: Row, columns: list[int]) -> Space:
    body = [row for row in rows if row.line > header.line and row.cells != header.cells]
    names: dict[str, str] = {}
    for row in body:
        if any(row.cells[len(header.cells) :]) or not all(
            at < len(row.cells) and row.cells[at] for at in columns
        ):
            raise AdjsparkError(f"{path}:{row.line}: a row must hold two names and their distance.")
        for at in columns[:2]:
            names.setdefault(spelling(row.cells[at]), row.cells[at])
    if not names:
        raise AdjsparkError(f"{path} has a header but no rows.")
    check_size(len(names), most=MOST_ITEMS, method=_READER)
    item = {name: number for number, name in enumerate(names)}
    distances = np.full((len(names), len(names)), np.nan)
    values = numbers(path, [Row(row.line, [row.cells[columns[2]]]) for row in body])
    for row, value in zip(body, values, strict=True):
        pair = tuple(item[spelling(row.cells[at])] for at in columns[:2])
        if abs(distances[pair] - value) > 0:
            raise AdjsparkError(f"{path}:{row.line}: this pair already has another distance. Keep one.")
        distances[pair] = value
    return Space(list(names.values()), distances)


def _from_square(path: FilePath, rows: list[Row]) -> Space:
    """Either triangle may be blank."""
    start = next((at for at, row in enumerate(rows) if sum(map(bool, row.cells[1:])) > 1), len(rows))
    rows = _names_first(rows[start:])
    body = rows[1:]
    names = [row.cells[0] for row in body]
    titles = [spelling(cell) for row in rows[:1] for cell in row.cells[1:] if cell]
    if not names or sorted(titles) != sorted(map(spelling, names)):
        odd = sorted(set(titles) ^ set(map(spelling, names)))
        detail = f", but only one edge has {odd[0]!r}" if odd else ""
        raise AdjsparkError(
            f"{path} needs the columns first, second and distance, or the same names along the top and down "
            f"the side of a square whose rows are all as wide{detail}."
        )
    item = {spelling(name): number for number, name in enumerate(_distinct_names(path, body))}
    column_item = {at: item[spelling(cell)] for at, cell in enumerate(rows[0].cells) if at and cell}
    distances = np.full((len(names), len(names)), np.nan)
    given, pairs = [], []
    for number, (line, cells) in enumerate(body):
        places = [at for at, cell in enumerate(cells) if at and cell]
        if not column_item.keys() >= set(places):
            raise AdjsparkError(f"{path}:{line}: a distance stands in a column that has no name.")
        given.append(Row(line, [cells[at] for at in places]))
        pairs += [number * len(names) + column_item[at] for at in places]
    distances.put(pairs, numbers(path, given))
    return Space(names, distances)


def _names_first(rows: list[Row]) -> list[Row]:
    """Move the column that repeats the header's names to the front, and drop any column of remarks."""
    if len(rows) < 2:
        return rows
    titles = set(map(spelling, filter(None, rows[0].cells)))
    columns = list(zip_longest(*(row.cells for row in rows), fillvalue=""))
    side = max(columns, key=lambda column: len(titles.intersection(map(spelling, column[1:20]))))
    names = set(map(spelling, side[1:]))
    kept = [
        column
        for column in columns
        if column is not side
        and (spelling(column[0]) in names or any(cell[:1].isdigit() for cell in column[1:]))
    ]
    return [Row(row.line, cells) for row, *cells in zip(rows, side, *kept, strict=True)]


def _distinct_names(path: FilePath, rows: list[Row]) -> list[str]:
    seen = set()
    for line, (name, *_) in rows:
        if spelling(name) in seen:
            raise AdjsparkError(f"{path}:{line}: {name!r} has a row already. Give each item its own name.")
        seen.add(spelling(name))
    return [row.cells[0] for row in rows]
