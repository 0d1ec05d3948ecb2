"""What the report's script is given: the groups, and each word's evidence within a budget of bytes."""

from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

from adjspark.english.patterns import PATTERNS, template
from adjspark.query.outline import WORDS_SHOWN
from adjspark.query.sketches import PARTS, Sketch, sketches
from adjspark.query.stability import RestartAgreement
from adjspark.report.pairs import pairs
from adjspark.report.topics import topics
from adjspark.report.vocabulary import vocabulary
from adjspark.results.groups import Group
from adjspark.results.record import Results

ROWS = 10  # of each part of a sketch
EXAMPLE_BYTES = 7_500_000  # before compression


def outline(results: Results, restarts: RestartAgreement) -> dict[str, Any]:
    """Enough to draw and search the groups."""
    steadiness = restarts.companions().mean(axis=0) / np.maximum(restarts.fellows(), 1)
    steady = dict(zip(restarts.columns, steadiness.round(2).tolist(), strict=True))

    def members(group: Group) -> list[list[Any]]:
        leading = group.abridged(WORDS_SHOWN).senses
        return [[*vars(m).values(), steady[m.adjective], m in leading] for m in group.senses]

    return {
        "groups": [
            vars(group) | {"members": members(group), "second_senses": len(group.second_senses)}
            for group in results.groups
        ],
        "fields": [*vars(results.groups[0].members[0]), "steadiness", "isLeading"],
        "words": results.statistics["words"],
        "restarts": len(restarts.objectives),
        "hasMentions": results.totals.has_mentions,
        "hasExamples": results.settings["examples"],
        "wordings": {pattern: template(pattern) for pattern in PATTERNS},
    }


def evidence(results: Results, restarts: RestartAgreement) -> dict[str, Any]:
    """A sketch's row is its word, count, logDice or pattern, and perhaps a snippet and its document."""
    homes = {adjective: group.id for group in results.groups for adjective in group.adjectives}
    with ThreadPoolExecutor(1) as other:  # its work is mostly NumPy's, and that of the topics Python's
        sketching = other.submit(sketches, results.totals, list(homes), ROWS, homes)
        comparing = other.submit(pairs, results, restarts)
        about_nouns = topics(results)
    sketched = sketching.result()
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
        "pairs": comparing.result(),
        "vocabulary": vocabulary(results, about_nouns.pop("counts")),
        "topics": about_nouns,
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
