"""`grow`: a scale built round a user's seed words, from the corpus's adjectives whether grouped or not."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from adjspark.errors import AdjsparkError
from adjspark.model.scale_model import ScaleModel
from adjspark.model.seeds import as_seeds, fits
from adjspark.model.words import Words
from adjspark.query.intensity import WordList
from adjspark.query.ordering import MOST_WORDS
from adjspark.results.correcting import Draft
from adjspark.results.groups import Group, Member, name_by_words
from adjspark.results.record import Results


def grow(results: Results, words: Iterable[str]) -> Group:
    seeds, corrections = WordList(results, words), results.corrections
    if not 0 < len(seeds.adjectives) <= MOST_WORDS:
        raise AdjsparkError(f"Give a list of 1 to {MOST_WORDS} seed words.")
    for scale, _ in results.senses.get(seeds.adjectives[0], ()):
        if scale.name in corrections.scales and set(seeds.adjectives) <= set(scale.intensities):
            return scale

    model = results.model
    meant = as_seeds(model, model.transform(seeds.adjectives), loosely=True)
    is_ordered = model.ordered(meant) > 0.5  # beside "cheap", "Chinese" must bring no nationalities to rank
    found = Words.concatenate(
        [meant, _fitting(model, meant.take(np.flatnonzero(is_ordered == is_ordered.any())))]
    )
    off = {word for name in model.sense_names(meant) for word in corrections.kept_off.get(name, ())}
    firsts = np.unique(found.adjectives, return_index=True)[1]
    found = found.take([row for row in firsts if row < len(meant) or found.adjectives[row] not in off])
    (group,) = Draft(model, found, [list(range(len(found)))], prints_senses=False).groups
    if is_ordered.any() or group.is_scale:
        placed = WordList(results, found.adjectives)
        placed.modelled = found
        group = replace(group, is_scale=True, members=_in_places(group.members, placed))
    is_named = group.name in model.sense_names(found)
    return replace(group, id=0, support=0.0, name=group.name if is_named else name_by_words(group))


def _fitting(model: ScaleModel, seeds: Words) -> Words:
    """Words whose main sense fits the seeds, then those that have a seed's property in another sense."""
    mains = model.reference_words()
    having = mains.meanings.properties[:, seeds.sense.property].sum(axis=1)
    others = model.in_other_senses(mains.take(np.flatnonzero(having)))[1]
    is_shared = np.isin(others.sense.property, seeds.sense.property) & (others.sense.membership > 0.5)
    rows = np.flatnonzero(fits(model, seeds, mains, least=1) > 0)
    return Words.concatenate([mains.take(rows), others.take(np.flatnonzero(is_shared))])


def _in_places(members: list[Member], placed: WordList) -> list[Member]:
    """As `order` places them, which is as any stored scale does."""
    found = {member.adjective: member for member in members}
    for pole in set(placed.poles.values()):
        side = [word for word in placed.adjectives if placed.poles[word] == pole]
        weakest = min(placed.strengths[word] for word in side)
        for rank, tier in enumerate(placed.tiers(side)):
            for word in tier:
                strength = round(placed.strengths[word] - weakest, 3)
                found[word] = replace(found[word], pole=pole, rank=rank, strength=strength)
    return list(found.values())
