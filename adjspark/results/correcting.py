"""Applying `--corrections` to the groups that a method has found, before they are described."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain

import numpy as np

from adjspark.corpus.scale_list import Corrections, Poles, words_of
from adjspark.english.morphology import fold
from adjspark.model.scale_model import ScaleModel
from adjspark.model.seeds import as_seeds, fits
from adjspark.model.words import Words
from adjspark.results.describing import describe
from adjspark.results.given import GivenScale
from adjspark.results.groups import Group
from adjspark.results.other_senses import OtherSenses, other_senses
from adjspark.results.words import counted_forms
from adjspark.store.totals import Totals


@dataclass(frozen=True)
class Draft:
    """A partition of rows of `words`, and what the user has fixed in it, by a group's place."""

    model: ScaleModel
    words: Words
    partition: list[list[int]]
    prints_senses: bool
    given: dict[int, GivenScale] = field(default_factory=dict)
    listed_again: dict[int, Words] = field(default_factory=dict)  # whose main sense is on another line
    kept_off: frozenset[tuple[int, str]] = frozenset()

    @cached_property
    def others(self) -> OtherSenses:
        words, homes, is_printed = other_senses(
            self.model, self.words, self.partition, printed=self.prints_senses
        )
        is_off = np.array([key in self.kept_off for key in zip(homes, words.adjectives, strict=True)], bool)
        homes, is_printed = np.where(is_off, -1, homes), is_printed & ~is_off
        for place, again in self.listed_again.items():
            is_same = (homes == place) & np.isin(words.adjectives, again.adjectives)
            kept = np.flatnonzero(~is_same)
            words = Words.concatenate([words.take(kept), again])
            homes = np.r_[homes[kept], [place] * len(again)]
            is_printed = np.r_[is_printed[kept], [True] * len(again)]
        return OtherSenses(words, homes, is_printed)

    @cached_property
    def groups(self) -> list[Group]:
        return describe(self.model, self.words, self.partition, self.others, self.given)

    @property
    def places(self) -> dict[str, int]:
        """Of the groups, by their names in lower case."""
        return {fold(group.name): place for place, group in enumerate(self.groups)}


def in_counted_forms(corrections: Corrections, totals: Totals) -> tuple[Corrections, list[str]]:
    """With the words as the corpus counts them. Also returns those that it lacks, which are left out."""
    words = list(chain(*map(words_of, corrections.scales.values()), *corrections.kept_off.values()))
    forms = counted_forms(totals, words) if words else {}

    def counted(poles: Poles) -> Poles:
        """Where a line has two forms of one adjective, the base form stands, or else the first."""
        known = sorted(filter(forms.get, words_of(poles)), key=lambda word: forms[word] != word)
        standing = set({forms[word]: word for word in reversed(known)}.values())
        kept = ([[forms[word] for word in tier if word in standing] for tier in pole] for pole in poles)
        return [list(filter(None, pole)) for pole in kept if any(pole)]

    scales = {name: counted(poles) for name, poles in corrections.scales.items()}
    kept_off = {name: words_of(counted([[off]])) for name, off in corrections.kept_off.items()}
    return Corrections(scales, kept_off), [word for word in words if word not in forms]


def corrected(draft: Draft, corrections: Corrections) -> tuple[Draft, list[str]]:
    """Also returns the names in the corrections that no group came to have."""
    if scales := [GivenScale(name, poles) for name, poles in corrections.scales.items() if poles]:
        draft = _with_scales(draft, scales)
    places = draft.places
    unmatched = [name for name in chain(*corrections) if fold(name) not in places]
    off = {(places.get(name, -1), word) for name, words in corrections.kept_off.items() for word in words}
    off -= {(place, word) for place, scale in draft.given.items() for word in scale.adjectives}
    return _without_words(draft, frozenset(off)) if off else draft, unmatched


def _with_scales(draft: Draft, scales: list[GivenScale]) -> Draft:
    """Each of the user's scales takes its own words, then any others that fit it better than another."""
    model, words, places = draft.model, draft.words, draft.places
    row_of = {adjective: row for row, adjective in enumerate(words.adjectives)}
    main_lines, fit = _main_lines(scales), np.empty((len(scales), len(words)))
    senses, taken = [words], np.arange(len(words))  # each word's row among all the senses
    again = {}
    for line, scale in enumerate(scales):
        rows = np.array([row_of[adjective] for adjective in scale.adjectives])
        namesakes = draft.partition[places[fold(scale.name)]] if fold(scale.name) in places else []
        seeds = as_seeds(model, words.take([*rows, *sorted(set(namesakes) - set(rows))]), loosely=False)
        listed, fit[line] = seeds.take(range(len(rows))), fits(model, seeds, words, least=2)
        fit[line, namesakes] = np.maximum(fit[line, namesakes], 1e-6)  # they stay, unless another line fits
        is_main = np.array([main_lines[adjective] == line for adjective in scale.adjectives])
        taken[rows[is_main]] = sum(map(len, senses)) + np.flatnonzero(is_main)
        senses.append(listed)
        again[line] = listed.take(np.flatnonzero(~is_main))
    lines = np.where(fit.max(axis=0) > 0, fit.argmax(axis=0), -1)
    lines[[row_of[adjective] for adjective in main_lines]] = list(main_lines.values())

    place_of = {line: place for place, line in enumerate(sorted(set(main_lines.values())))}
    own = [np.flatnonzero(lines == line).tolist() for line in place_of]
    rest = ([row for row in rows if lines[row] not in place_of] for rows in draft.partition)
    return replace(
        draft,
        words=Words.concatenate(senses).take(taken),
        partition=[*own, *filter(None, rest)],
        given={place: scales[line] for line, place in place_of.items()},
        listed_again={place: again[line] for line, place in place_of.items() if len(again[line])},
    )


def _main_lines(scales: list[GivenScale]) -> dict[str, int]:
    """A word's first line, unless a later one would otherwise have no word of its own."""
    lines: dict[str, int] = {}
    for line, scale in enumerate(scales):
        own = [adjective for adjective in scale.adjectives if adjective not in lines]
        sizes = Counter(lines.values())
        lines |= dict.fromkeys(own or [word for word in scale.adjectives if sizes[lines[word]] > 1][:1], line)
    return lines


def _without_words(draft: Draft, off: frozenset[tuple[int, str]]) -> Draft:
    """A word that leaves the group of its main sense is left alone."""
    adjectives = draft.words.adjectives
    partition, alone = [], []
    for place, rows in enumerate(draft.partition):
        partition.append([row for row in rows if (place, adjectives[row]) not in off] or rows[:1])
        alone += [[row] for row in sorted(set(rows) - set(partition[-1]))]
    return replace(draft, partition=partition + alone, kept_off=off)
