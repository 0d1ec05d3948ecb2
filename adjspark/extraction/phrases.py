"""From a parser's labels to the adjectives of a text, their head nouns and the links between them."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from adjspark.compiled import kernel
from adjspark.extraction.annotation import HEADLESS, NOT_ADJECTIVE, labels_from_syntax
from adjspark.extraction.batches import Batch
from adjspark.extraction.lexicon import load_lexicon
from adjspark.extraction.network import FastParser
from adjspark.extraction.patterns import Links, Matcher
from adjspark.extraction.spacy_parser import SpacyParser
from adjspark.extraction.tokens import BREAK, POSSESSIVE
from adjspark.extraction.vocabulary import DROPPED, TokenizedText, Vocabulary


class Phrases(NamedTuple):
    """One entry for each adjective that the morphology filter passes, in the order of the text."""

    tokenized: TokenizedText
    positions: np.ndarray
    labels: np.ndarray
    adjectives: np.ndarray  # base forms, numbered by the vocabulary
    degrees: np.ndarray
    nouns: np.ndarray  # base forms, or DROPPED
    links: Links  # between entries


@cache
def _parser(name: str, model: str) -> Callable[[TokenizedText], np.ndarray]:
    return FastParser() if name == "fast" else SpacyParser(model)


@cache
def _matcher() -> Matcher:
    return Matcher(load_lexicon())


def find_phrases(batch: Batch, vocabulary: Vocabulary, parser: str, model: str) -> Phrases:
    tokenized = vocabulary.tokenize(batch.text)
    labels = (
        _parser(parser, model)(tokenized)
        if batch.words is None
        else labels_from_syntax(tokenized.tokens, batch.words)
    )
    return phrases_from_labels(tokenized, labels, vocabulary)


def phrases_from_labels(tokenized: TokenizedText, labels: np.ndarray, vocabulary: Vocabulary) -> Phrases:
    words = tokenized.tokens.words
    labels = np.where(tokenized.foreign, NOT_ADJECTIVE, labels).astype(np.int8)
    links = _matcher()(tokenized.rows, labels)
    for linked in (links.first, links.second):
        labels[linked] = np.maximum(labels[linked], HEADLESS)
    positions = np.flatnonzero((labels != NOT_ADJECTIVE) & ~tokenized.foreign)
    adjectives = vocabulary.adjectives(words[positions])
    positions, adjectives = positions[adjectives != DROPPED], adjectives[adjectives != DROPPED]

    labels = _close_phrases(positions, labels, words)
    nouns = np.full(len(positions), DROPPED, np.int32)
    nouns[labels > HEADLESS] = vocabulary.nouns(words[(positions + labels)[labels > HEADLESS]])

    entries = np.full(len(words), -1)
    entries[positions] = np.arange(len(positions))
    first, second = entries[links.first], entries[links.second]
    kept = (first >= 0) & (second >= 0)
    links = Links(first[kept], second[kept], links.patterns[kept])
    return Phrases(
        tokenized, positions, labels, adjectives, vocabulary.degrees[words[positions]], nouns, links
    )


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
