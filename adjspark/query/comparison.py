"""`compare`: how two adjectives differ, and why they are or are not in one group."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from adjspark.errors import AdjsparkError
from adjspark.model.grouping import threshold_of
from adjspark.model.logistic import probability
from adjspark.query.examples import Example
from adjspark.query.intensity import WordList
from adjspark.query.links import Link, links_among
from adjspark.query.outline import Outline
from adjspark.query.sketches import Collocate, sketches
from adjspark.query.stability import RestartAgreement
from adjspark.query.thesaurus import Likeness, likeness
from adjspark.results.groups import Group
from adjspark.results.methods import METHODS
from adjspark.results.record import Results
from adjspark.results.words import adjectives_of

SHARED_WITHIN = 2.0  # points of logDice: a noun that one word takes four times as readily is distinctive


@dataclass
class NounUse:
    """Each list has an entry for either adjective."""

    noun: str
    counts: list[int]
    log_dice: list[float | None]
    examples: list[Example | None]


@dataclass
class Side:
    adjective: str
    frequency: int
    group: Outline | None
    fit: float | None  # its mean log-odds with the rest of its own group
    fit_with_other: float | None  # likewise, with the other word's group
    distinctive_nouns: list[NounUse]
    modifiers: list[Collocate]


@dataclass
class Comparison:
    first: Side
    second: Side
    shared_nouns: list[NounUse]
    likeness: Likeness
    are_grouped: bool
    restarts_together: float | None  # the share of restarts that put them in one group
    reason: str
    are_opposite: bool
    stronger: str | None  # None for opposites and for a tie
    stronger_probability: float | None
    patterns: list[Link]
    coordinations: list[Link]


def comparison(results: Results, first: str, second: str, top: int) -> Comparison:
    forms = adjectives_of(results.totals, [first, second])
    pair = [forms[first], forms[second]]
    if pair[0] == pair[1]:
        raise AdjsparkError(
            f"{first!r} and {second!r} are one adjective, {pair[0]}. Give two different ones."
        )
    placed, sketched = results.membership, sketches(results.totals, pair)
    homes = [placed[word][0] if word in placed else None for word in pair]
    shared, distinctive = _nouns([sketched[word].nouns for word in pair], top)
    sides = [
        Side(
            word,
            sketched[word].frequency,
            Outline.of(home) if home else None,
            _fit(results, word, home),
            _fit(results, word, other),
            nouns,
            sketched[word].modifiers[:top],
        )
        for word, home, other, nouns in zip(pair, homes, homes[::-1], distinctive, strict=True)
    ]
    given = WordList(results, pair)
    own, others = ({group.id for group, _ in results.senses.get(word, ())} for word in pair)
    are_grouped = not own.isdisjoint(others)
    both = given.modelled if are_grouped else results.model.transform(pair)
    alike = likeness(results.model.contributions(both.take([0]), both.take([1])), 0)
    together = (
        round(float(RestartAgreement(results).together(pair[:1], pair[1:])[0, 0]), 3) if all(homes) else None
    )

    are_opposite, are_tied = len(set(given.poles.values())) == 2, len(given.tiers(pair)) == 1
    lead = given.strengths[pair[0]] - given.strengths[pair[1]]
    is_decided = not (are_opposite or are_tied)
    return Comparison(
        sides[0],
        sides[1],
        shared,
        alike,
        are_grouped,
        together,
        reason(results, dict(zip(pair, homes, strict=True)), alike.log_odds, are_grouped=are_grouped),
        are_opposite,
        pair[lead < 0] if is_decided else None,
        round(float(probability(np.abs(lead))), 3) if is_decided else None,
        *links_among(results.totals, pair),
    )


def _nouns(sides: list[list[Collocate]], top: int) -> tuple[list[NounUse], list[list[NounUse]]]:
    """Those that both take about as readily, and those that each takes far more readily than the other."""
    seen = [{noun.word: noun for noun in side} for side in sides]
    scores = [{noun.word: noun.log_dice or 0.0 for noun in side} for side in sides]

    def uses(nouns: list[str]) -> list[NounUse]:
        rows = {noun: [side.get(noun) or Collocate(noun, 0, None) for side in seen] for noun in nouns[:top]}
        return [
            NounUse(noun, [a.count, b.count], [a.log_dice, b.log_dice], [a.example, b.example])
            for noun, (a, b) in rows.items()
        ]

    both = [noun for noun in seen[0] if noun in seen[1]]
    times = np.array([[side[noun].count for noun in both] for side in seen])
    (shared,) = shared_nouns(times, np.array([[side[noun] for noun in both] for side in scores]), top)
    distinctive = [
        [noun for noun, score in own.items() if score - other.get(noun, -np.inf) > SHARED_WITHIN]
        for own, other in (scores, scores[::-1])
    ]
    return uses([both[at] for at in shared]), [uses(nouns) for nouns in distinctive]


def shared_nouns(times: np.ndarray, scores: np.ndarray, top: int) -> list[list[int]]:
    """Of words x nouns: for each earlier word, the best that it takes about as readily as the last does."""
    is_shared = np.abs(scores[:-1] - scores[-1]) <= SHARED_WITHIN
    is_rare = np.minimum(times[:-1], times[-1]) == 1
    best = np.lexsort((-np.minimum(scores[:-1], scores[-1]), is_rare, ~is_shared))[:, :top]
    return [nouns[:count] for nouns, count in zip(best.tolist(), is_shared.sum(axis=1), strict=True)]


def _fit(results: Results, adjective: str, group: Group | None) -> float | None:
    others = [word for word in group.adjectives if word != adjective] if group else []
    if not others:
        return None
    own, members = (results.model.transform(words) for words in ([adjective], others))
    there = [member.sense for second, member in results.senses.get(adjective, [])[1:] if second is group]
    senses = results.model.in_other_senses(own)[1]
    if rows := [row for row, name in enumerate(results.model.sense_names(senses)) if name in there]:
        own = senses.take(rows)
    return round(float(np.average(results.model.odds_between(own, members)[0], weights=members.weights)), 2)


def reason(results: Results, homes: Mapping[str, Group | None], log_odds: float, *, are_grouped: bool) -> str:
    """Why two adjectives are together or apart, given the group of each one's main sense."""
    if absent := [adjective for adjective, group in homes.items() if group is None]:
        return f"The run did not choose {' or '.join(absent)} for grouping (see --top and --adjectives)."
    names = {group.id: group.name for group in homes.values() if group}
    if own := [name for name in names.values() if name in results.corrections.scales]:
        return f"The run's --corrections gave {' and '.join(dict.fromkeys(own))}, which the corpus filled in."
    if not METHODS[method := results.settings["method"]].uses_model:
        return f"The {method} method made these groups, by its own distances; the log-odds are the blend's."
    if clusters := results.settings["clusters"]:
        return f"The number of groups was fixed at {clusters}, and each word took its best fit."
    odds = f"Their log-odds of sharing a property, {log_odds:+.1f}, are"
    threshold = threshold_of(results.model)
    if are_grouped and len(names) > 1:
        return f"One of them is there in its second sense. {odds} for that sense."
    if log_odds > threshold:
        rest = "" if are_grouped else ", but a word is judged with a whole group, and they are better apart"
        return f"{odds} above the threshold of {threshold:+.1f}{rest}."
    rest = ", but the other members hold them together" if are_grouped else ""
    return f"{odds} below the threshold of {threshold:+.1f}{rest}."
