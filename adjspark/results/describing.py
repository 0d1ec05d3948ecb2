"""From a partition to named groups and ordered scales, most used first."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

import numpy as np

from adjspark.english.morphology import fold
from adjspark.model.grouping import threshold_of
from adjspark.model.logistic import probability
from adjspark.model.poles import oriented, split_poles, tiers
from adjspark.model.scale_model import ScaleModel
from adjspark.model.words import Words
from adjspark.results.given import GivenScale
from adjspark.results.groups import Group, Member, name_by_words
from adjspark.results.other_senses import OtherSenses, leading_property

Item = TypeVar("Item")

TYPICAL_NOUNS = 6
WORDS_AT_ONCE = 400  # small groups are judged together, since each call has a fixed cost


def describe(
    model: ScaleModel,
    words: Words,
    partition: list[list[int]],
    others: OtherSenses,
    given: Mapping[int, GivenScale],
) -> list[Group]:
    """A group for each list of rows of `words`. Their ids count up from the most used scale."""
    printed = np.flatnonzero(others.is_printed)
    printed = printed[np.argsort(others.words.sense.share[printed], kind="stable")]
    senses, homes = Words.concatenate([words, others.words.take(printed)]), others.homes[printed].tolist()
    members = [list(rows) for rows in partition]
    for row, place in enumerate(homes, start=len(words)):
        members[place].append(row)
    members = [sorted(rows, key=lambda row: (row >= len(words), -senses.frequency[row])) for rows in members]
    described = [group for batch in batches(members) for group in _groups(model, senses, batch, len(words))]
    for at, scale in given.items():
        described[at] = _as_given(model, senses.take(members[at]), described[at], scale)

    ranking = sorted(range(len(described)), key=lambda at: _precedence(described[at]))
    ids = {at: number for number, at in enumerate(ranking, start=1)}
    also_fits = {word: ids[at] for word, at in zip(senses.adjectives[len(words) :], homes, strict=True)}
    names = {fold(scale.name) for scale in given.values()}
    for at in ranking:
        group = described[at]
        name = group.name if at in given or (group.name and group.name not in names) else name_by_words(group)
        names.add(name)
        linked = [replace(member, also_fits=also_fits.get(member.adjective)) for member in group.members]
        support = round(group.support / float(words.frequency.sum()), 6)
        described[at] = replace(group, id=ids[at], name=name, members=linked, support=support)
    return described


def batches(groups: list[list[Item]]) -> Iterator[list[list[Item]]]:
    numbers = np.cumsum(list(map(len, groups))) // WORDS_AT_ONCE
    for number in np.unique(numbers):
        yield [groups[at] for at in np.flatnonzero(numbers == number)]


def _precedence(group: Group) -> tuple[bool, bool, float]:
    return not group.is_scale, len(group.members) == 1, -group.support


def _groups(model: ScaleModel, senses: Words, batch: list[list[int]], main_count: int) -> Iterator[Group]:
    """With `support` as a number of uses, and `name` empty unless the prior gives one."""
    rows = np.concatenate(batch)
    words = senses.take(rows)
    odds, same_side = model.same_property(words), model.same_side(words)
    gradability, valence, strength = model.gradability(words), model.valences(words), model.strengths(words)
    leaning, ordered, weights = model.leanings(words), model.ordered(words), words.weights
    shares, names = words.sense.share if model.uses_prior else np.ones(len(words)), model.sense_names(words)
    for own in np.split(np.arange(len(rows)), np.cumsum(list(map(len, batch)))[:-1]):
        mains = int((rows[own] < main_count).sum())
        others = weights[own] * (rows[own] < main_count) * ~np.eye(len(own), dtype=bool)
        fit = (odds[np.ix_(own, own)] * others).sum(axis=1) / np.maximum(others.sum(axis=1), 1e-9)
        confidence = (probability(odds[np.ix_(own, own)]) * (others > 0)).sum(axis=1)
        confidence /= np.maximum((others > 0).sum(axis=1), 1)
        members = [
            Member(
                words.adjectives[at],
                int(words.frequency[at]),
                _rounded(sure),
                _rounded(gradability[at]),
                valence=_rounded(valence[at]),
                share=_rounded(shares[at]),
                sense=names[at],
            )
            for at, sure in zip(own, confidence, strict=True)
        ]
        holds_together = mains > 1 and fit[:mains].mean() > threshold_of(model)
        is_scale = bool(
            holds_together and np.average(ordered[own[:mains]], weights=weights[own[:mains]]) > 0.5
        )
        if is_scale:
            poles = oriented(
                split_poles(same_side[np.ix_(own, own)], weights[own]), leaning[own], weights[own]
            )
            members = _placed(members, poles, strength[own])
        yield Group(
            id=0,
            members=members[:mains],
            is_scale=is_scale,
            cohesion=_rounded(confidence[:mains].mean()),
            support=float(words.frequency[own] @ shares[own]),
            nouns=_typical_nouns(model, words, own[:mains]),
            name=model.prior.names[number] if (number := leading_property(words, own[:mains])) >= 0 else "",
            second_senses=members[mains:],
        )


def _as_given(model: ScaleModel, words: Words, group: Group, scale: GivenScale) -> Group:
    poles, strengths, valences = scale.place(model, words)
    members = [replace(m, valence=_rounded(v)) for m, v in zip(group.senses, valences, strict=True)]
    members, mains = _placed(members, poles, strengths), len(group.members)
    return replace(
        group, name=scale.name, is_scale=True, members=members[:mains], second_senses=members[mains:]
    )


def _placed(members: list[Member], poles: np.ndarray, strength: np.ndarray) -> list[Member]:
    placed = list(members)
    for pole in np.unique(poles).tolist():
        rows = np.flatnonzero(poles == pole)
        for rank, tier in enumerate(tiers(strength[rows])):
            for row in rows[tier]:
                above_weakest = _rounded(strength[row] - strength[rows].min())
                placed[row] = replace(members[row], pole=pole, rank=rank, strength=above_weakest)
    return placed


def _typical_nouns(model: ScaleModel, words: Words, own: np.ndarray) -> list[str]:
    """Those that several members modify, and more often than other adjectives do."""
    nouns, table = model.reference.nouns, words.features.counts.nouns
    cells = slice(table.indptr[own[0]], table.indptr[own[-1] + 1])  # the rows are adjacent
    seen, places = np.unique(table.indices[cells], return_inverse=True)
    spread, times = (np.bincount(places, table.data[cells] ** power) for power in (0.5, 1))
    score = spread * np.log1p(times / times.sum() / nouns.shares[seen])
    return [nouns.columns[at] for at in seen[np.argsort(-score, kind="stable")[:TYPICAL_NOUNS]]]


def _rounded(value: float) -> float:
    return round(float(value), 3)
