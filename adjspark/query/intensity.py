"""The side, strength, gradability and valence of any counted adjectives, given in any case or degree.

Words that share a stored scale are always placed as that scale places them. The model places the rest.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from adjspark.corpus.scale_list import words_of
from adjspark.english.morphology import degree_of
from adjspark.model.poles import DEGREE_STEP, TIE, oriented, pin_sides, split_poles
from adjspark.results.groups import Member
from adjspark.results.record import Results
from adjspark.results.words import adjectives_of

if TYPE_CHECKING:
    from adjspark.model.words import Words


class WordList:
    """Some words, taken to be of one scale."""

    def __init__(self, results: Results, words: Iterable[str]) -> None:
        self.results, self.forms = results, adjectives_of(results.totals, words)
        self.adjectives = sorted(set(self.forms.values()))
        self.stored = _stored_together(results, set(self.adjectives))

    @cached_property
    def modelled(self) -> "Words":
        return self.results.model.in_one_sense(self.results.model.transform(self.adjectives))

    @cached_property
    def poles(self) -> dict[str, int]:
        """By adjective: 0 for the left pole, or the only one, and 1 for the right."""
        if whole := self._all_of(self.stored):
            has_both = len({member.pole for member in whole}) == 2
            return {member.adjective: int(has_both and member.pole == 1) for member in whole}
        if len(self.adjectives) < 2:
            return dict.fromkeys(self.adjectives, 0)
        model, words = self.results.model, self.modelled
        odds, leaning = model.same_side(words), model.leanings(words)
        for members in self.stored:
            rows = np.searchsorted(self.adjectives, [member.adjective for member in members])
            pin_sides(odds, leaning, rows.tolist(), [member.pole for member in members])
        poles = oriented(split_poles(odds, words.weights), leaning, words.weights)
        return dict(zip(self.adjectives, poles.tolist(), strict=True))

    @cached_property
    def strengths(self) -> dict[str, float]:
        """By word as it was given."""
        return self._inflected(self._strengths(by_tier=False))

    def tiers(self, words: Iterable[str]) -> list[list[str]]:
        """Some of the words as they were given, weakest first, with ties together."""
        strengths = self._inflected(self._strengths(by_tier=True))
        ranks = {m.adjective: (at, m.rank) for at, pole in enumerate(self._stored_poles) for m in pole}

        def is_tied(word: str, other: str) -> bool:
            first, second = (ranks.get(self.forms[each], (each, None)) for each in (word, other))
            return abs(strengths[word] - strengths[other]) < TIE and (
                first[0] != second[0] or first == second
            )

        found: list[list[str]] = []
        for word in sorted(words, key=strengths.__getitem__):
            if found and all(is_tied(word, other) for other in found[-1]):
                found[-1].append(word)
            else:
                found.append([word])
        places = {word: at for at, word in enumerate(self.forms)}
        return [sorted(tier, key=places.__getitem__) for tier in found]

    @cached_property
    def _stored_poles(self) -> list[list[Member]]:
        sides = ([m for m in members if m.pole == pole] for members in self.stored for pole in (0, 1))
        return list(filter(None, sides))

    def _strengths(self, *, by_tier: bool) -> dict[str, float]:
        """With `by_tier`, words that a scale ties get one value, so that nothing can come between them."""
        found = dict.fromkeys(self.adjectives, 0.0)
        if len(self.adjectives) > 1 and not self._all_of(self._stored_poles):
            found = dict(zip(found, self.results.model.strengths(self.modelled).tolist(), strict=True))
        for pole in self._stored_poles:
            tier_values = {member.rank: member.strength or 0.0 for member in pole}
            stored = {m.adjective: tier_values[m.rank] if by_tier else m.strength or 0.0 for m in pole}
            shift = float(np.mean([found[word] - stored[word] for word in stored]))
            found |= {word: strength + shift for word, strength in stored.items()}
        return found

    def _inflected(self, by_adjective: dict[str, float]) -> dict[str, float]:
        forms = self.forms.items()
        return {word: by_adjective[base] + DEGREE_STEP * degree_of(word, base) for word, base in forms}

    def _all_of(self, parts: list[list[Member]]) -> list[Member]:
        return parts[0] if parts and len(parts[0]) == len(self.adjectives) else []


def _stored_together(results: Results, adjectives: set[str]) -> list[list[Member]]:
    """Those of each stored scale that has two or more. A word on two stays on the one that has the most."""
    by_scale = defaultdict(list)
    for adjective in sorted(adjectives):
        for group, member in results.senses.get(adjective, ()):
            if group.is_scale:
                by_scale[group.name, group.id].append(member)

    def precedence(key: tuple[str, int]) -> tuple[int, int, float]:
        members, listed = by_scale[key], words_of(results.corrections.scales.get(key[0], []))
        return len(members), len(adjectives.intersection(listed)), sum(m.share or 1 for m in members)

    found, left = [], set(adjectives)
    for key in sorted(by_scale, key=precedence, reverse=True):
        if len(kept := [member for member in by_scale[key] if member.adjective in left]) > 1:
            found.append(kept)
            left -= {member.adjective for member in kept}
    return found


def gradability(results: Results, word: str) -> float:
    adjective = adjectives_of(results.totals, [word])[word]
    if adjective in results.membership:
        return results.membership[adjective][1].gradability
    return round(float(results.model.gradability(results.model.transform([adjective]))[0]), 3)


def valence(results: Results, word: str) -> float:
    adjective = adjectives_of(results.totals, [word])[word]
    if adjective in results.membership and (stored := results.membership[adjective][1].valence) is not None:
        return stored
    return round(float(results.model.valences(results.model.transform([adjective]))[0]), 3)
