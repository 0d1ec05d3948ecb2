"""`show`: all that a run knows of one adjective."""

from dataclasses import dataclass

from adjspark.query.examples import Example, examples_of
from adjspark.query.intensity import gradability, valence
from adjspark.query.outline import Outline
from adjspark.query.senses import SenseSummary, sense_summaries
from adjspark.query.sketches import Sketch, sketches
from adjspark.results.groups import Member
from adjspark.results.record import Results
from adjspark.results.words import adjectives_of


@dataclass(kw_only=True)
class WordSummary(Sketch):
    per_million: float
    gradability: float
    valence: float | None  # None in a snapshot of format 1
    group: Outline | None  # None if it was counted but not chosen for grouping
    place: Member | None
    also_fits: Outline | None
    senses: list[SenseSummary]
    examples: list[Example]


def word_summary(results: Results, word: str, top: int) -> WordSummary:
    adjective = adjectives_of(results.totals, [word])[word]
    sketch = sketches(results.totals, [adjective], top)[adjective]
    group, member = results.membership.get(adjective, (None, None))
    second = next((each for each in results.groups if each.id == member.also_fits), None) if member else None
    return WordSummary(
        **vars(sketch),
        per_million=results.per_million(sketch.frequency),
        gradability=gradability(results, adjective),
        valence=member.valence if member else valence(results, adjective),
        group=Outline.of(group) if group else None,
        place=member,
        also_fits=Outline.of(second) if second else None,
        senses=sense_summaries(results, adjective, top),
        examples=examples_of(results.totals, [adjective]).get(adjective, []),
    )
