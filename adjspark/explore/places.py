"""Where an adjective stands among a run's groups."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from adjspark.analysis.groups import Group, Member

if TYPE_CHECKING:
    from adjspark.run import Run


@dataclass
class Outline:
    """A group in brief."""

    id: int
    is_scale: bool
    text: str
    adjectives: list[str]
    poles: list[list[list[str]]]
    nouns: list[str]

    @classmethod
    def of(cls, group: Group) -> "Outline":
        return cls(group.id, group.is_scale, str(group), group.adjectives, group.poles, group.nouns)

    @property
    def name(self) -> str:
        return f"{'scale' if self.is_scale else 'group'} {self.id}"


def places(run: "Run") -> dict[str, tuple[Group, Member]]:
    """Empty for counts that have not been clustered."""
    groups = run.groups if run.snapshot else []
    return {member.adjective: (group, member) for group in groups for member in group.members}


def per_million(run: "Run", frequency: int) -> float:
    return round(frequency * 1e6 / run.statistics["words"], 2)
