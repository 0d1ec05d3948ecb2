from collections import Counter, defaultdict

import numpy as np
import pyarrow as pa
from hypothesis import given, settings
from hypothesis import strategies as st

from adjspark.counts import kinds, margins
from adjspark.counts.adding import _sorted, add_counts, lowest_examples
from adjspark.counts.columns import without_unused_names
from adjspark.counts.schemas import COUNTS, EXAMPLES

KEYS = (
    st.sampled_from([kinds.USE, kinds.NOUN, "new kind"]),
    st.sampled_from(["hot", "big", "naïve", "z"]),
    st.sampled_from(["tea", "", "étude", kinds.PARTICIPLE]),
)
COUNT_ROWS = st.tuples(*KEYS, st.integers(1, 2**40))
EXAMPLE_ROWS = st.tuples(*KEYS, st.integers(-1, 3), st.sampled_from("123"), st.sampled_from(["a", "b", "é"]))
quickly = settings(max_examples=150, deadline=None, derandomize=True)


def table(rows, schema):
    return pa.Table.from_pylist([dict(zip(schema.names, row, strict=True)) for row in rows], schema)


def rows_of(table):
    return [tuple(row.values()) for row in table.to_pylist()]


def by_adjective(rows):
    return sorted(rows, key=lambda row: (row[1], row[0], row[2]))


@quickly
@given(st.lists(st.lists(COUNT_ROWS, max_size=20), max_size=4))
def test_counts_add_up_as_a_counter_does_in_any_grouping(tallies):
    expected = Counter()
    for *key, count in (row for rows in tallies for row in rows):
        expected[tuple(key)] += count
    tables = [table(rows, COUNTS) for rows in tallies]
    assert rows_of(add_counts(tables)) == by_adjective((*key, count) for key, count in expected.items())
    assert rows_of(add_counts([add_counts(tables[2:]), add_counts(tables[:2])])) == rows_of(
        add_counts(tables)
    )


@quickly
@given(st.lists(st.lists(EXAMPLE_ROWS, max_size=40), max_size=4))
def test_the_lowest_distinct_examples_are_kept_in_any_grouping(tallies):
    documents = defaultdict(lambda: defaultdict(list))
    for *key, priority, document, text in (row for rows in tallies for row in rows):
        documents[tuple(key)][priority, text].append(document)
    expected = [
        (*key, priority, min(snippets[priority, text]), text)
        for key, snippets in documents.items()
        for priority, text in sorted(snippets)[: kinds.EXAMPLES_PER_KEY.get(key[0], 1)]
    ]
    tables = [table(rows, EXAMPLES) for rows in tallies]
    assert rows_of(lowest_examples(tables)) == by_adjective(expected)
    assert rows_of(lowest_examples([lowest_examples([one]) for one in tables[::-1]])) == by_adjective(
        expected
    )


def test_keys_too_large_to_carry_their_row_number_still_sort():
    for largest in (2**20, 2**61, 2**62):
        order, keys = _sorted(np.array([largest, 5, largest, 0, 5, 1, 7]))
        assert order.tolist() == [3, 5, 1, 4, 6, 0, 2]
        assert keys.tolist() == [0, 1, 5, 5, 7, largest, largest]


@quickly
@given(st.lists(COUNT_ROWS, max_size=30))
def test_margins_are_the_sums_of_their_rows(rows):
    counts = add_counts([table(rows, COUNTS)])

    def total(kind, adjective=None, item=None):
        return sum(n for k, a, i, n in rows if k == kind and adjective in (None, a) and item in (None, i))

    sizes = Counter(row[1] for row in rows_of(counts))
    assert rows_of(margins.adjective_totals(counts)) == [
        (
            word,
            total(kinds.USE, word),
            total(kinds.USE, word, kinds.PARTICIPLE),
            total(kinds.NOUN, word),
            size,
        )
        for word, size in sorted(sizes.items())
    ]
    nouns = sorted({item for kind, _, item, _ in rows if kind == kinds.NOUN})
    assert rows_of(margins.noun_totals(counts)) == [(noun, total(kinds.NOUN, item=noun)) for noun in nouns]


def test_only_the_most_frequent_nouns_keep_their_examples(monkeypatch):
    monkeypatch.setattr(margins, "NOUNS_WITH_EXAMPLES", 2)
    seen = [("hot", "tea", 1), ("hot", "day", 1), ("hot", "water", 9), ("big", "tea", 1)]
    keys = [(kinds.NOUN, adjective, noun) for adjective, noun, _ in seen] + [(kinds.STACK, "hot", "tea")]
    counts = add_counts([table([(kinds.NOUN, *row) for row in seen], COUNTS)])
    examples = lowest_examples([table([(*key, 0, "1", "text") for key in keys], EXAMPLES)])
    kept = {row[:3] for row in rows_of(margins.examples_worth_keeping(examples, counts))}
    assert set(keys) - kept == {(kinds.NOUN, "hot", "tea")}


def test_a_slice_sheds_the_names_of_other_rows():
    whole = table([("noun", "hot", "secret", 1), ("noun", "big", "tea", 2)], COUNTS)
    rest = without_unused_names(whole.slice(1))
    assert rows_of(rest) == [("noun", "big", "tea", 2)]
    assert rest["item"].chunk(0).dictionary.to_pylist() == ["tea"]
