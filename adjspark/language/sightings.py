"""The rules: which evidence each adjective of a text gives."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from adjspark.evidence import kinds
from adjspark.language import contexts, relations
from adjspark.language.lexicon import load_lexicon
from adjspark.language.morphology import POSITIVE
from adjspark.language.patterns import PATTERNS, kinds_of
from adjspark.language.phrases import Phrases
from adjspark.language.vocabulary import DROPPED, Vocabulary

PATTERN_KINDS = [kinds_of(name) for name in PATTERNS]
KINDS = sorted(
    {kinds.USE, kinds.NOUN, kinds.STACK, kinds.COORDINATION, kinds.DEGREE, kinds.MODIFIER, kinds.WINDOW}
    | set(kinds.NEIGHBOURS)
    | {kind for pair in PATTERN_KINDS for kind in pair}
)
NUMBER = {kind: number for number, kind in enumerate(KINDS)}
PATTERN_NUMBERS = np.array([[NUMBER[kind] for kind in pair] for pair in PATTERN_KINDS])


class Sightings(NamedTuple):
    kind: int | np.ndarray  # places in KINDS
    entries: np.ndarray  # of the phrases
    items: np.ndarray  # numbered by the vocabulary
    quoted: np.ndarray | None = None  # the entries to centre snippets on, for kinds that have examples


@cache
def _roles() -> np.ndarray:
    return contexts.word_roles(load_lexicon())


def sightings(phrases: Phrases, vocabulary: Vocabulary) -> Iterator[Sightings]:
    yield from _of_each_adjective(phrases, vocabulary)
    yield from _between_adjectives(phrases)


def _of_each_adjective(phrases: Phrases, vocabulary: Vocabulary) -> Iterator[Sightings]:
    positions, rows = phrases.positions, phrases.sample.rows
    every = np.arange(len(positions))
    uses, adverbs, negated = contexts.read_leftwards(positions, phrases.labels, rows, _roles())
    yield Sightings(NUMBER[kinds.USE], every, vocabulary.numbers(*contexts.USES)[uses], every)

    paired = np.flatnonzero(phrases.nouns != DROPPED)
    yield Sightings(NUMBER[kinds.NOUN], paired, phrases.nouns[paired], paired)

    graded = np.flatnonzero(phrases.degrees != POSITIVE)
    degrees = vocabulary.numbers(kinds.COMPARATIVE, kinds.SUPERLATIVE)
    yield Sightings(NUMBER[kinds.DEGREE], graded, degrees[phrases.degrees[graded] - 1])

    yield Sightings(NUMBER[kinds.MODIFIER], every[adverbs >= 0], adverbs[adverbs >= 0])
    yield Sightings(NUMBER[kinds.MODIFIER], every[negated], vocabulary.numbers(kinds.NEGATED))
    for kind, offset in kinds.NEIGHBOURS.items():
        yield Sightings(NUMBER[kind], every, contexts.neighbours(positions, rows, offset))
    yield Sightings(NUMBER[kinds.WINDOW], *contexts.window(positions, rows, _roles()))


def _between_adjectives(phrases: Phrases) -> Iterator[Sightings]:
    adjectives = phrases.adjectives
    first, second = relations.stacks(phrases.positions, phrases.labels, phrases.links.first, phrases.links.second)
    distinct = adjectives[first] != adjectives[second]  # "a big big dog" is emphasis
    for one, other in ((first[distinct], second[distinct]), (second[distinct], first[distinct])):
        yield Sightings(NUMBER[kinds.STACK], one, adjectives[other])

    links = np.array(relations.coordinations(phrases.links))
    first, second, patterns = links[:, adjectives[links[0]] != adjectives[links[1]]]
    for side, (one, other) in enumerate(((first, second), (second, first))):
        yield Sightings(NUMBER[kinds.COORDINATION], one, adjectives[other])
        yield Sightings(PATTERN_NUMBERS[patterns, side], one, adjectives[other], first)
