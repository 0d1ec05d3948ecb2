"""The rules: which evidence each adjective of a text gives."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from adjspark.counts import kinds
from adjspark.english.morphology import POSITIVE
from adjspark.english.patterns import PATTERNS
from adjspark.extraction import contexts, relations
from adjspark.extraction.patterns import kinds_of
from adjspark.extraction.phrases import Phrases
from adjspark.extraction.tokens import BREAK
from adjspark.extraction.vocabulary import DROPPED, Vocabulary

PATTERN_KINDS = [kinds_of(name) for name in PATTERNS]
KINDS = sorted(
    {kinds.USE, kinds.NOUN, kinds.STACK, kinds.COORDINATION, kinds.DEGREE, kinds.MODIFIER, kinds.WINDOW}
    | {kinds.SUBJECT, kinds.SPELLING, kinds.PARALLEL, *kinds.NEIGHBOURS}
    | {kind for pair in PATTERN_KINDS for kind in pair}
)
NUMBER = {kind: number for number, kind in enumerate(KINDS)}
PATTERN_NUMBERS = np.array([[NUMBER[kind] for kind in pair] for pair in PATTERN_KINDS])


class Cooccurrences(NamedTuple):
    kind: int | np.ndarray  # places in KINDS
    entries: np.ndarray  # of the phrases
    items: np.ndarray  # numbered by the vocabulary
    quoted: np.ndarray | None = None  # the entries to centre snippets on, for kinds that have examples


def cooccurrences(phrases: Phrases, vocabulary: Vocabulary) -> Iterator[Cooccurrences]:
    yield from _of_each_adjective(phrases, vocabulary)
    yield from _between_adjectives(phrases)


def _of_each_adjective(phrases: Phrases, vocabulary: Vocabulary) -> Iterator[Cooccurrences]:
    positions, rows = phrases.positions, phrases.tokenized.rows
    every = np.arange(len(positions))
    yield Cooccurrences(NUMBER[kinds.USE], every, vocabulary.numbers(*contexts.USES)[phrases.uses], every)

    named = np.flatnonzero(phrases.nouns != DROPPED)
    relation = np.where(phrases.are_pairs[named], NUMBER[kinds.NOUN], NUMBER[kinds.SUBJECT])
    yield Cooccurrences(relation, named, phrases.nouns[named], named)

    graded = np.flatnonzero(phrases.degrees != POSITIVE)
    degrees = vocabulary.numbers(kinds.COMPARATIVE, kinds.SUPERLATIVE)
    yield Cooccurrences(NUMBER[kinds.DEGREE], graded, degrees[phrases.degrees[graded] - 1])

    for kind, words in ((kinds.MODIFIER, phrases.modifiers), (kinds.SPELLING, phrases.spellings)):
        yield Cooccurrences(NUMBER[kind], every[words != DROPPED], words[words != DROPPED])
    yield Cooccurrences(NUMBER[kinds.MODIFIER], every[phrases.negated], vocabulary.numbers(kinds.NEGATED))
    for kind, offset in kinds.NEIGHBOURS.items():
        yield Cooccurrences(NUMBER[kind], every, contexts.neighbours(positions, rows, offset))
    yield Cooccurrences(NUMBER[kinds.WINDOW], *contexts.window(positions, rows, contexts.word_roles()))


def _between_adjectives(phrases: Phrases) -> Iterator[Cooccurrences]:
    adjectives, positions, heads = phrases.adjectives, phrases.positions, phrases.heads
    nouns = np.where(phrases.are_pairs, phrases.nouns, DROPPED)

    def distinct(pairs: np.ndarray) -> np.ndarray:  # "a big big dog" is emphasis
        return pairs[:, adjectives[pairs[0]] != adjectives[pairs[1]]]

    def both_ways(kind: str, pairs: np.ndarray) -> Iterator[Cooccurrences]:
        yield Cooccurrences(NUMBER[kind], pairs[0], adjectives[pairs[1]])
        yield Cooccurrences(NUMBER[kind], pairs[1], adjectives[pairs[0]])

    stacks = relations.stacks(positions, phrases.labels, phrases.links.first, phrases.links.second)
    yield from both_ways(kinds.STACK, distinct(stacks))

    first, second, patterns = links = distinct(np.array(relations.coordinations(phrases.links)))
    yield from both_ways(kinds.COORDINATION, links)
    yield Cooccurrences(PATTERN_NUMBERS[patterns, 0], first, adjectives[second], first)
    yield Cooccurrences(PATTERN_NUMBERS[patterns, 1], second, adjectives[first], first)

    paragraphs = np.searchsorted(np.flatnonzero(phrases.tokenized.rows == BREAK), positions)
    first, second = close = distinct(relations.within_reach(positions, paragraphs))
    is_parallel = (
        (nouns[first] == nouns[second]) & (nouns[first] != DROPPED) & (heads[first] != heads[second])
    )
    yield from both_ways(kinds.PARALLEL, close[:, is_parallel])
