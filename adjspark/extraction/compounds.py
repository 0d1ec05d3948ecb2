"""Joining compound adjectives that are written with spaces (old fashioned, well - known) into one token."""

import numpy as np

from adjspark.compiled import inlined, kernel
from adjspark.english import compounds, wordlists
from adjspark.english.adverbs import BEFORE_ADJECTIVES, DEGREE_WORDS, NEGATIONS, OTHER_MODIFIERS
from adjspark.extraction.lexicon import Lexicon
from adjspark.extraction.tokens import CASE, HYPHENATED, NO_CASE, NUMBER, Tokenizer, Tokens

# A word's roles: in a compound, and beside one.
OPENS, BOUND, FREE, PREFIX, RATING, NUMERAL, CONTENT, ADJECTIVE, WELL, PARTICIPLE = (
    1 << n for n in range(10)
)
NOUN, BEFORE_MODIFIER, BEFORE_PREDICATE, AFTER_PREDICATE, JOINS, COPULA = (1 << n for n in range(10, 16))
FUNCTION_WORDS = 150
CODE_BITS, MULTIPLIER = 60, 1_000_003


class Joiner:
    def __init__(self, lexicon: Lexicon) -> None:
        rows = lexicon.rows
        self._hyphen = rows["-"]
        is_adjective = lexicon.is_adjective
        roles = np.where(is_adjective, ADJECTIVE | BEFORE_MODIFIER, 0)
        roles[lexicon.nominal] |= NOUN
        roles[FUNCTION_WORDS:] |= [CONTENT * word[0].isalpha() for word in lexicon.words[FUNCTION_WORDS:]]
        roles[[word.endswith("ed") for word in lexicon.words]] |= PARTICIPLE
        adverbs = DEGREE_WORDS | OTHER_MODIFIERS | NEGATIONS | BEFORE_ADJECTIVES
        roles[lexicon.rows_of(adverbs | wordlists.COPULAS | wordlists.CLOSED_CLASS)] &= ~(CONTENT | ADJECTIVE)
        for role, words in (
            (BOUND, compounds.BOUND_PARTS),
            (FREE, compounds.FREE_PARTS),
            (PREFIX, compounds.BOUND_PREFIXES),
            (RATING, [compounds.RATING]),
            (NUMERAL, [*compounds.NUMBER_WORDS, lexicon.words[NUMBER]]),
            (WELL, ["well"]),
            (BEFORE_MODIFIER, compounds.BEFORE_MODIFIER | adverbs),
            (BEFORE_PREDICATE, compounds.BEFORE_PREDICATE | wordlists.COPULAS | adverbs - {"as"}),
            (AFTER_PREDICATE, compounds.AFTER_PREDICATE),
            (JOINS, [",", "and"]),
            (COPULA, wordlists.COPULAS),
        ):
            roles[lexicon.rows_of(words)] |= role

        # Each listed compound has an odd code, and each of its openings an even one.
        listed = lexicon.lists.compounds.split()
        hyphenated = [
            word for word in map(lexicon.words.__getitem__, np.flatnonzero(is_adjective)) if "-" in word
        ]
        wordings = [word.split("-") for word in listed if not compounds.PHRASES.match(word)]
        wordings += [word.replace("-", " - ").split() for word in listed + hyphenated]
        codes = set()
        for parts in (parts for parts in wordings if all(part in rows for part in parts)):
            code = rows[parts[0]]
            roles[code] |= OPENS
            for part in parts[1:]:
                code = (code * MULTIPLIER + rows[part]) % (1 << CODE_BITS)
                codes.add(2 * code)
            codes.add(2 * code + 1)
        self._codes = np.array([*sorted(codes), 1 << 62, 1 << 62])
        self._roles = np.append(roles, NOUN | CONTENT).astype(np.uint16)  # the last is any unknown word's

    def __call__(self, text: str, tokens: Tokens, tokenizer: Tokenizer) -> Tokens:
        words, starts, ends, shapes = tokens[:4]
        spans = _spans(words, self._roles.take(words, mode="clip"), self._codes, self._hyphen)

        def spelling(at: int) -> str:
            return text[starts[at] : ends[at]].lower() if words[at] == NUMBER else tokenizer.words[words[at]]

        joined = [
            "-".join(spelling(at) for at in range(first, last + 1) if words[at] != self._hyphen)
            for first, last in spans.tolist()
        ]
        size = _join(spans, tokenizer.numbers(joined), words, starts, ends, shapes)
        return Tokens(words[:size], starts[:size], ends[:size], shapes[:size], *tokens[4:])


@inlined
def _listed_end(words: np.ndarray, first: int, codes: np.ndarray) -> int:
    """The last token of the longest listed compound that begins here, or 0."""
    code, last = np.int64(words[first]), 0
    for i in range(first + 1, len(words)):
        code = (code * MULTIPLIER + words[i]) & ((1 << CODE_BITS) - 1)
        place = np.searchsorted(codes, 2 * code)
        if codes[place] != 2 * code:
            break
        if codes[place + 1] == 2 * code + 1:
            last = i
    return last


@inlined
def _are(one: int, role: int, two: int, other_role: int) -> bool:
    return one & role != 0 and two & other_role != 0


@inlined
def _stands_as_adjective(roles: np.ndarray, first: int, last: int) -> bool:
    """As in "a run down hotel" and "it is run down", but not "we run down the stairs"."""
    before, after = roles[first - 1], roles[last + 1]
    goes_on = after & (NOUN | ADJECTIVE) != 0 or (after & JOINS != 0 and roles[last + 2] & ADJECTIVE != 0)
    is_predicate = _are(before, BEFORE_PREDICATE, after, AFTER_PREDICATE)
    if _are(roles[first], ADJECTIVE, roles[last], NOUN):  # "was high quality", but not "of very high quality"
        is_predicate &= (before | roles[first - 2]) & COPULA != 0
    return is_predicate or (before & BEFORE_MODIFIER != 0 and goes_on)


@kernel
def _spans(words: np.ndarray, roles: np.ndarray, codes: np.ndarray, hyphen: int) -> np.ndarray:
    """The first and last token of each compound."""
    found, count, done = np.empty((len(words) // 2, 2), np.int64), 0, 0
    for i in range(1, len(words) - 2):
        if i <= done:
            continue
        has_hyphen = words[i + 1] == hyphen
        last = i + 1 + has_hyphen
        one, two = roles[i], roles[last]
        is_sure = _are(one, PREFIX, two, CONTENT | ADJECTIVE) or _are(one, ADJECTIVE | WELL, two, BOUND)
        is_likely = (
            _are(one, CONTENT, two, BOUND)
            or _are(one, ADJECTIVE, two, FREE)
            or _are(one, NUMERAL, two, RATING)
            or _are(one, WELL, two, PARTICIPLE)
        )
        may_be_listed = _are(one, OPENS, roles[i - 1], BEFORE_MODIFIER | BEFORE_PREDICATE)
        end = _listed_end(words, i, codes) if may_be_listed or has_hyphen else 0
        if end:
            is_sure, is_likely, last = is_sure or has_hyphen, True, end
        if is_sure or (is_likely and _stands_as_adjective(roles, i, last)):
            found[count, 0], found[count, 1] = i, last
            count, done = count + 1, last
    return found[:count]


@kernel
def _join(
    spans: np.ndarray,
    joined: np.ndarray,
    words: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    shapes: np.ndarray,
) -> int:
    """In place. Returns how many tokens are left."""
    size = n = i = 0
    while i < len(words):
        words[size], starts[size], shapes[size] = words[i], starts[i], shapes[i]
        if n < len(spans) and spans[n, 0] == i:
            words[size], i, n = joined[n], spans[n, 1], n + 1
            shapes[size] = (
                shapes[size] & ~CASE if shapes[size] & CASE == NO_CASE else shapes[size]
            ) | HYPHENATED
        ends[size] = ends[i]
        size, i = size + 1, i + 1
    return size
