"""Every use of an adjective, with the text to either side, in the corpus's order."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

import pyarrow as pa

from adjspark.corpus.field_values import SEPARATOR
from adjspark.counts.columns import integers, strings
from adjspark.counts.schemas import BY
from adjspark.english.morphology import fold
from adjspark.errors import AdjsparkError
from adjspark.query.mentions import Texts, having, listed, meeting, said_of, selected, table_of
from adjspark.query.quoting import PLACE_COLUMNS, places_of, quotes
from adjspark.results.record import Results
from adjspark.results.words import adjectives_of

LINES_AT_ONCE = 2**15


@dataclass
class Line:
    document: str  # its id
    left: str
    word: str  # as it was written
    right: str
    noun: str | None
    negated: bool
    modifier: str | None
    fields: dict[str, str]  # its document's values of each --by field, with "; " between those of a list


@dataclass
class Concordance:
    adjective: str
    nouns: list[str]
    fields: list[str]
    lines: Iterable[Line]  # from `concordance`, read only as they are taken; from a `Run`, a list


def concordance(
    results: Results,
    word: str,
    noun: Texts = (),
    where: Texts = (),
    negated: bool | None = None,
    modifier: Texts = (),
    limit: int | None = None,
) -> Concordance:
    fields, nouns = list(table_of(results).fields), listed(noun)
    modifiers = {fold(each).removeprefix("a ") for each in listed(modifier)}  # "a bit" is stored as "bit"
    if not results.totals.settings["examples"]:
        raise AdjsparkError(
            "This run stored no text, since it was made with --no-examples. "
            "For a concordance, repeat `adjspark run` without that."
        )
    if limit is not None and not (isinstance(limit, int) and limit >= 0):
        raise AdjsparkError(f"The limit must be a whole number of lines, not {limit!r}.")
    adjective = adjectives_of(results.totals, [word])[word]
    tests = [having("adjective", adjective.__eq__), *meeting(results, where)]
    if nouns:
        tests.append(said_of(nouns))
    if modifiers:
        tests.append(having("modifier", modifiers.__contains__))
    if negated is not None:
        tests.append(lambda read: integers(read("negated")) == negated)
    columns = ["noun", "negated", "modifier", *PLACE_COLUMNS, *(BY + field for field in fields)]
    lines = (
        line
        for mentions in selected(results, columns, tests)
        for start in range(0, len(mentions), LINES_AT_ONCE)
        for line in _lines(results, mentions.slice(start, LINES_AT_ONCE), fields)
    )
    return Concordance(adjective, nouns, fields, islice(lines, limit))


def _lines(results: Results, mentions: pa.Table, fields: list[str]) -> Iterator[Line]:
    values = ([cell.replace(SEPARATOR, "; ") for cell in strings(mentions[BY + field])] for field in fields)
    for (document, left, word, right), noun, negated, modifier, *cells in zip(
        quotes(results, places_of(mentions, slice(None))),
        strings(mentions["noun"]),
        mentions["negated"].to_pylist(),
        strings(mentions["modifier"]),
        *values,
        strict=True,
    ):
        own = dict(zip(fields, cells, strict=True))
        yield Line(document, left, word, right, noun or None, bool(negated), modifier or None, own)
