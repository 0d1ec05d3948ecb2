"""The adjectives that tell two subsets apart, by Dunning's (1993) log-likelihood ratio."""

from collections import Counter
from dataclasses import dataclass
from math import log

import numpy as np

from adjspark.errors import AdjsparkError
from adjspark.query.examples import Example
from adjspark.query.mentions import Texts, document_numbers, grouped, listed, meeting, said_of, selected
from adjspark.query.quoting import EXAMPLE_COLUMNS, Draws
from adjspark.results.record import Results
from adjspark.store.mentions import Test

LEAST_STATISTIC = 6.63  # chance reaches it once in a hundred times
LEAST_COUNT = 5  # with fewer, that is not to be trusted
WORD = ("adjective", "negated")


@dataclass
class Keyword:
    adjective: str
    count: int  # in the subset that it is typical of
    other_count: int
    ratio: float  # of its shares of the two subsets' mentions, with a half added to each count
    log_likelihood: float
    example: Example | None


@dataclass
class Side:
    conditions: list[str]
    documents: int
    mentions: int


@dataclass
class Contrast:
    nouns: list[str]
    where: list[str]
    sides: list[Side]
    first: list[Keyword]  # most telling first, without the negated uses
    second: list[Keyword]
    first_negated: list[Keyword]
    second_negated: list[Keyword]


def contrast(
    results: Results, first: Texts, second: Texts, noun: Texts = (), where: Texts = (), top: int | None = 20
) -> Contrast:
    """Each subset is one or more conditions. Given nouns, only what is said of them counts."""
    nouns, where = listed(noun), listed(where)
    shared = [said_of(nouns)] * bool(nouns) + meeting(results, where)
    sides = [Side(listed(conditions), 0, 0) for conditions in (first, second)]
    tests = [meeting(results, side.conditions) + shared for side in sides]
    counted = [_counted(results, side, own) for side, own in zip(sides, tests, strict=True)]
    for side in sides:
        if not side.mentions:
            subject = f"is said of {', '.join(nouns)}" if nouns else "was counted"
            raise AdjsparkError(
                f"Nothing {subject} where {' and '.join(side.conditions + where)}. "
                "Check the spelling: `adjspark about RUN NOUN --by FIELD` lists a field's values."
            )

    def keywords(own: int, negated: int) -> list[Keyword]:
        (counts, draws), (others, _) = counted[own], counted[1 - own]
        size, other_size = sides[own].mentions, sides[1 - own].mentions
        statistics = {
            word: log_likelihood(count, others[word], size, other_size)
            for word, count in sorted(counts.items())
            if word[1] == negated and count >= LEAST_COUNT and count * other_size > others[word] * size
        }
        telling = [word for word in statistics if statistics[word] >= LEAST_STATISTIC]
        words = sorted(telling, key=lambda word: -statistics[word])[:top]
        ratios = ((counts[word] + 0.5) / size / ((others[word] + 0.5) / other_size) for word in words)
        examples = draws.examples(results, [[word] for word in words])
        return [
            Keyword(word[0], counts[word], others[word], round(ratio, 2), round(statistics[word], 2), example)
            for word, ratio, example in zip(words, ratios, examples, strict=True)
        ]

    return Contrast(nouns, where, sides, *(keywords(own, negated) for negated in (0, 1) for own in (0, 1)))


def log_likelihood(count: int, other_count: int, size: int, other_size: int) -> float:
    """G² of the two-by-two table. Unlike χ² or a ratio, it does not make much of a rare word."""
    share = (count + other_count) / (size + other_size)
    cells = (
        (seen, total * expected)
        for times, total in ((count, size), (other_count, other_size))
        for seen, expected in ((times, share), (total - times, 1 - share))
    )
    return 2 * sum(seen * log(seen / expected) for seen, expected in cells if seen)


def _counted(results: Results, side: Side, tests: list[Test]) -> tuple[Counter, Draws]:
    """Also fills in the side's size."""
    counts, draws = Counter[tuple](), Draws()
    for mentions in selected(results, [*WORD, "document", *EXAMPLE_COLUMNS], tests):
        words, places = grouped(mentions, WORD)
        counts.update(dict(zip(words, np.bincount(places).tolist(), strict=True)))
        draws.add(mentions, words, places)
        side.documents += int(document_numbers(mentions)[-1]) + 1
        side.mentions += len(mentions)
    return counts, draws
