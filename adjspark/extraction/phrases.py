"""From a parser's labels to the adjectives of a text, what is said with each, and the links between them."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from adjspark.compiled import kernel
from adjspark.extraction.annotation import HEADLESS, NOT_ADJECTIVE, Parse, parse_from_syntax
from adjspark.extraction.batches import Batch
from adjspark.extraction.classes import fill_slots, negations, word_classes
from adjspark.extraction.contexts import other_degrees, read_leftwards, word_roles
from adjspark.extraction.lexicon import load_lexicon
from adjspark.extraction.network import FastParser
from adjspark.extraction.patterns import Links, Matcher, allowing_for_negation
from adjspark.extraction.spacy_parser import SpacyParser
from adjspark.extraction.tokens import BREAK, POSSESSIVE
from adjspark.extraction.vocabulary import DROPPED, TokenizedText, Vocabulary


class Phrases(NamedTuple):
    """The mentions of a batch, as columns: an entry for each adjective that the filter passes, in order.

    Words are numbered by the vocabulary, and DROPPED stands for none.
    """

    tokenized: TokenizedText
    positions: np.ndarray  # among the tokens
    labels: np.ndarray
    uses: np.ndarray  # places in contexts.USES
    adjectives: np.ndarray  # base forms
    spellings: np.ndarray  # where it was not the standard one
    degrees: np.ndarray
    heads: np.ndarray  # the position of its noun, on either side, or else its own
    nouns: np.ndarray  # base forms
    negated: np.ndarray
    modifiers: np.ndarray  # the adverb just before it, "kind of" or "enough"
    links: Links  # between entries

    @property
    def are_pairs(self) -> np.ndarray:
        """Whether each premodifies its noun."""
        return (self.labels > HEADLESS) & (self.nouns != DROPPED)


@cache
def _parser(name: str, model: str) -> Callable[[TokenizedText], Parse]:
    return FastParser() if name == "fast" else SpacyParser(model)


@cache
def _matcher() -> Matcher:
    return Matcher(load_lexicon())


def find_phrases(batch: Batch, vocabulary: Vocabulary, parser: str, model: str) -> Phrases:
    tokenized = vocabulary.tokenize(batch.text)
    words, rows = tokenized.tokens.words, tokenized.rows
    classes = word_classes().take(rows)
    if batch.words is None:
        parse = _parser(parser, model)(tokenized)
        fill_slots(tokenized, classes, parse.labels)
    else:
        parse = parse_from_syntax(tokenized.tokens, batch.words, tokenized.is_listed)
    positions, adjectives, labels, links = _adjectives(tokenized, parse.labels, vocabulary)

    heads = positions + np.maximum(labels, 0)
    heads[labels == HEADLESS] += parse.subjects(positions[labels == HEADLESS])
    nouns, modifiers = np.full((2, len(positions)), DROPPED, np.int32)
    nouns[heads != positions] = vocabulary.nouns(words[heads[heads != positions]])
    heads = np.where(nouns == DROPPED, positions, heads)

    uses, have_adverbs = read_leftwards(positions, labels, rows, word_roles())
    modifiers[have_adverbs] = vocabulary.adverbs(words[positions[have_adverbs] - 1])
    for wording, have_it in other_degrees(positions, labels, rows):
        modifiers[have_it] = vocabulary.numbers(wording)
    spellings, degrees = vocabulary.spellings[words[positions]], vocabulary.degrees[words[positions]]
    negated = negations(classes, positions, labels, degrees, links)
    links = allowing_for_negation(links, negated)
    return Phrases(
        tokenized,
        positions,
        labels,
        uses,
        adjectives,
        spellings,
        degrees,
        heads,
        nouns,
        negated,
        modifiers,
        links,
    )


def _adjectives(
    tokenized: TokenizedText, labels: np.ndarray, vocabulary: Vocabulary
) -> tuple[np.ndarray, np.ndarray, np.ndarray, Links]:
    """The positions, base forms and labels of those that the filter passes, and the links between them."""
    words = tokenized.tokens.words
    labels = np.where(tokenized.foreign, NOT_ADJECTIVE, labels).astype(np.int8)
    links = _matcher()(tokenized.rows, labels)
    for linked in (links.first, links.second):
        labels[linked] = np.maximum(labels[linked], HEADLESS)
    positions = np.flatnonzero((labels != NOT_ADJECTIVE) & ~tokenized.foreign)
    adjectives = vocabulary.adjectives(words[positions])
    positions, adjectives = positions[adjectives != DROPPED], adjectives[adjectives != DROPPED]

    entries = np.full(len(words), -1)
    entries[positions] = np.arange(len(positions))
    first, second = entries[links.first], entries[links.second]
    kept = (first >= 0) & (second >= 0)
    links = Links(first[kept], second[kept], links.patterns[kept])
    return positions, adjectives, _close_phrases(positions, labels, words), links


@kernel
def _close_phrases(positions: np.ndarray, labels: np.ndarray, words: np.ndarray) -> np.ndarray:
    """A possessive ends a phrase (the tall man's wife), and no phrase outlasts its paragraph."""
    closed = labels[positions]
    for n, position in enumerate(positions):
        for offset in range(1, closed[n] + 1):
            if words[position + offset] == BREAK:
                closed[n] = HEADLESS
                break
            if words[position + offset] == POSSESSIVE:
                closed[n] = offset - 1
                break
    return closed
