"""A group in brief, as the answers of look-ups hold it."""

from dataclasses import dataclass

from adjspark.results.groups import Group

WORDS_SHOWN = 16


@dataclass
class Outline:
    id: int
    is_scale: bool
    text: str
    adjectives: list[str]
    poles: list[list[list[str]]]
    nouns: list[str]
    name: str
    brief: str  # the text, with only the most used words

    @classmethod
    def of(cls, group: Group) -> "Outline":
        return cls(
            group.id,
            group.is_scale,
            str(group),
            group.adjectives,
            group.poles,
            group.nouns,
            group.name,
            brief(group),
        )

    @property
    def title(self) -> str:
        return f"{'scale' if self.is_scale else 'group'} {self.id}, {self.name}"


def brief(group: Group) -> str:
    shown = group.abridged(WORDS_SHOWN)
    others = len(group.senses) - len(shown.senses)
    return f"{shown}  (and {others:,} more)" if others else str(shown)
