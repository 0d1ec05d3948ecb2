"""Which of its scales an adjective is on, when it is said of a certain noun."""

from collections.abc import Sequence

from adjspark.results.groups import Group, Member
from adjspark.results.record import Results

Sense = tuple[Group, Member]


def senses_of(results: Results, uses: Sequence[tuple[str, str | None]]) -> list[Sense | None]:
    """For each adjective and noun, as base forms: its group and its entry there, or None if it has none."""
    return [results.senses.get(adjective, [None])[0] for adjective, _ in uses]
