"""The views by noun and by subset: the answers of `about` and `contrast`, as many as are quick to get."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from adjspark.counts.columns import by_name
from adjspark.errors import AdjsparkError
from adjspark.query.about import WITHOUT_TABLE, About, about_each
from adjspark.query.contrast import contrast
from adjspark.query.mentions import column_of_field, grouped, having, selected, table_of
from adjspark.query.senses import senses_of
from adjspark.query.subsets import sizes_of
from adjspark.results.record import Results
from adjspark.store.mentions import Test

MOST_MENTIONS = 50_000_000  # the driver reads the table alone
NOUNS_JUDGED, NOUNS_TALLIED = 100, 3000  # only the first have a valence, subsets and examples of their own
VALUES_SHOWN = 60
CELLS = 30_000  # of nouns by values, for one field
CONTRASTS, CONTRASTED_MENTIONS = 24, 8_000_000  # each contrast reads every mention
KEYWORDS = 12
NO_SCALE = "none"


def topics(results: Results) -> dict[str, Any]:
    """`counts` holds each noun's mentions. `note` says what is missing, and why."""
    counts = Counter(by_name(results.totals.nouns()))
    nothing: dict[str, Any] = {"counts": counts, "nouns": {}, "fields": [], "note": None}
    if not results.totals.has_mentions:
        answers = about_each(results, [noun for noun, _ in counts.most_common(NOUNS_TALLIED)])
        said = {noun: _noun(answer) for noun, answer in answers.items()}
        return nothing | {"nouns": said, "note": WITHOUT_TABLE}
    if results.statistics["adjectives"] > MOST_MENTIONS:
        return nothing | {"note": f"A report leaves this out for a run of over {MOST_MENTIONS:,} mentions."}
    try:
        return nothing | _from_table(results)
    except AdjsparkError as error:  # the table is with the shards, which may have been deleted
        return nothing | {"note": str(error)}


def _from_table(results: Results) -> dict[str, Any]:
    counts = Counter({noun: count for (noun,), count in _tally(results, ["noun"]).items() if noun})
    ranked = sorted(counts, key=lambda noun: (-counts[noun], noun))
    judged = ranked[:NOUNS_JUDGED]
    fields, answers = [], None
    contrasts = min(CONTRASTS, CONTRASTED_MENTIONS // results.statistics["adjectives"])
    for field in table_of(results).fields:
        documents = Counter(sizes_of(results, column_of_field(results, field), []))
        sizes = {value: size for value, size in documents.most_common() if value is not None}
        by_value = about_each(results, judged[: CELLS // len(sizes)], field)
        contrasted = list(sizes)[:contrasts] if len(sizes) <= VALUES_SHOWN else []
        fields.append(_field(results, field, sizes, by_value, contrasted))
        contrasts -= len(contrasted)
        answers = by_value if len(by_value) == len(judged) else answers
    nouns = {noun: _noun(answer) for noun, answer in (answers or about_each(results, judged)).items()}
    rarer = _tallied(results, set(ranked[NOUNS_JUDGED:NOUNS_TALLIED]))
    return {"counts": counts, "nouns": nouns | rarer, "fields": fields}


def _noun(answer: About) -> dict[str, Any]:
    """By scale, the plain and the negated counts, the valence and the examples."""
    scales = {str(use.id): [use.counts, use.negated, use.valence, use.examples] for use in answer.scales}
    return {"scales": scales | {NO_SCALE: [answer.others, answer.others_negated]}, "overall": answer.overall}


def _tallied(results: Results, nouns: set[str]) -> dict[str, dict[str, Any]]:
    """As `_noun`, with counts alone, which take a small part of the time."""
    counts = _tally(results, ["noun", "adjective", "negated"], having("noun", nouns.__contains__))
    senses = senses_of(results, [(adjective, noun) for noun, adjective, _ in counts])
    found: dict[str, dict] = {
        noun: defaultdict(lambda: [{}, {}], {NO_SCALE: [{}, {}]}) for noun in sorted(nouns)
    }
    for ((noun, adjective, negated), count), sense in zip(counts.items(), senses, strict=True):
        found[noun][sense[0].id if sense and sense[0].is_scale else NO_SCALE][negated][adjective] = count
    return {noun: {"scales": {str(id): uses for id, uses in own.items()}} for noun, own in found.items()}


def _tally(results: Results, columns: Sequence[str], *tests: Test) -> Counter[tuple]:
    counts: Counter[tuple] = Counter()
    for mentions in selected(results, columns, tests):
        rows, places = grouped(mentions, columns)
        counts.update(dict(zip(rows, np.bincount(places).tolist(), strict=True)))
    return counts


def _field(
    results: Results, field: str, sizes: dict[str, int], answers: dict[str, About], contrasted: list[str]
) -> dict[str, Any]:
    values: dict[str | None, dict[str, Any]] = {
        value: {"value": value, "documents": sizes[value], "nouns": []}
        for value in list(sizes)[:VALUES_SHOWN]
    }
    for answer in answers.values():
        for subset in answer.subsets:
            if subset.value in values:
                values[subset.value]["nouns"].append(subset)
    for value in contrasted:
        with suppress(AdjsparkError):  # every document may have that value
            found = contrast(results, f"{field}={value}", f"{field}!={value}", top=KEYWORDS)
            values[value]["contrast"] = found
    return {"name": field, "count": len(sizes), "nouns": list(answers), "values": list(values.values())}
