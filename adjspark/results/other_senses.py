"""Where a word's senses other than its main one belong: printed on a second scale, or kept for look-ups."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from adjspark.model.prior import NO_PROPERTY
from adjspark.model.scale_model import ScaleModel
from adjspark.model.words import Words
from adjspark.results.groups import Group, Member

LEAST_SHARE = 0.2  # of a word's uses, or else of its scale's, for a sense to be printed


class OtherSenses(NamedTuple):
    words: Words  # a row for each sense
    homes: np.ndarray  # the place in the partition of the group that measures its property, or -1
    is_printed: np.ndarray


def leading_property(words: Words, rows: np.ndarray) -> int:
    """The one that these words most probably measure, if that is likelier than not."""
    numbers, weights = words.sense.property[rows] + 1, words.weights[rows]
    votes = np.bincount(numbers, weights * words.sense.membership[rows])
    return int(votes.argmax()) - 1 if votes.max() > weights.sum() / 2 else NO_PROPERTY


def other_senses(
    model: ScaleModel, words: Words, partition: list[list[int]], *, printed: bool
) -> OtherSenses:
    owners, others, general = model.in_other_senses(words)
    by_use = sorted(range(len(partition)), key=lambda at: words.frequency[partition[at]].sum())
    places = {leading_property(words, np.array(partition[at])): at for at in by_use if len(partition[at]) > 1}
    places[NO_PROPERTY] = -1
    homes = np.array([places.get(number, -1) for number in others.sense.property.tolist()], int)
    is_apart = [home >= 0 and row not in partition[home] for row, home in zip(owners, homes, strict=True)]
    share, uses = others.sense.share, np.array([words.frequency[rows].sum() for rows in partition])
    is_common = (share >= LEAST_SHARE) & (others.sense.membership > 0.5)
    # Few uses of "poor" in reviews are about wealth, but a scale of wealth without it would be odd.
    is_missed = (general >= LEAST_SHARE) & (share * others.frequency >= LEAST_SHARE * uses[homes])
    return OtherSenses(others, homes, printed & np.array(is_apart, bool) & (is_common | is_missed))


def rare_senses(
    model: ScaleModel, words: Words, others: OtherSenses, groups: list[Group]
) -> list[tuple[Group | None, Member]]:
    """Those that are not printed, each placed among the members of its group. Give the groups by place."""
    rare = others.words.take(np.flatnonzero(~others.is_printed))
    mains = {member.adjective: member for group in groups for member in group.members}
    sides = dict(zip(words.adjectives, words.sense.side.tolist(), strict=True))
    known = dict(zip(words.adjectives, model.strengths(words).tolist(), strict=True))

    def placed(member: Member, group: Group, side: float, strength: float) -> tuple[Group | None, Member]:
        alike = [other for other in group.members if sides[other.adjective] * side > 0]
        if not (group.is_scale and alike):
            return None if group.is_scale else group, member
        pole = [other for other in alike if other.pole == alike[0].pole]
        nearest = min(pole, key=lambda other: abs(known[other.adjective] - strength))
        return group, replace(member, pole=nearest.pole, rank=nearest.rank, strength=nearest.strength)

    found = []
    numbers = (rare.sense.share, model.valences(rare), rare.sense.side, model.strengths(rare))
    for adjective, name, home, (share, valence, side, strength) in zip(
        rare.adjectives,
        model.sense_names(rare),
        others.homes[~others.is_printed],
        np.column_stack(numbers).astype(float).round(3).tolist(),
        strict=True,
    ):
        member = Member(adjective, mains[adjective].frequency, 0, mains[adjective].gradability)
        member = replace(member, valence=valence, share=share, sense=name)
        found.append(placed(member, groups[home], side, strength) if home >= 0 else (None, member))
    return found
