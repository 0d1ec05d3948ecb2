"""Which of its scales an adjective is on, when it is said of a certain noun."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from adjspark.counts import kinds
from adjspark.english.morphology import fold
from adjspark.errors import AdjsparkError
from adjspark.extraction.lexicon import load_lexicon
from adjspark.model.preferences import lift, load_preferences
from adjspark.query.outline import Outline
from adjspark.results.groups import Group, Member
from adjspark.results.record import Results
from adjspark.results.words import counted_forms

UNSEEN_SHARE = 0.03  # of its uses, which a sense is allowed however rare the corpus makes it seem
PLAIN_PROPERTY, PLAIN_SHARE, SAME_VALENCE = "quality", 0.8, 0.1

Sense = tuple[Group, Member]  # a rare sense is placed in its group, but is not among `Group.senses`


@dataclass
class SenseSummary:
    name: str  # of its property; empty for uses that have none
    group: Outline | None
    valence: float | None
    count: int  # of the uses with a noun
    nouns: list[str]  # commonest first


def senses_of(results: Results, uses: Sequence[tuple[str, str | None]]) -> list[Sense | None]:
    """For each adjective and noun, as base forms. None for an adjective that was not grouped."""
    found: list[Sense | None] = [results.membership.get(adjective) for adjective, _ in uses]
    with_nouns = defaultdict(list)
    for at, (adjective, noun) in enumerate(uses):
        if noun and found[at]:
            with_nouns[adjective].append(at)
    for adjective, (main, *others) in results.every_sense(with_nouns).items():
        if len(senses := [main, *(other for other in others if not _covers(main[1], other[1]))]) > 1:
            preferences, places = load_preferences(), with_nouns[adjective]
            nouns = preferences.of_nouns(uses[at][1] for at in places)
            pmi = nouns @ preferences.of_senses((adjective, member.sense) for _, member in senses).T
            scores = lift(pmi) * [(member.share or 0) + UNSEEN_SHARE for _, member in senses]
            for at, best in zip(places, (scores.argmax(axis=1) * nouns.any(axis=1)).tolist(), strict=True):
                found[at] = senses[best]
    return found


def _covers(main: Member, other: Member) -> bool:
    """Plain praise or blame suits any noun, so a good meal belongs beside a great one and not a tasty one."""
    is_plain = main.sense == PLAIN_PROPERTY and (main.share or 0) > PLAIN_SHARE
    return is_plain and abs((main.valence or 0) - (other.valence or 0)) < SAME_VALENCE


def scale_of(results: Results, word: str, noun: str | None) -> Group | None:
    adjective = counted_forms(results.totals, [word]).get(word, "")
    if not results.groups or noun is None:
        return next((group for group, _ in results.senses.get(adjective, ()) if group.is_scale), None)
    if not isinstance(noun, str):
        raise AdjsparkError(f"A noun must be text, not {noun!r}.")
    group, member = senses_of(results, [(adjective, _singular(noun))])[0] or (None, None)
    if not (group and member and group.is_scale):
        return None
    is_printed = any(other.adjective == adjective for other in group.senses)
    return group if is_printed else replace(group, second_senses=[*group.second_senses, member])


def sense_summaries(results: Results, adjective: str, top: int) -> list[SenseSummary]:
    """The senses that the corpus's nouns give it, commonest first."""
    rows, seen = results.totals.counts([adjective], kinds=[kinds.NOUN, kinds.SUBJECT]), Counter[str]()
    for noun, count in zip(rows["item"].to_pylist(), rows["count"].to_pylist(), strict=True):
        seen[noun] += count
    nouns, found = [noun for noun, _ in seen.most_common()], dict[str, SenseSummary]()
    for noun, sense in zip(nouns, senses_of(results, [(adjective, noun) for noun in nouns]), strict=True):
        if sense is not None:
            group, member = sense
            if member.sense not in found:
                outline = Outline.of(group) if len(group.members) > 1 else None
                found[member.sense] = SenseSummary(member.sense, outline, member.valence, 0, [])
            found[member.sense].count += seen[noun]
            found[member.sense].nouns += [noun] * (len(found[member.sense].nouns) < top)
    return sorted(found.values(), key=lambda each: -each.count)


def _singular(noun: str) -> str:
    last = fold(noun).strip().rpartition(" ")[2]
    return last and (load_lexicon().noun_base(last) or last)
