"""What the report's script is given: the groups, and each word's evidence within a budget of bytes."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from adjspark.english.morphology import IRREGULAR_DEGREES
from adjspark.english.patterns import PATTERNS, template
from adjspark.model.blend import probability
from adjspark.query.sketches import PARTS, Sketch, sketches
from adjspark.query.stability import RestartAgreement
from adjspark.results.groups import Group
from adjspark.results.record import Results

ROWS = 10  # of each part of a sketch
EXAMPLE_BYTES = 7_500_000  # before compression
MAPPED = 40  # a heat map shows at most this many members, the commonest
WORDS_AT_ONCE = 400  # small groups are judged together, since each call has a fixed cost


def outline(results: Results, restarts: RestartAgreement) -> dict[str, Any]:
    """Enough to draw and search the groups."""
    steadiness = restarts.companions().mean(axis=0) / np.maximum(restarts.fellows(), 1)
    steady = dict(zip(restarts.columns, steadiness.round(2).tolist(), strict=True))

    def members(group: Group) -> list[list[Any]]:
        return [[*vars(m).values(), steady[m.adjective]] for m in group.members]

    return {
        "groups": [vars(group) | {"members": members(group)} for group in results.groups],
        "fields": [*vars(results.groups[0].members[0]), "steadiness"],
        "words": results.statistics["words"],
        "restarts": len(restarts.objectives),
        "hasExamples": results.settings["examples"],
        "wordings": {pattern: template(pattern) for pattern in PATTERNS},
        "irregular": {form: base for form, (base, _) in IRREGULAR_DEGREES.items()},
    }


def evidence(results: Results) -> dict[str, Any]:
    """A sketch's row is its word, count, logDice or pattern, and perhaps a snippet and its document."""
    homes = {adjective: group.id for group in results.groups for adjective in group.adjectives}
    sketched = sketches(results.totals, list(homes), ROWS, homes)
    _drop_examples_past_budget(list(sketched.values()))
    return {
        "parts": list(PARTS),
        "sketches": {
            adjective: [
                [
                    (row.word, row.count, row.pattern or row.log_dice)
                    + ((row.example.text, row.example.document) if row.example else ())
                    for row in getattr(sketch, part)
                ]
                for part in PARTS
            ]
            for adjective, sketch in sketched.items()
        },
        "maps": {str(number): chances for number, chances in _heat_maps(results)},
    }


def _drop_examples_past_budget(sketched: list[Sketch]) -> None:
    """Every word keeps the first example of each part before any keeps its second."""
    rows = [
        (place, row, len(row.example.text.encode()) + len(row.example.document.encode()))
        for sketch in sketched
        for part in PARTS
        for place, row in enumerate(getattr(sketch, part))
        if row.example
    ]
    spent = 0
    for _, row, size in sorted(rows, key=lambda entry: entry[0]):
        spent += size
        if spent > EXAMPLE_BYTES:
            row.example = None


def _heat_maps(results: Results) -> Iterator[tuple[int, list[list[int]]]]:
    """Each group's id, and the lower triangle of its members' chances of sharing a property, in per cent."""
    for batch in _batches([group for group in results.groups if len(group.members) > 1]):
        words = [word for group in batch for word in group.adjectives[:MAPPED]]
        odds = results.judgements.same_property(results.judgements.portraits(words))
        chances, start = (100 * probability(odds)).round().astype(int), 0
        for group in batch:
            end = start + min(len(group.members), MAPPED)
            yield group.id, [chances[row, start:row].tolist() for row in range(start, end)]
            start = end


def _batches(groups: list[Group]) -> Iterator[list[Group]]:
    numbers = np.cumsum([min(len(group.members), MAPPED) for group in groups]) // WORDS_AT_ONCE
    for number in dict.fromkeys(numbers.tolist()):
        yield [groups[at] for at in np.flatnonzero(numbers == number)]
