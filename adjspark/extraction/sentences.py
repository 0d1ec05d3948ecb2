"""Two checks before parsing, a sentence at a time: is it English, and do its capitals mean anything?"""

import numpy as np

from adjspark.compiled import kernel
from adjspark.english.affixes import ENGLISH_ENDINGS
from adjspark.extraction.tokens import BREAK, CAPITALISED, CAPITALS, CASE, LINE_START, LOWER_CASE, NO_CASE

# Flags of a word.
ENDS_SENTENCE, MINOR, ENGLISH, FOREIGN, UNFAMILIAR, CANDIDATE, LISTED_COMPOUND = (
    1 << bit for bit in range(7)
)
ROW_BITS = 20
LAST_LATIN_LETTER = "\u024f"


def flags_of_unknown(word: str, compounds: set[str]) -> int:
    """For a word that the lexicon lacks. A lone Greek letter is mathematics."""
    if word in compounds:
        return CANDIDATE | LISTED_COMPOUND
    if word[0].isdigit():
        return CANDIDATE | MINOR  # an ordinal has no capital in a headline
    if word[0] > LAST_LATIN_LETTER and len(word) > 1:
        return FOREIGN | UNFAMILIAR
    return CANDIDATE if "-" in word or word.endswith(ENGLISH_ENDINGS) else CANDIDATE | UNFAMILIAR


@kernel
def _is_foreign(words: int, english: int, foreign: int, unfamiliar: int) -> bool:
    """Two borrowed words among English ones are not enough."""
    strange = 2 * foreign + unfamiliar
    return (
        strange >= (3 if unfamiliar else 5)
        and strange > 5 * english
        and (2 * strange > words if foreign else 3 * unfamiliar > 2 * words)
    )


@kernel
def foreign_tokens(words: np.ndarray, shapes: np.ndarray, flags: np.ndarray) -> np.ndarray:
    """Mark the sentences, and the whole paragraphs, that are in another language."""
    marked = np.zeros(len(words), np.bool_)
    paragraph = np.zeros(4, np.int64)
    sentence_start = paragraph_start = count = english = foreign = unfamiliar = 0
    for i in range(len(words)):
        flag, case = flags[i], shapes[i] & CASE
        english += flag & ENGLISH != 0
        if case == LOWER_CASE or (case != NO_CASE and i == sentence_start):
            count += 1
            foreign += flag & FOREIGN != 0
            unfamiliar += flag & UNFAMILIAR != 0
        if flag & ENDS_SENTENCE:
            if _is_foreign(count, english, foreign, unfamiliar):
                marked[sentence_start:i] = True
            for place, votes in enumerate((count, english, foreign, unfamiliar)):
                paragraph[place] += votes
            sentence_start, count, english, foreign, unfamiliar = i + 1, 0, 0, 0, 0
        if words[i] == BREAK:
            if _is_foreign(paragraph[0], paragraph[1], paragraph[2], paragraph[3]):
                marked[paragraph_start:i] = True
            paragraph[:], paragraph_start = 0, i + 1
    return marked


@kernel
def _headline_end(
    start: int, shapes: np.ndarray, flags: np.ndarray, rows: np.ndarray, usual: np.ndarray
) -> int:
    """Where the headline that begins at `start` ends, or `start` if none does."""
    common = proper = 0
    end = start
    while not flags[end] & ENDS_SENTENCE:
        case, is_minor = shapes[end] & CASE, flags[end] & MINOR != 0
        if end > start and shapes[end] & shapes[start] & LINE_START and case != LOWER_CASE:
            break
        if case == LOWER_CASE and (end == start or not is_minor):
            return start
        if case != NO_CASE and not is_minor:
            common += usual[rows[end]] == LOWER_CASE
            proper += usual[rows[end]] != LOWER_CASE
        end += 1
    return end if common >= 2 and common >= proper else start


@kernel
def ordinary_case(
    shapes: np.ndarray,
    flags: np.ndarray,
    rows: np.ndarray,
    lengths: np.ndarray,
    usual: np.ndarray,
    names: np.ndarray,
) -> np.ndarray:
    """The shapes, with headlines and shouting put in the case that their words usually have."""
    result = shapes.copy()
    headline_end = 0
    for i in range(1, len(shapes) - 1):
        case, opens = shapes[i] & CASE, flags[i - 1] & ENDS_SENTENCE != 0
        if opens:
            headline_end = _headline_end(i, shapes, flags, rows, usual)
        if case in (LOWER_CASE, NO_CASE):
            continue
        among_capitals = shapes[i - 1] & CASE == CAPITALS or shapes[i + 1] & CASE == CAPITALS
        is_shouted = (among_capitals and (case == CAPITALS or lengths[i] == 1)) or (
            case == CAPITALS and (lengths[i] > 3 or flags[i] & CANDIDATE != 0)
        )
        if i < headline_end or is_shouted:
            case = usual[rows[i]]
            for first in (i - 1, i):
                code = (np.int64(rows[first]) << ROW_BITS) | rows[first + 1]
                is_name = names[min(np.searchsorted(names, code), len(names) - 1)] == code
                if case == LOWER_CASE and (opens or is_name):
                    case = CAPITALISED
            result[i] = (shapes[i] & ~CASE) | case
    return result
