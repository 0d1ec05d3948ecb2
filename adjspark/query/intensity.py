"""The side, strength and gradability of any counted adjectives, given in any case or degree."""

from collections.abc import Iterable

from adjspark.english.morphology import degree_of
from adjspark.model.intensity import DEGREE_STEP, tiers
from adjspark.model.poles import split_poles
from adjspark.model.portraits import Portraits
from adjspark.results.record import Results
from adjspark.results.words import adjectives_of


def strengths(results: Results, words: Iterable[str]) -> dict[str, float]:
    forms, portraits = _portrayed(results, words)
    if not forms:
        return {}
    found = dict(zip(portraits.adjectives, results.judgements.strengths(portraits).tolist(), strict=True))
    return {word: found[base] + DEGREE_STEP * degree_of(word, base) for word, base in forms.items()}


def order(results: Results, words: Iterable[str]) -> list[list[str]]:
    scores = strengths(results, words)
    spelt = list(scores)
    return [[spelt[at] for at in sorted(tier)] for tier in tiers(list(scores.values()))]


def poles(results: Results, words: Iterable[str]) -> list[list[str]]:
    forms, portraits = _portrayed(results, words)
    if not forms:
        return [[], []]
    sides = dict(zip(portraits.adjectives, split_poles(results.judgements.same_side(portraits)), strict=True))
    first = sides[next(iter(forms.values()))]
    return [[word for word in forms if (sides[forms[word]] == first) == same] for same in (True, False)]


def gradability(results: Results, word: str) -> float:
    return float(results.judgements.gradability(_portrayed(results, [word])[1])[0])


def _portrayed(results: Results, words: Iterable[str]) -> tuple[dict[str, str], Portraits]:
    forms = adjectives_of(results.totals, words)
    return forms, results.judgements.portraits(sorted(set(forms.values())))
