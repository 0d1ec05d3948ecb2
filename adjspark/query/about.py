"""What is said of a topic: the scales used of its nouns, and how favourably, overall or by a field."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass, field, fields
from math import fsum
from operator import itemgetter
from typing import TYPE_CHECKING

from adjspark.english.morphology import fold
from adjspark.errors import AdjsparkError
from adjspark.query.examples import Example
from adjspark.query.mentions import (
    Texts,
    column_of_field,
    having,
    listed,
    meeting,
    noun_forms,
    said_of,
    spelt_as,
    table_of,
)
from adjspark.query.subsets import Subset, sizes_of
from adjspark.query.topics import Topics, Wording
from adjspark.results.groups import Group
from adjspark.results.record import Results
from adjspark.results.words import scale_named
from adjspark.store.mentions import Test

if TYPE_CHECKING:
    from pandas import DataFrame

SCALES_QUOTED, WORDS_QUOTED = 20, 3
WITHOUT_TABLE = (
    "An earlier release counted this run, so these are its counts of adjectives with nouns, negated or not. "
    "Repeat `adjspark run` for negation, compounds, documents and --by."
)


@dataclass
class ScaleUse:
    id: int
    name: str
    mentions: int
    valence: float  # the mean over its mentions, allowing for negation and degree
    counts: dict[str, int]  # commonest first, without the negated uses
    negated: dict[str, int]
    poles: list[list[str]]  # the words of both, from left to right along the scale
    examples: list[Example] = field(default_factory=list)


@dataclass
class About:
    nouns: list[str]
    only: list[str]  # the names of the scales that it was narrowed to
    where: list[str]
    mentions: int
    overall: Subset | None  # None without the table of mentions
    scales: list[ScaleUse]  # most used first
    others: dict[str, int]  # the adjectives that are on no scale
    others_negated: dict[str, int]
    by: str | None
    subsets: list[Subset]  # those with the most documents first
    note: str | None

    @property
    def title(self) -> str:
        scales = f" on the scale of {' or '.join(self.only)}" * bool(self.only)
        return (
            (", ".join(self.nouns) or "anything")
            + scales
            + f" where {' and '.join(self.where)}" * bool(self.where)
        )

    def rows(self) -> list[tuple]:
        """Headings, and then a row for each value of the field; without a field, for each word."""
        if self.by:
            _, *headings = (each.name for each in fields(Subset))
            return [("value" if self.by in headings else self.by, *headings), *map(astuple, self.subsets)]
        lists = [(use.name, use.counts, use.negated) for use in self.scales]
        words = [
            (name, word, counts.get(word, 0), negated.get(word, 0))
            for name, counts, negated in [*lists, (None, self.others, self.others_negated)]
            for word in counts | negated
        ]
        return [("scale", "adjective", "count", "negated"), *words]

    @property
    def table(self) -> "DataFrame":
        from pandas import DataFrame

        headings, *rows = self.rows()
        return DataFrame(rows, columns=headings)


def about(
    results: Results, nouns: Texts, by: str | None = None, scale: Texts = (), where: Texts = ()
) -> About:
    """The nouns are one topic. Without any, the topic is whatever is said on the scales."""
    nouns, scales = listed(nouns), [scale_named(results, name) for name in listed(scale)]
    if not nouns and not scales:
        raise AdjsparkError("Give a noun, such as `breakfast`, or a scale, such as `--scale noisy`.")
    if any(len(noun.split()) > 1 for noun in nouns):
        table_of(results)  # nothing else knows of compounds
    tests = [said_of(nouns)] if nouns else []
    if ids := {each.id for each in scales}:
        senses = results.every_sense(results.membership)
        words = {word for word, own in senses.items() if any(group.id in ids for group, _ in own)}
        tests.append(having("adjective", words.__contains__))
    (found,) = _answers(results, [nouns], lambda noun: 0, tests, by, scales, listed(where))
    if not found.mentions:
        remedy = "Check the spelling, or try another word." if found.overall else WITHOUT_TABLE
        raise AdjsparkError(f"No adjective is said of {found.title}. {remedy}")
    return found


def about_each(results: Results, nouns: Sequence[str], by: str | None = None) -> dict[str, About]:
    """For many single nouns, as base forms, in one reading of the table."""
    numbers = {noun: number for number, noun in enumerate(dict.fromkeys(nouns))}
    tests, topics = [having("noun", numbers.__contains__)], [[noun] for noun in numbers]
    answers = _answers(results, topics, lambda noun: numbers.get(noun, -1), tests, by, [], [])
    return dict(zip(numbers, answers, strict=True))


def _answers(
    results: Results,
    nouns_of_topics: list[list[str]],
    topic_of: Callable[[str], int],
    tests: list[Test],
    by: str | None,
    scales: list[Group],
    where: list[str],
) -> list[About]:
    column = None if by is None else column_of_field(results, by)
    conditions, has_table = meeting(results, where), results.totals.has_mentions
    topics = Topics(results, topic_of, {scale.id for scale in scales}, column)
    if has_table:
        topics.read_mentions(tests + conditions)
    else:
        topics.read_counts(
            {form for nouns in nouns_of_topics for noun in nouns for form in noun_forms(noun)} or None
        )
    sizes = sizes_of(results, column, conditions) if column else {}

    by_scale: dict[int, dict[int | None, list[Wording]]] = defaultdict(lambda: defaultdict(list))
    wordings = topics.wordings()
    heads = {wording.noun for wording in wordings}
    for wording in wordings:
        by_scale[topic_of(wording.noun)][wording.sense[0].id if wording.sense else None].append(wording)
    answers, to_quote = [], []
    for topic, nouns in enumerate(nouns_of_topics):
        others, others_negated = _word_counts(by_scale[topic].pop(None, []))
        uses = list(map(_scale_use, by_scale[topic].values()))
        uses.sort(key=lambda use: (-use.mentions, use.name))
        to_quote += [
            (use, each) for use in uses[:SCALES_QUOTED] for each in _commonest(use, by_scale[topic][use.id])
        ]
        answers.append(
            About(
                nouns=nouns,
                only=[scale.name for scale in scales],
                where=where,
                mentions=sum((*others.values(), *others_negated.values(), *(use.mentions for use in uses))),
                overall=topics.sums.subset(topic, None, sizes) if has_table else None,
                scales=uses,
                others=others,
                others_negated=others_negated,
                by=by,
                subsets=topics.sums.subsets(topic, sizes),
                note=_note(results, nouns, heads) if has_table else WITHOUT_TABLE,
            )
        )
    for (use, _), example in zip(to_quote, topics.examples([each for _, each in to_quote]), strict=True):
        use.examples += [example] if example and example not in use.examples else []
    return answers


def _note(results: Results, nouns: list[str], heads: set[str]) -> str | None:
    """For an answer that may mislead."""
    if unseen := [noun for noun in nouns if not any(map(_heading(noun), heads))]:
        return f"No adjective is said of {', '.join(unseen)}."
    if "prior" in results.settings.get("without", ()):
        return "This run was made --without prior, so its valences are rough guesses. Trust only the counts."
    names = {scale.name for scale in results.scales} if results.snapshot else set()
    name = next((name for name in map(fold, nouns) if name in names), None)
    return (
        name and f"These are adjectives of the noun {name}. For the scale of that name, give --scale {name}."
    )


def _heading(noun: str) -> Callable[[str], bool]:
    words = noun.replace("-", " ").split()
    return spelt_as(["-".join(words), *words[-1:]])


def _scale_use(wordings: list[Wording]) -> ScaleUse:
    assert wordings[0].sense
    scale, mentions = wordings[0].sense[0], sum(each.count for each in wordings)
    valence = fsum(each.count * each.valence for each in wordings) / mentions
    members = {each.adjective: each.sense[1] for each in wordings if each.sense}
    weakest_first = sorted(members, key=lambda word: members[word].rank or 0)
    left, right = ([word for word in weakest_first if (members[word].pole or 0) == pole] for pole in (0, 1))
    poles = [left[::-1], right] if any(member.pole for member in scale.members) or right else [left]
    return ScaleUse(scale.id, scale.name, mentions, round(valence, 3), *_word_counts(wordings), poles)


def _word_counts(wordings: list[Wording]) -> tuple[dict[str, int], dict[str, int]]:
    """Of the plain uses, and of the negated ones, commonest first."""
    sides: tuple[dict[str, int], ...] = defaultdict(int), defaultdict(int)
    for wording in wordings:
        sides[wording.negated][wording.adjective] += wording.count
    plain, negated = (dict(sorted(side.items(), key=itemgetter(1), reverse=True)) for side in sides)
    return plain, negated


def _commonest(use: ScaleUse, wordings: list[Wording]) -> list[list[Wording]]:
    """The wordings of each of its commonest few words. A negated word is another."""
    counts = {
        (word, negated): n for negated, own in enumerate((use.counts, use.negated)) for word, n in own.items()
    }
    words = sorted(counts, key=lambda word: -counts[word])[:WORDS_QUOTED]
    return [[w for w in wordings if w.adjective == word and w.negated == negated] for word, negated in words]
