"""The views by noun and by subset: the answers of `about` and `contrast`, as many as are quick to get."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from adjspark.counts.columns import strings
from adjspark.errors import AdjsparkError
from adjspark.query.about import About, about_each
from adjspark.query.contrast import contrast
from adjspark.query.mentions import column_of_field, document_numbers, grouped, having, selected
from adjspark.query.senses import senses_of
from adjspark.query.subsets import sizes_of
from adjspark.results.record import Results

MOST_MENTIONS = 50_000_000  # the driver reads the table alone
NOUNS_JUDGED, NOUNS_TALLIED = 100, 3000  # only the first have a valence, subsets and examples of their own
SCALES_QUOTED = 8
VALUES_SHOWN = 60
CELLS = 30_000  # of nouns by values, for one field
CONTRASTS, CONTRASTED_MENTIONS = 24, 8_000_000  # each contrast reads every mention
KEYWORDS = 12


def topics(results: Results) -> dict[str, Any]:
    """`counts` holds each noun's mentions. `note` says what is missing, and why."""
    nouns = results.totals.nouns()
    counts = Counter(dict(zip(strings(nouns["noun"]), nouns["frequency"].to_pylist(), strict=True)))
    nothing = {"counts": counts, "nouns": {}, "fields": [], "note": None}
    if not results.totals.has_mentions:
        answers = about_each(results, [noun for noun, _ in counts.most_common(NOUNS_TALLIED)])
        note = next((answer.note for answer in answers.values()), None)
        return nothing | {"nouns": {noun: _noun(answer) for noun, answer in answers.items()}, "note": note}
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
    sizes = {field: _sizes(results, field) for field in results.totals.settings["by"]}
    fields, answers = [], None
    contrasts = min(CONTRASTS, CONTRASTED_MENTIONS // results.statistics["adjectives"])
    for field in sorted(sizes, key=lambda field: len(sizes[field])):
        by_value = about_each(results, judged[: CELLS // len(sizes[field])], field)
        fields.append(_field(results, field, sizes[field], by_value, contrasts))
        contrasts = max(0, contrasts - len(sizes[field]))
        answers = by_value if len(by_value) == len(judged) else answers
    nouns = {noun: _noun(answer) for noun, answer in (answers or about_each(results, judged)).items()}
    rarer = _tallied(results, set(ranked[NOUNS_JUDGED:NOUNS_TALLIED]))
    return {"counts": counts, "nouns": nouns | rarer, "fields": fields}


def _noun(answer: About) -> dict[str, Any]:
    scales = [
        [use.id, use.counts, use.negated, use.valence, use.examples if place < SCALES_QUOTED else []]
        for place, use in enumerate(answer.scales)
    ]
    return {"scales": scales, "others": answer.others, "overall": answer.overall}


def _tallied(results: Results, nouns: set[str]) -> dict[str, dict[str, Any]]:
    """As `_noun`, with counts alone, which take a small part of the time."""
    counts = _tally(results, ["noun", "adjective", "negated"], having("noun", nouns.__contains__))
    senses = senses_of(results, [(adjective, noun) for noun, adjective, _ in counts])
    scales: dict[str, dict[int, list[Any]]] = defaultdict(dict)
    others: dict[str, dict[str, int]] = defaultdict(dict)
    for ((noun, adjective, negated), count), sense in zip(counts.items(), senses, strict=True):
        if sense and sense[0].is_scale:
            scales[noun].setdefault(sense[0].id, [sense[0].id, {}, {}])[1 + negated][adjective] = count
        else:
            others[noun]["not " * negated + adjective] = count
    return {noun: {"scales": list(scales[noun].values()), "others": others[noun]} for noun in sorted(nouns)}


def _tally(results: Results, columns: Sequence[str], *tests: Any) -> Counter[tuple]:
    counts: Counter[tuple] = Counter()
    for mentions in selected(results, columns, tests):
        rows, places = grouped(mentions, columns)
        counts.update(dict(zip(rows, np.bincount(places).tolist(), strict=True)))
    return counts


def _sizes(results: Results, field: str) -> dict[str, int]:
    """The documents of each value, most first."""
    column = column_of_field(results, field)
    loads = selected(results, ["document", column], [])
    sizes = sizes_of(((load, document_numbers(load)) for load in loads), column)
    return {value: size for value, size in sizes.most_common() if value is not None}


def _field(
    results: Results, field: str, sizes: dict[str, int], answers: dict[str, About], contrasts: int
) -> dict[str, Any]:
    values: dict[str | None, dict[str, Any]] = {
        value: {"value": value, "documents": sizes[value], "nouns": []} for value in list(sizes)[:VALUES_SHOWN]
    }
    for answer in answers.values():
        for subset in answer.subsets:
            if subset.value in values:
                values[subset.value]["nouns"].append(subset)
    for value in list(values)[:contrasts] if len(sizes) <= VALUES_SHOWN else ():
        with suppress(AdjsparkError):  # every document may have that value
            found = contrast(results, f"{field}={value}", f"{field}!={value}", top=KEYWORDS)
            values[value]["contrast"] = found
    return {"name": field, "count": len(sizes), "nouns": list(answers), "values": list(values.values())}
