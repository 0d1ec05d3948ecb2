"""Matching the patterns that join two adjectives, on the token sequence."""

import math
from itertools import product
from typing import NamedTuple

import numpy as np

from adjspark.compiled import inlined, kernel
from adjspark.counts import kinds
from adjspark.english.adverbs import DEGREE_WORDS, IN_PATTERNS
from adjspark.english.affixes import PARTICIPLE_ENDINGS
from adjspark.english.patterns import CONNECTIVE, PATTERNS
from adjspark.english.wordlists import NEGATED_COPULAS
from adjspark.extraction.annotation import HEADLESS
from adjspark.extraction.lexicon import Lexicon
from adjspark.extraction.tokens import COMMA, DASH

LISTED, BARE_TO, AND, EITHER = map(list(PATTERNS).index, (",", "to", "and", "either"))
MEANINGS = np.array([meaning for meaning, *_ in PATTERNS.values()])
OPENS_NEGATED = np.array([wording.startswith("not X") for _, wording, *_ in PATTERNS.values()])
LONGEST_GAP, LONGEST_OPENING, CUE_BITS = 6, 2, 6
ANY_DEGREE = "<degree>"


def kinds_of(name: str) -> tuple[str, str]:
    """The kinds that a match is counted under, for X and for Y."""
    weaker, stronger, link = kinds.WEAKER + name, kinds.STRONGER + name, kinds.CONNECTIVE + name
    return ((link, link), (weaker, stronger), (stronger, weaker))[PATTERNS[name][0]]


class Links(NamedTuple):
    first: np.ndarray  # token positions
    second: np.ndarray
    patterns: np.ndarray  # places in PATTERNS


def allowing_for_negation(links: Links, negated: np.ndarray) -> Links:
    """A negated X spoils a claim about strength: "not large but not small" says only "neither".

    And a list says that two words go together only if both are negated, or neither.
    """
    x, y = negated[links.first], negated[links.second]
    is_spoilt = x & (MEANINGS[links.patterns] != CONNECTIVE) & ~OPENS_NEGATED[links.patterns]
    kept = y | ~(is_spoilt | (x & np.isin(links.patterns, (LISTED, AND))))
    return Links(links.first[kept], links.second[kept], np.where(is_spoilt, EITHER, links.patterns)[kept])


class Matcher:
    def __init__(self, lexicon: Lexicon) -> None:
        cues = {ANY_DEGREE: 1}
        table: dict[int, int] = {}
        # "good but not very original" is a coordination, but its adverb spoils the claim about strength.
        for adverbs, (number, (meaning, *wordings)) in product((0, 1), enumerate(PATTERNS.values())):
            for wording in wordings if meaning == CONNECTIVE or not adverbs else ():
                opening, gap = (
                    part.split() for part in wording.removesuffix("Y").replace(",", "").split("X")
                )
                for adverb in (ANY_DEGREE, *IN_PATTERNS) if adverbs else ("",):
                    code = 0
                    for word in [*gap, *adverb.split()]:
                        code = code << CUE_BITS | cues.setdefault(word, len(cues) + 1)
                    for word in ([""] * LONGEST_OPENING + opening)[-LONGEST_OPENING:]:
                        code = code << CUE_BITS | (cues.setdefault(word, len(cues) + 1) if word else 0)
                    table.setdefault(code, number)
        # Only a claim about strength may be an aside: "good (if not great)".
        for code, number in list(table.items()):
            if MEANINGS[number] != CONNECTIVE:
                aside = cues.setdefault("(", len(cues) + 1)
                table[aside << CUE_BITS * math.ceil(code.bit_length() / CUE_BITS) | code] = number
        assert len(cues) < 1 << CUE_BITS
        self._codes, self._patterns = np.array(sorted(table.items())).T.copy()
        self._cues = np.zeros(len(lexicon.words), np.uint8)
        self._cues[lexicon.rows_of(DEGREE_WORDS)] = cues.pop(ANY_DEGREE)
        self._cues[[lexicon.rows[word] for word in cues]] = list(cues.values())
        self._cues[lexicon.rows_of(["n't", *NEGATED_COPULAS])] = cues["not"]
        self._cues[DASH] = cues["("]
        is_participle = np.array([word.endswith(PARTICIPLE_ENDINGS) for word in lexicon.words])
        share = lexicon.adjective_count / (lexicon.count + 1)
        self._is_likely = (share > np.where(is_participle, 0.03, 0.5)) & (self._cues == 0) & lexicon.candidate

    def __call__(self, rows: np.ndarray, labels: np.ndarray) -> Links:
        """An intensity pattern also vouches for a likely adjective that the parser missed."""
        positions = np.flatnonzero((labels >= HEADLESS) | self._is_likely.take(rows))
        return Links(*_match(positions, rows, labels, self._cues, self._codes, self._patterns, MEANINGS))


@inlined
def _pattern(code: int | np.int64, codes: np.ndarray, patterns: np.ndarray) -> int:
    place = min(int(np.searchsorted(codes, code)), len(codes) - 1)
    return int(patterns[place]) if codes[place] == code else -1


@kernel
def _match(
    positions: np.ndarray,
    rows: np.ndarray,
    labels: np.ndarray,
    cues: np.ndarray,
    codes: np.ndarray,
    patterns: np.ndarray,
    meanings: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    found = np.empty((3, len(positions)), np.int64)
    count = 0
    for n in range(len(positions) - 1):
        x, y = positions[n], positions[n + 1]
        if y - x > LONGEST_GAP + 1:
            continue
        gap, has_comma = 0, False
        for i in range(x + 1, y):
            if rows[i] == COMMA:
                has_comma = True
            elif cues[rows[i]] == 0:
                gap = -1
                break
            else:
                gap = gap << CUE_BITS | cues[rows[i]]
        if gap < 0:
            continue
        near = np.int64(cues[rows[x - 1]])
        far = np.int64(cues[rows[x - 2]]) if near else 0
        pattern = -1
        for opening in (far << CUE_BITS | near, near, 0):
            if pattern < 0:
                pattern = _pattern(gap << (LONGEST_OPENING * CUE_BITS) | opening, codes, patterns)
        sure = int(labels[x] >= HEADLESS) + int(labels[y] >= HEADLESS)
        if pattern < 0 or sure < (2 if meanings[pattern] == CONNECTIVE else 1):
            continue
        # Without this, "similar to modern cars" and "if it is wet, heavy boots help" would count.
        in_one_phrase = labels[y] == HEADLESS or x + labels[x] == y + labels[y]
        if (pattern == LISTED and not has_comma) or (pattern <= BARE_TO and not in_one_phrase):
            continue
        found[0, count], found[1, count], found[2, count] = x, y, pattern
        count += 1
    return found[0, :count], found[1, :count], found[2, :count]
