"""What is said of a topic: the scales used of its nouns, and how favourably, overall or by a field."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass, field, fields
from typing import TYPE_CHECKING

import numpy as np

from adjspark.counts import kinds
from adjspark.counts.columns import integers, strings, taken
from adjspark.errors import AdjsparkError
from adjspark.query.examples import Example, quoted
from adjspark.query.mentions import (
    Texts,
    column_of_field,
    document_numbers,
    grouped,
    having,
    listed,
    meeting,
    noun_forms,
    said_of,
    selected,
    table_of,
)
from adjspark.query.quoting import EXAMPLE_COLUMNS, Draws
from adjspark.query.senses import senses_of
from adjspark.query.subsets import DocumentSums, Subset, sizes_of
from adjspark.query.valence import mention_valences
from adjspark.results.groups import Group
from adjspark.results.record import Results
from adjspark.results.words import scale_named
from adjspark.store.mentions import Test

if TYPE_CHECKING:
    from pandas import DataFrame

WORDING = ("adjective", "noun", "negated", "modifier")
Wording = tuple[str, str, int, str]
EXAMPLES = 3  # for each scale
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
    others: dict[str, int]  # the adjectives that are on no scale, and "not" with any that is negated
    by: str | None
    subsets: list[Subset]  # those with the most documents first
    note: str | None = None

    def rows(self) -> list[tuple]:
        """Headings, and then a row for each value of the field; without a field, for each word."""
        if self.by:
            _, *headings = (each.name for each in fields(Subset))
            return [("value" if self.by in headings else self.by, *headings), *map(astuple, self.subsets)]
        words = [
            (use.name, word, use.counts.get(word, 0), use.negated.get(word, 0))
            for use in self.scales
            for word in use.counts | use.negated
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
        table_of(results)  # nothing else knows compounds
    tests = [said_of(nouns)] if nouns else []
    if scales:
        words = {member.adjective for each in scales for member in each.senses}
        tests.append(having("adjective", words.__contains__))
    (found,) = _Topics(results, [nouns], lambda noun: 0, scales, listed(where), by).answers(tests)
    if not found.mentions:
        narrowed = " that meets the conditions" * bool(found.where) + " on that scale" * bool(scales)
        remedy = found.note or "Check the spelling, or try another word for it."
        raise AdjsparkError(f"Nothing{narrowed} is said of {', '.join(nouns) or 'anything'}. {remedy}")
    return found


def about_each(results: Results, nouns: Sequence[str], by: str | None = None) -> dict[str, About]:
    """For many single nouns, as base forms, in one reading of the table."""
    numbers = {noun: number for number, noun in enumerate(dict.fromkeys(nouns))}
    topics = _Topics(results, [[noun] for noun in numbers], numbers.get, [], [], by)
    return dict(zip(numbers, topics.answers([having("noun", numbers.__contains__)]), strict=True))


@dataclass
class _Topics:
    results: Results
    nouns: list[list[str]]  # of each topic
    topic_of: Callable[[str], int | None]
    only: list[Group]
    where: list[str]
    by: str | None

    def __post_init__(self) -> None:
        self._counts: Counter[Wording] = Counter()
        self._judged: dict[Wording, tuple[Group | None, float]] = {}  # its scale and valence
        self._column = None if self.by is None else column_of_field(self.results, self.by)
        self._sums, self._draws = DocumentSums(self._column), Draws()

    def answers(self, tests: list[Test]) -> list[About]:
        results, conditions = self.results, meeting(self.results, self.where)
        has_table = results.totals.has_mentions
        self._read_mentions(tests + conditions) if has_table else self._read_counts()
        sizes: Counter[str | None] = Counter()
        if self._column:
            loads = selected(results, ["document", self._column], conditions)
            sizes = sizes_of(((load, document_numbers(load)) for load in loads), self._column)

        by_topic: dict[int | None, dict[int | None, list[Wording]]] = defaultdict(lambda: defaultdict(list))
        for wording in sorted(self._counts):
            scale = self._judged[wording][0]
            by_topic[self.topic_of(wording[1])][scale and scale.id].append(wording)
        answers, shown, values = [], [], sorted(value for value in sizes if value is not None)
        for topic, nouns in enumerate(self.nouns):
            mentions = sum(self._counts[each] for wordings in by_topic[topic].values() for each in wordings)
            others = self._tally(by_topic[topic].pop(None, []), lambda each: "not " * each[2] + each[0])
            uses = [(self._use(wordings), wordings) for wordings in by_topic[topic].values()]
            uses.sort(key=lambda use: (-use[0].mentions, use[0].name))
            shown += [(use, choice) for use, wordings in uses for choice in self._to_quote(wordings)]
            subsets = [self._sums.subset(topic, value, sizes) for value in values]
            answers.append(
                About(
                    nouns=nouns,
                    only=[scale.name for scale in self.only],
                    where=self.where,
                    mentions=mentions,
                    overall=self._sums.subset(topic, None, sizes) if has_table else None,
                    scales=[use for use, _ in uses],
                    others=others,
                    by=self.by,
                    subsets=sorted(subsets, key=lambda subset: -subset.documents),
                    note=None if has_table else WITHOUT_TABLE,
                )
            )
        choices = [choice for _, choice in shown]
        examples = self._draws.examples(results, choices) if has_table else _kept_examples(results, choices)
        for (use, _), example in zip(shown, examples, strict=True):
            use.examples += [example] if example and example not in use.examples else []
        return answers

    def _read_mentions(self, tests: list[Test]) -> None:
        columns = [*WORDING, "document", *EXAMPLE_COLUMNS, *filter(None, [self._column])]
        for mentions in selected(self.results, columns, tests):
            wordings, places = grouped(mentions, WORDING)
            rows = np.flatnonzero(self._count(wordings, np.bincount(places))[places])
            self._draws.add(mentions, wordings, places)
            if len(rows):
                mentions, places = taken(mentions, rows), places[rows]
                topics = np.array([self.topic_of(wording[1]) for wording in wordings])[places]
                valences = np.array([self._judged[wording][1] for wording in wordings])[places]
                self._sums.add(mentions, document_numbers(mentions), topics, valences)

    def _read_counts(self) -> None:
        forms = {form for nouns in self.nouns for noun in nouns for form in noun_forms(noun)}
        counts = self.results.totals.counts(kinds=[kinds.NOUN, kinds.SUBJECT], items=forms or None)
        pairs = zip(strings(counts["adjective"]), strings(counts["item"]), strict=True)
        wordings = [(adjective, noun, 0, "") for adjective, noun in pairs]
        self._count(wordings, integers(counts["count"]))

    def _count(self, wordings: list[Wording], counts: np.ndarray) -> np.ndarray:
        """Returns whether each is on the scales that were asked for."""
        if new := [wording for wording in wordings if wording not in self._judged]:
            adjectives, nouns, negated, modifiers = ([each[at] or None for each in new] for at in range(4))
            pairs = list(dict.fromkeys(zip(adjectives, nouns, strict=True)))
            senses = zip(pairs, senses_of(self.results, pairs), strict=True)
            scales = {pair: sense[0] for pair, sense in senses if sense and sense[0].is_scale}
            valences = mention_valences(self.results, adjectives, nouns, list(map(bool, negated)), modifiers)
            found = map(scales.get, zip(adjectives, nouns, strict=True))
            self._judged.update(
                zip(new, zip(found, np.nan_to_num(valences).tolist(), strict=True), strict=True)
            )
        is_wanted = [not self.only or any(self._judged[each][0] is s for s in self.only) for each in wordings]
        for wording, count, wanted in zip(wordings, counts.tolist(), is_wanted, strict=True):
            if wanted:
                self._counts[wording] += count
        return np.array(is_wanted, bool)

    def _use(self, wordings: list[Wording]) -> ScaleUse:
        scale = self._judged[wordings[0]][0]
        mentions = sum(self._counts[each] for each in wordings)
        valence = sum(self._counts[each] * self._judged[each][1] for each in wordings) / mentions
        counts, negated = (
            self._tally([each for each in wordings if each[2] == flag], lambda each: each[0])
            for flag in (0, 1)
        )
        poles = [
            [word for tier in pole for word in tier if word in counts or word in negated]
            for pole in scale.poles
        ]
        if len(poles) == 2:
            poles[0].reverse()
        return ScaleUse(scale.id, scale.name, mentions, round(valence, 3), counts, negated, poles)

    def _to_quote(self, wordings: list[Wording]) -> list[list[Wording]]:
        """Those of the commonest few words, among which a negated word stands apart."""
        commonest = list(self._tally(wordings, lambda each: each[::2]))[:EXAMPLES]
        return [[each for each in wordings if each[::2] == word] for word in commonest]

    def _tally(self, wordings: list[Wording], key: Callable[[Wording], object]) -> dict:
        counts: Counter = Counter()
        for wording in wordings:
            counts[key(wording)] += self._counts[wording]
        return dict(counts.most_common())


def _kept_examples(results: Results, choices: list[list[Wording]]) -> list[Example | None]:
    """Without the table of mentions, there is one for each of an adjective's commonest nouns."""
    adjectives, nouns = ({choice[0][at] for choice in choices} for at in (0, 1))
    kept = results.totals.examples(adjectives, kinds=[kinds.NOUN, kinds.SUBJECT], items=nouns).to_pylist()
    found = {(row["adjective"], row["item"]): quoted(row["text"], row["document"]) for row in kept}
    return [found.get(choice[0][:2]) for choice in choices]
