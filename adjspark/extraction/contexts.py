"""What stands around each adjective: its use, its modifiers and its neighbours."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from adjspark.compiled import kernel
from adjspark.counts import kinds
from adjspark.english import wordlists
from adjspark.english.adverbs import DEGREE_WORDS, ENOUGH, HEDGES, NEGATIONS, OTHER_MODIFIERS
from adjspark.english.affixes import ADVERB_ENDING
from adjspark.extraction.annotation import HEADLESS, PARTICIPLE
from adjspark.extraction.lexicon import TYPICAL_ORDINAL, load_lexicon
from adjspark.extraction.tokens import BREAK

ADVERB, NEGATION, COPULA, CONTENT = (1 << bit for bit in range(4))
USES = (kinds.ATTRIBUTIVE, kinds.PREDICATIVE, kinds.OTHER, kinds.PARTICIPLE)
REACH = 5
FUNCTION_WORDS = 100  # the commonest words say little from a distance


@cache
def word_roles() -> np.ndarray:
    lexicon = load_lexicon()
    ends_in_ly = np.array([word.endswith(ADVERB_ENDING) for word in lexicon.words])
    is_noun = 2 * lexicon.noun_count > lexicon.count
    roles = np.where(ends_in_ly & ~is_noun & ~lexicon.is_adjective, ADVERB, 0)
    roles[lexicon.rows_of(DEGREE_WORDS | OTHER_MODIFIERS)] = ADVERB
    roles[lexicon.rows_of(NEGATIONS)] = NEGATION
    roles[lexicon.rows_of(wordlists.COPULAS)] = COPULA
    roles[FUNCTION_WORDS : lexicon.rows["*"]] |= CONTENT
    roles[lexicon.rows[TYPICAL_ORDINAL]] = 0  # it stands for any
    return roles.astype(np.uint8)


@kernel
def read_leftwards(positions: np.ndarray, labels: np.ndarray, rows: np.ndarray, roles: np.ndarray) -> tuple:
    """Each adjective's place in USES, and whether an adverb stands just before it."""
    uses, have_adverbs = np.empty(len(positions), np.int64), np.empty(len(positions), np.bool_)
    for n, position in enumerate(positions):
        i = position - 1
        # "little" in "a little old house" is no adverb
        have_adverbs[n] = roles[rows[i]] & ADVERB != 0 and (n == 0 or positions[n - 1] != i)
        while roles[rows[i]] & (ADVERB | NEGATION):
            i -= 1
        if labels[n] == HEADLESS:
            uses[n] = 1 if roles[rows[i]] & COPULA else 2
        else:
            uses[n] = 3 if labels[n] == PARTICIPLE else 0
    return uses, have_adverbs


def other_degrees(
    positions: np.ndarray, labels: np.ndarray, rows: np.ndarray
) -> Iterator[tuple[str, np.ndarray]]:
    """Each wording of degree that is not an adverb before the adjective, and which adjectives have it."""
    row_of = load_lexicon().rows
    before = np.column_stack([neighbours(positions, rows, offset) for offset in (-2, -1)])
    for hedge in HEDGES:  # not "this kind of cheap hotel"
        yield hedge, (before == [row_of[word] for word in hedge.split()]).all(axis=1) & (labels == HEADLESS)
    yield ENOUGH, neighbours(positions, rows, 1) == row_of[ENOUGH]


def neighbours(positions: np.ndarray, rows: np.ndarray, offset: int) -> np.ndarray:
    """The rows one or two places away. Past the edge of the paragraph there is only its break."""
    adjacent = rows[positions + np.sign(offset)]
    return np.where(adjacent == BREAK, BREAK, rows.take(positions + offset, mode="clip"))


@kernel
def window(positions: np.ndarray, rows: np.ndarray, roles: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Entries, each with a content word within REACH of it."""
    found = np.empty((2, 2 * REACH * len(positions)), np.int64)
    count = 0
    for n, position in enumerate(positions):
        for step in (-1, 1):
            for i in range(position + step, position + step * (REACH + 1), step):
                if rows[i] == BREAK:
                    break
                found[0, count], found[1, count] = n, rows[i]
                count += roles[rows[i]] & CONTENT != 0
    return found[0, :count], found[1, :count]
