"""`similar`: an adjective's neighbours, and what each module says of them."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from adjspark.model.logistic import BIAS, probability
from adjspark.model.weights import PRIOR
from adjspark.results.record import Results
from adjspark.results.words import adjectives_of


@dataclass
class Likeness:
    probability: float  # that the two measure one property, as opposites also do
    log_odds: float
    contributions: dict[str, float]  # by module; with "bias" they add up to the log-odds
    from_prior: float  # the part of the log-odds that is general knowledge
    from_corpus: float  # and the part from all the other modules


@dataclass
class Neighbour(Likeness):
    adjective: str
    frequency: int
    is_opposite: bool
    group: int | None


@dataclass
class Thesaurus:
    adjective: str
    group: int | None
    neighbours: list[Neighbour]


def likeness(parts: Mapping[str, np.ndarray], column: int) -> Likeness:
    """From the modules' contributions for one word and some others."""
    values = {module: float(part[0, column]) for module, part in parts.items()}
    odds = sum(values.values())
    rounded = {module: round(value, 3) for module, value in values.items()}
    general = values.get(PRIOR, 0.0)
    shares = round(general, 3), round(odds - general - values[BIAS], 3)
    return Likeness(round(float(probability(np.array(odds))), 3), round(odds, 3), rounded, *shares)


def thesaurus(results: Results, word: str, top: int) -> Thesaurus:
    adjective = adjectives_of(results.totals, [word])[word]
    model, homes = results.model, {word: group.id for word, (group, _) in results.membership.items()}
    others = model.reference_words()
    parts = model.contributions(model.transform([adjective]), others)
    ranking = np.argsort(-np.sum(list(parts.values()), axis=0)[0], kind="stable")[: top + 1].tolist()
    nearest = {others.adjectives[at]: at for at in ranking if others.adjectives[at] != adjective}
    same_side = model.same_side(model.transform([adjective, *nearest]))[0, 1:]
    own = {group.id: member.pole for group, member in results.senses.get(adjective, ()) if group.is_scale}
    neighbours = []
    for (other, at), side in zip(nearest.items(), same_side, strict=True):
        stored = (
            own[group.id] != member.pole for group, member in results.senses.get(other, ()) if group.id in own
        )
        neighbours.append(
            Neighbour(
                **vars(likeness(parts, at)),
                adjective=other,
                frequency=int(others.frequency[at]),
                is_opposite=next(stored, bool(side < 0)),
                group=homes.get(other),
            )
        )
    return Thesaurus(adjective, homes.get(adjective), neighbours[:top])
