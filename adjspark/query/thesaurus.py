"""`similar`: an adjective's neighbours, and what each module says of them."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from adjspark.model.blend import probability
from adjspark.results.record import Results
from adjspark.results.words import adjectives_of


@dataclass
class Likeness:
    probability: float  # that the two measure one property, as opposites also do
    log_odds: float
    contributions: dict[str, float]  # by module; with "bias" they add up to the log-odds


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
    return Likeness(round(float(probability(np.array(odds))), 3), round(odds, 3), rounded)


def thesaurus(results: Results, word: str, top: int) -> Thesaurus:
    adjective = adjectives_of(results.totals, [word])[word]
    judgements, homes = (
        results.judgements,
        {word: group.id for word, (group, _) in results.membership.items()},
    )
    others = judgements.survey.background.portraits
    parts = judgements.contributions(judgements.portraits([adjective]), others)
    ranking = np.argsort(-np.sum(list(parts.values()), axis=0)[0], kind="stable")[: top + 1].tolist()
    nearest = {others.adjectives[at]: at for at in ranking if others.adjectives[at] != adjective}
    same_side = judgements.same_side(judgements.portraits([adjective, *nearest]))[0, 1:]
    neighbours = [
        Neighbour(
            **vars(likeness(parts, at)),
            adjective=other,
            frequency=int(others["frequency"][at]),
            is_opposite=bool(side < 0),
            group=homes.get(other),
        )
        for (other, at), side in zip(nearest.items(), same_side, strict=True)
    ]
    return Thesaurus(adjective, homes.get(adjective), neighbours[:top])
