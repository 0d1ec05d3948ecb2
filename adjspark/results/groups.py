"""Groups and scales as users meet them, and as a snapshot's table holds them. Quick to import."""

from dataclasses import asdict, dataclass, fields
from itertools import groupby

import pyarrow as pa

FIRST_STEP = 0.5  # in log-odds: the weakest word of a pole is not neutral


@dataclass(frozen=True)
class Member:
    adjective: str
    frequency: int
    confidence: float  # its mean probability of sharing a property with each other member
    gradability: float
    pole: int | None = None  # in a scale, 0 or 1; of two poles, 0 is the negative one
    rank: int | None = None  # in its pole, from 0 for the weakest; equal ranks are ties
    strength: float | None = None  # in its pole, as log-odds of being stronger than the weakest
    also_fits: int | None = None  # the id of a second group


@dataclass(frozen=True)
class Group:
    id: int
    members: list[Member]  # most frequent first
    is_scale: bool
    cohesion: float  # the mean probability that two members share a property
    support: float  # what groups are listed by
    nouns: list[str]  # the most typical

    @property
    def adjectives(self) -> list[str]:
        return [member.adjective for member in self.members]

    @property
    def poles(self) -> list[list[list[str]]]:
        """A scale's one or two poles, each as lists of tied words, weakest first. Empty for a set."""
        placed = sorted((m for m in self.members if m.pole is not None), key=lambda m: (m.pole, m.rank))
        return [
            [[member.adjective for member in tier] for _, tier in groupby(pole, key=lambda m: m.rank)]
            for _, pole in groupby(placed, key=lambda m: m.pole)
        ]

    @property
    def intensities(self) -> dict[str, float]:
        """From -1 to 1 along a scale with two poles, and up to 1 along a scale with one."""
        placed = [
            (m.adjective, m.pole, m.strength + FIRST_STEP) for m in self.members if m.strength is not None
        ]
        farthest = {pole: distance for _, pole, distance in sorted(placed, key=lambda word: word[2])}
        return {
            adjective: round(distance / farthest[pole] * (-1 if pole == 0 and len(farthest) == 2 else 1), 3)
            for adjective, pole, distance in placed
        }

    def __str__(self) -> str:
        """Left to right along the scale: filthy < dirty | clean < spotless."""
        if not self.is_scale:
            return ", ".join(self.adjectives)
        poles = self.poles
        sides = [poles[0][::-1], poles[1]] if len(poles) == 2 else poles
        return " | ".join(" < ".join(" = ".join(tier) for tier in side) for side in sides)


SCHEMA = pa.schema(
    {
        "group": pa.int64(),
        "adjective": pa.string(),
        "frequency": pa.int64(),
        "confidence": pa.float64(),
        "gradability": pa.float64(),
        "pole": pa.int64(),
        "rank": pa.int64(),
        "strength": pa.float64(),
        "also_fits": pa.int64(),
        "is_scale": pa.bool_(),
        "cohesion": pa.float64(),
        "support": pa.float64(),
        "nouns": pa.list_(pa.string()),
    }
)
_SHARED = ("is_scale", "cohesion", "support", "nouns")


def groups_table(groups: list[Group]) -> pa.Table:
    rows = [
        {"group": group.id, **asdict(member), **{name: getattr(group, name) for name in _SHARED}}
        for group in groups
        for member in group.members
    ]
    return pa.Table.from_pylist(rows, SCHEMA)


def groups_from(table: pa.Table) -> list[Group]:
    groups, own = [], [field.name for field in fields(Member)]
    for number, run in groupby(table.to_pylist(), key=lambda row: row["group"]):
        rows = list(run)
        members = [Member(*(row[name] for name in own)) for row in rows]
        groups.append(Group(number, members, *(rows[0][name] for name in _SHARED)))
    return groups
