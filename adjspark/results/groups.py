"""Groups and scales as users meet them, and as a snapshot's table holds them. Quick to import."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from itertools import chain, groupby, zip_longest

import pyarrow as pa

FIRST_STEP = 0.5  # in log-odds: the weakest word of a pole is not neutral


@dataclass(frozen=True)
class Member:
    adjective: str
    frequency: int
    confidence: float  # its mean probability of sharing a property with each other member
    gradability: float
    pole: int | None = None  # in a scale, 0 or 1; of two poles, 0 is the lesser or unfavourable one
    rank: int | None = None  # in its pole, from 0 for the weakest; equal ranks are ties
    strength: float | None = None  # in its pole, as log-odds of being stronger than the weakest
    also_fits: int | None = None  # the id of the group that its second sense is in
    valence: float | None = None  # from -1, unfavourable, to 1; None in a snapshot of format 1
    share: float | None = None  # of its uses that have this sense; likewise
    sense: str = ""  # the name of the property that the model takes it to measure, if any


@dataclass(frozen=True)
class Group:
    id: int
    members: list[Member]  # most frequent first
    is_scale: bool
    cohesion: float  # the mean probability that two members share a property
    support: float  # its share of all the uses of grouped adjectives, which groups are listed by
    nouns: list[str]  # the most typical
    name: str = ""
    second_senses: list[Member] = field(default_factory=list)  # words whose main sense is in another group

    @property
    def senses(self) -> list[Member]:
        """Every word that stands in it, in its main sense or its second."""
        return self.members + self.second_senses

    @property
    def adjectives(self) -> list[str]:
        return [member.adjective for member in self.members]

    @property
    def poles(self) -> list[list[list[str]]]:
        """A scale's one or two poles, each as lists of tied words, weakest first. Empty for a set."""
        placed = sorted((m for m in self.senses if m.pole is not None), key=lambda m: (m.pole, m.rank))
        return [
            [[member.adjective for member in tier] for _, tier in groupby(pole, key=lambda m: m.rank)]
            for _, pole in groupby(placed, key=lambda m: m.pole)
        ]

    @property
    def intensities(self) -> dict[str, float]:
        """From -1 to 1 along a scale with two poles, and up to 1 along a scale with one."""
        placed = [
            (m.adjective, m.pole, m.strength + FIRST_STEP) for m in self.senses if m.strength is not None
        ]
        farthest = {pole: distance for _, pole, distance in sorted(placed, key=lambda word: word[2])}
        return {
            adjective: round(distance / farthest[pole] * (-1 if pole == 0 and len(farthest) == 2 else 1), 3)
            for adjective, pole, distance in placed
        }

    @property
    def valences(self) -> dict[str, float | None]:
        """From left to right along a scale."""
        places = self.intensities
        return {m.adjective: m.valence for m in sorted(self.senses, key=lambda m: places.get(m.adjective, 0))}

    def __str__(self) -> str:
        """Left to right along the scale: filthy < dirty | clean < spotless."""
        if not self.is_scale:
            return ", ".join(member.adjective for member in self.senses)
        poles = self.poles
        sides = [poles[0][::-1], poles[1]] if len(poles) == 2 else poles
        return " | ".join(" < ".join(" = ".join(tier) for tier in side) for side in sides)

    def abridged(self, count: int) -> "Group":
        """With only its most used words, taken from each pole in turn."""
        by_use = sorted(self.senses, key=lambda member: -member.frequency * (member.share or 1))
        poles = ([member for member in by_use if member.pole == pole] for pole in (0, 1, None))
        kept = list(filter(None, chain(*zip_longest(*poles))))[:count]
        members, second_senses = (
            [m for m in each if m in kept] for each in (self.members, self.second_senses)
        )
        return replace(self, members=members, second_senses=second_senses)


def name_by_words(group: Group) -> str:
    """For a group whose property has no known name: the commonest word of each pole, as in dirty–clean."""
    leading = {member.pole or 0: member.adjective for member in reversed(group.senses)}
    return "–".join(leading[pole] for pole in sorted(leading))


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
        "name": pa.string(),
        "valence": pa.float64(),
        "share": pa.float64(),
        "sense": pa.string(),
    }
)
RARE_SENSES = "rare_senses"  # the table of senses that no scale prints
_OWN = [each.name for each in fields(Member)]
_SHARED = ("is_scale", "cohesion", "support", "nouns", "name")


def groups_tables(
    groups: list[Group], rare: Iterable[tuple[Group | None, Member]] = ()
) -> dict[str, pa.Table]:
    """By the names that a snapshot stores them under. Each adjective has one row in the first."""

    def table(part: str) -> pa.Table:
        rows = [
            {"group": group.id, **vars(member), **{name: getattr(group, name) for name in _SHARED}}
            for group in groups
            for member in getattr(group, part)
        ]
        return pa.Table.from_pylist(rows, SCHEMA)

    rare_rows = [{"group": group and group.id, **vars(member)} for group, member in rare]
    return {
        "groups": table("members"),
        "second_senses": table("second_senses"),
        RARE_SENSES: pa.Table.from_pylist(rare_rows, SCHEMA),
    }


def members_from(table: pa.Table) -> Iterator[tuple[int, Member]]:
    """Each with the id of its group. An earlier release's table lacks the last columns."""
    columns = (table[name].to_pylist() for name in _OWN if name in table.column_names)
    return zip(table["group"].to_pylist(), map(Member, *columns), strict=True)


def groups_from(tables: Mapping[str, pa.Table]) -> list[Group]:
    """A snapshot of format 1 has no second senses."""
    groups = {}
    for name, table in sorted(tables.items()):
        shared = [table[column] for column in _SHARED if column in table.column_names]
        for row, (number, member) in enumerate(members_from(table)):
            if number not in groups:
                groups[number] = Group(number, [], *(column[row].as_py() for column in shared))
            (groups[number].members if name == "groups" else groups[number].second_senses).append(member)
    return [group if group.name else replace(group, name=name_by_words(group)) for group in groups.values()]
