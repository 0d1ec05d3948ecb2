"""Applying the grammars of `english/grammar.py`: where only an adjective can stand, and what is negated."""

from functools import cache

import numpy as np

from adjspark.compiled import kernel
from adjspark.english import grammar
from adjspark.extraction import contexts
from adjspark.extraction.annotation import HEADLESS, NOT_ADJECTIVE
from adjspark.extraction.lexicon import load_lexicon
from adjspark.extraction.patterns import AND, LISTED, Links
from adjspark.extraction.tokens import CASE, LOWER_CASE
from adjspark.extraction.vocabulary import TokenizedText

NOUN, OR = ord(grammar.NOUN), ord("O")
# By whether it premodifies, and by degree.
ADJECTIVES = np.array(
    [
        list(map(ord, (grammar.PREDICATE, grammar.COMPARED_PREDICATE, grammar.SUPERLATIVE))),
        list(map(ord, (grammar.PREMODIFIER, grammar.COMPARED_PREMODIFIER, grammar.SUPERLATIVE))),
    ],
    np.uint8,
)


@cache
def word_classes() -> np.ndarray:
    lexicon = load_lexicon()
    classes = np.where(lexicon.nominal, NOUN, ord(grammar.CONTENT)).astype(np.uint8)
    classes[: contexts.FUNCTION_WORDS][~lexicon.nominal[: contexts.FUNCTION_WORDS]] = ord(grammar.OTHER)
    classes[contexts.word_roles() & contexts.ADVERB != 0] = ord(grammar.ADVERB)
    for letter, words in grammar.CLASSES.items():
        classes[lexicon.rows_of(words.split())] = ord(letter)
    return classes


def fill_slots(tokenized: TokenizedText, classes: np.ndarray, labels: np.ndarray) -> None:
    """Label a word as an adjective, whatever it usually is, where nothing else could stand."""
    _, starts, ends, shapes, *_ = tokenized.tokens
    for slot in grammar.ADJECTIVE_SLOT.finditer(classes.tobytes()):
        at = slot.end() - 1
        if labels[at] == NOT_ADJECTIVE and shapes[at] & CASE == LOWER_CASE:
            is_inflected = grammar.NOT_IN_SLOTS.search(tokenized.text[starts[at] : ends[at]])
            labels[at] = NOT_ADJECTIVE if is_inflected else HEADLESS if slot.lastindex == 1 else 1


def negations(
    classes: np.ndarray, positions: np.ndarray, labels: np.ndarray, degrees: np.ndarray, links: Links
) -> np.ndarray:
    """For each adjective, whether it is negated."""
    letters = classes.copy()
    letters[positions] = ADJECTIVES[(labels != HEADLESS).view(np.uint8), degrees]
    ends = [found.end() - 1 for found in grammar.NEGATION.finditer(letters.tobytes()) if found.lastindex]
    negated = np.zeros(len(positions), np.bool_)
    negated[np.searchsorted(positions, ends)] = True
    _spread(negated, positions, labels, classes, *links)
    return negated


@kernel
def _spread(
    negated: np.ndarray,
    positions: np.ndarray,
    labels: np.ndarray,
    classes: np.ndarray,
    first: np.ndarray,
    second: np.ndarray,
    patterns: np.ndarray,
) -> None:
    """To the end of a list that has "or" (not clean, quiet or safe), or that stands before one noun."""
    for n in range(len(first)):
        x, y, last = first[n], second[n], n
        if not negated[x]:
            continue
        while patterns[last] == LISTED and last + 1 < len(first) and first[last + 1] == second[last]:
            last += 1
        share_a_noun = labels[x] > HEADLESS and positions[x] + labels[x] == positions[y] + labels[y]
        has_or = (classes[positions[first[last]] : positions[second[last]]] == OR).any()
        negated[y] |= has_or or (share_a_noun and patterns[last] in (LISTED, AND))
