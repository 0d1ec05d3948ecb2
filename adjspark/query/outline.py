"""A group in brief, as the answers of look-ups hold it."""

from dataclasses import dataclass

from adjspark.results.groups import Group


@dataclass
class Outline:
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
