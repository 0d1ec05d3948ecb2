"""Choosing rows of the table of mentions, and grouping them. Every view of the table starts here."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial

import numpy as np
import pyarrow as pa

from adjspark.conditions import Condition
from adjspark.corpus.field_values import SEPARATOR, predicates_by_field
from adjspark.counts.columns import coded, column_of, integers, is_among, without_unused_names
from adjspark.counts.loads import loads
from adjspark.counts.schemas import BY
from adjspark.english.morphology import fold
from adjspark.english.spelling import noun_key
from adjspark.errors import AdjsparkError
from adjspark.extraction.lexicon import load_lexicon
from adjspark.results.record import Results
from adjspark.store.mentions import MentionTable, Test

BYTES_AT_ONCE = 64 << 20
NOUN_COLUMNS = ("noun", "compound1", "compound2")
Texts = str | Iterable[str] | None  # one, several or none


def listed(texts: Texts) -> list[str]:
    found = [texts] if isinstance(texts, str | int) else list(texts or ())
    if wrong := [text for text in found if not isinstance(text, str) or not text.strip()]:
        raise AdjsparkError(f"Give a word or a condition as text, not {wrong[0]!r}.")
    return found


def table_of(results: Results) -> MentionTable:
    if not results.totals.has_mentions:
        raise AdjsparkError(
            f"This needs the table of mentions, and an earlier release counted {results.folder.place} "
            "without it. Repeat `adjspark run` into that folder."
        )
    if not (keys := results.totals.shard_keys()):
        results.totals.check_undamaged()
    return MentionTable(results.folder.shards, keys, list(dict.fromkeys(results.totals.settings["by"])))


def selected(results: Results, columns: Sequence[str], tests: Sequence[Test]) -> Iterator[pa.Table]:
    """The mentions that pass every test, in loads of bounded size that divide no document."""
    for blocks in loads(table_of(results).scan(columns, tests), BYTES_AT_ONCE):
        if blocks:
            yield without_unused_names(pa.Table.from_batches(blocks))


def having(column: str, is_wanted: Callable[[str], bool]) -> Test:
    return lambda read: is_among(read(column), is_wanted)


def meeting(results: Results, conditions: Texts) -> list[Test]:
    """Read just as --where reads them."""
    parsed = map(Condition.parse, listed(conditions))
    tests = predicates_by_field(each._replace(field=column_of_field(results, each.field)) for each in parsed)

    def admits(column: str, cell: str) -> bool:
        return tests[column](cell.split(SEPARATOR))

    return [having(column, cache(partial(admits, column))) for column in tests]


def column_of_field(results: Results, name: str) -> str:
    fields = table_of(results).fields
    for field in sorted(fields, key=lambda field: field != name):
        if fold(field) == fold(str(name)):
            return BY + field
    only = f", only by {', '.join(fields)}" if fields else ""
    raise AdjsparkError(
        f"This run was not counted by {name!r}{only}. Repeat `adjspark run` with --by {name}."
    )


def noun_forms(word: str) -> set[str]:
    """As it was typed, and as extraction would store it."""
    return {fold(word), load_lexicon().noun_base(fold(word)) or fold(word)}


def spelt_as(words: Iterable[str]) -> Callable[[str], bool]:
    """Whether a stored noun is one of these, in any spelling."""
    forms = {form for word in words for form in noun_forms(word)}
    keys, initials = set(map(noun_key, forms)), tuple(form[:1] for form in forms)
    return cache(lambda noun: noun.startswith(initials) and noun_key(noun) in keys)


def said_of(nouns: Sequence[str]) -> Test:
    """Any of these. A compound is matched by its last three words, or as one word."""
    phrases = [[spelt_as([word]) for word in noun.replace("-", " ").split()[::-1]] for noun in nouns]
    is_whole = spelt_as("-".join(noun.split()) for noun in nouns)

    def test(read: Callable[[str], pa.Array]) -> np.ndarray:
        is_said = is_among(read("noun"), is_whole)
        for phrase in (phrase for phrase in phrases if len(phrase) > 1):
            words = zip(NOUN_COLUMNS, phrase, strict=False)
            is_said |= np.all([is_among(read(column), is_word) for column, is_word in words], axis=0)
        return is_said

    return test


def grouped(mentions: pa.Table, columns: Sequence[str]) -> tuple[list[tuple], np.ndarray]:
    """The distinct rows of these columns, and each mention's place among them."""
    keys, values = np.zeros(len(mentions), np.int64), []
    for name in columns:
        codes, names = coded(mentions[name])
        values.append((np.array(names.to_pylist(), object), codes))
        keys = keys * len(names) + codes
    distinct = column_of(keys).dictionary_encode()  # hashing, since sorting every mention is slow
    places = integers(distinct.dictionary).argsort().argsort()[integers(distinct.indices)]
    rows = np.empty(len(distinct.dictionary), np.int64)
    rows[places] = np.arange(len(places))
    return list(zip(*(names[codes[rows]].tolist() for names, codes in values), strict=True)), places


def document_numbers(mentions: pa.Table) -> np.ndarray:
    """From 0, within one load."""
    steps = (np.diff(integers(mentions[name]), prepend=-1) for name in ("shard", "document"))
    return np.cumsum(np.logical_or(*steps)) - 1
