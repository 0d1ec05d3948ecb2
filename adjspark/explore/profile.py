"""`show`: all that a run knows of one adjective."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from adjspark.analysis.groups import Member
from adjspark.explore.examples import Example, examples_of
from adjspark.explore.places import Outline, per_million, places
from adjspark.explore.sketches import Sketch, sketches
from adjspark.explore.words import adjectives_of

if TYPE_CHECKING:
    from adjspark.run import Run


@dataclass(kw_only=True)
class Profile(Sketch):
    per_million: float
    gradability: float
    group: Outline | None  # None if it was counted but not chosen for grouping
    place: Member | None
    also_fits: Outline | None
    examples: list[Example]


def profile(run: "Run", word: str, top: int) -> Profile:
    adjective = adjectives_of(run.totals, [word])[word]
    sketch = sketches(run.totals, [adjective], top)[adjective]
    group, member = places(run).get(adjective, (None, None))
    second = next((other for other in run.groups if other.id == member.also_fits), None) if member else None
    return Profile(
        **vars(sketch),
        per_million=per_million(run, sketch.frequency),
        gradability=member.gradability if member else round(run.gradability(adjective), 3),
        group=Outline.of(group) if group else None,
        place=member,
        also_fits=Outline.of(second) if second else None,
        examples=examples_of(run.totals, [adjective]).get(adjective, []),
    )
