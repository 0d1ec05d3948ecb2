import pyarrow as pa
import pytest

from adjspark.counts.matrices import CountMatrices
from adjspark.counts.schemas import COUNTS

ROWS = [
    ("noun", "hot", "water", 3),
    ("noun", "cold", "beer", 1),
    ("noun", "red", "apple", 9),
    ("noun", "hot", "water", 2),
    ("stack", "hot", "red", 4),
    ("stack", "hot", "cold", 1),
    ("stack", "cold", "hot", 1),
]


def table(rows):
    return pa.Table.from_pylist([dict(zip(COUNTS.names, row, strict=True)) for row in rows], schema=COUNTS)


@pytest.mark.parametrize(
    "counts",
    [
        table(ROWS),
        table(ROWS[::-1]),
        pa.concat_tables([table(ROWS[3:]), table([]), table(ROWS[:3])]),
        pa.Table.from_pylist(table(ROWS).to_pylist()),
    ],
    ids=["dictionaries", "reversed", "chunks with their own dictionaries", "plain strings"],
)
def test_tables_do_not_depend_on_how_rows_arrive(counts):
    profiles = CountMatrices.from_counts(["hot", "unseen", "cold"], counts)
    nouns, items = profiles.table("noun")
    assert items == ["beer", "water"]
    assert nouns.toarray().tolist() == [[0, 5], [0, 0], [1, 0]]
    assert nouns.has_canonical_format
    assert profiles.over("stack", profiles.adjectives).toarray().tolist() == [[0, 0, 1], [0, 0, 0], [1, 0, 0]]
    assert profiles.kinds == ["noun", "stack"]


@pytest.mark.parametrize("rows", [ROWS, []])
def test_a_kind_never_seen_is_an_empty_table(rows):
    profiles = CountMatrices.from_counts(["hot", "cold"], table(rows))
    assert profiles.table("adverb").counts.shape == (2, 0)
    assert profiles.over("adverb", profiles.adjectives).toarray().tolist() == [[0, 0], [0, 0]]
