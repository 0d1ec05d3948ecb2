"""From a partition to groups and scales, best supported first."""

from dataclasses import replace

import numpy as np
from scipy.sparse import csr_array

from adjspark.counts import kinds
from adjspark.model import support
from adjspark.model.blend import probability
from adjspark.model.intensity import tiers
from adjspark.model.judgements import Judgements
from adjspark.model.poles import evident_poles
from adjspark.model.portraits import Portraits
from adjspark.results.groups import Group, Member

TYPICAL_NOUNS = 6
SECOND_FIT = -0.5  # the mean log-odds with another group's members at which a word also fits there


def describe(
    judgements: Judgements, words: Portraits, odds: np.ndarray, partition: list[list[int]]
) -> list[Group]:
    """`odds` are those of `same_property`, and `partition` holds rows of `words`."""
    frequency, gradability = words["frequency"], judgements.gradability(words)
    partition = [sorted(rows, key=lambda row: -frequency[row]) for rows in partition]
    groups = [
        _group(judgements, words.take(rows), odds[np.ix_(rows, rows)], gradability[rows])
        for rows in partition
    ]
    ranking = sorted(range(len(groups)), key=lambda at: (not groups[at].is_scale, -groups[at].support, at))
    partition = [partition[at] for at in ranking]
    second = _second_groups(odds, partition)
    return [
        replace(
            groups[at],
            id=number,
            members=[
                replace(m, also_fits=second.get(row)) for m, row in zip(groups[at].members, rows, strict=True)
            ],
        )
        for number, (at, rows) in enumerate(zip(ranking, partition, strict=True), start=1)
    ]


def _group(judgements: Judgements, words: Portraits, odds: np.ndarray, gradability: np.ndarray) -> Group:
    chances = probability(odds.astype(float))
    np.fill_diagonal(chances, 0)
    confidence = chances.sum(axis=1) / max(len(words) - 1, 1)
    members = [
        Member(adjective, int(frequency), round(sure, 3), round(gradable, 3))
        for adjective, frequency, sure, gradable in zip(
            words.adjectives, words["frequency"], confidence.tolist(), gradability.tolist(), strict=True
        )
    ]
    cohesion = float(confidence.mean())
    is_scale = support.is_scale(words, judgements.survey.background.portraits, gradability, chances)
    backing = cohesion * min(len(words) / support.FULL, 1)
    if is_scale:
        same_side = judgements.same_side(words)
        sides = evident_poles(same_side, judgements.heard_opposed(words))
        members = _placed(judgements, words, members, sides)
        backing = support.support(words, chances, gradability, same_side, sides)
    return Group(
        0, members, is_scale, round(cohesion, 3), round(float(backing), 3), _typical_nouns(judgements, words)
    )


def _placed(
    judgements: Judgements, words: Portraits, members: list[Member], sides: np.ndarray
) -> list[Member]:
    if sides.any():
        first, second = (judgements.positivity(words.take(np.flatnonzero(side))) for side in (~sides, sides))
        sides = sides if second >= first else ~sides
    placed = list(members)
    for pole in np.unique(sides).tolist():
        rows = np.flatnonzero(sides == pole)
        strength = judgements.strengths(words.take(rows))
        for rank, tier in enumerate(tiers(strength)):
            for at in tier:
                above_weakest = round(float(strength[at] - strength.min()), 3)
                placed[rows[at]] = replace(
                    members[rows[at]], pole=int(pole), rank=rank, strength=above_weakest
                )
    return placed


def _typical_nouns(judgements: Judgements, words: Portraits) -> list[str]:
    """Those that many of the members modify more than other adjectives do; of such, the commoner."""
    view = next(view for view in judgements.survey.background.space.views if view.kind == kinds.NOUN)
    table = words[kinds.NOUN]
    lengths = np.sqrt(np.diff(table.indptr))  # undoes the rows' normalisation, which favours rare words
    score = (
        (lengths @ table) * np.bincount(table.indices, minlength=table.shape[1]) ** 0.5 * view.shares**0.15
    )
    found = np.flatnonzero(score)
    return [view.columns[at] for at in found[np.argsort(-score[found], kind="stable")[:TYPICAL_NOUNS]]]


def _second_groups(odds: np.ndarray, partition: list[list[int]]) -> dict[int, int]:
    """Rows, each with the id of the best group besides its own, if it fits that well enough."""
    sizes = np.array([len(rows) for rows in partition])
    homes, rows = np.repeat(np.arange(len(sizes)), sizes), np.concatenate(partition)
    fits = csr_array(((1 / sizes[homes]).astype(np.float32), (homes, rows))) @ odds
    fits[homes, rows] = fits[sizes == 1] = -np.inf
    return {int(row): int(fits[:, row].argmax()) + 1 for row in np.flatnonzero(fits.max(axis=0) > SECOND_FIT)}
