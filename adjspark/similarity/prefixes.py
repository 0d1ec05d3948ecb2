"""Opposites by spelling: happy and unhappy, careful and careless."""

import re
from collections.abc import Sequence

import numpy as np

NEGATIVE_PREFIXES = ("un", "in", "im", "il", "ir", "dis", "non", "non-", "un-", "ab", "anti-")
NOT_NEGATIONS = frozenset(
    """invaluable indifferent infamous inflammable intense impending immediate impassive incoming inborn
    ingrown innumerable impertinent uneasy uncanny untold disinterested distressed discovered absent
    absolute""".split()
)
SUFFIX = re.compile(
    r"(?<=\w{3})(e?able|ible|ant|ent|ing|ed|ive|ical|al|ic|i?ous|ful|less|ory|ary|some|ish|y|e)$"
)


def plain_forms(word: str) -> list[str]:
    """The words that this one might be the negation of."""
    if word in NOT_NEGATIONS:
        return []
    forms = [word.removeprefix(prefix) for prefix in NEGATIVE_PREFIXES if word.startswith(prefix)]
    forms += [word.removesuffix("less") + "ful"] if word.endswith("less") else []
    return [form for form in forms if len(form) > 2]


def negations(negative: Sequence[str], plain: Sequence[str]) -> np.ndarray:
    """Two rows of places: a word of the first list, and the word of the second that it negates."""
    places = {word: place for place, word in enumerate(plain)}
    pairs = [
        (at, places[form]) for at, word in enumerate(negative) for form in plain_forms(word) if form in places
    ]
    return np.array(pairs, np.int64).reshape(-1, 2).T


def negated(first: Sequence[str], second: Sequence[str]) -> np.ndarray:
    """first x second: 1 where either word negates the other."""
    found = np.zeros((len(first), len(second)), np.float32)
    found[*negations(first, second)] = 1
    found.T[*negations(second, first)] = 1
    return found


def same_stem(first: Sequence[str], second: Sequence[str]) -> np.ndarray:
    """first x second: 1 where they differ only by a suffix or a negative prefix: tolerable, intolerant."""
    numbers: dict[str, int] = {}
    rows, columns = (
        np.array(
            [
                numbers.setdefault(SUFFIX.sub("", [*plain_forms(word), word][0]), len(numbers))
                for word in words
            ]
        )
        for words in (first, second)
    )
    return (rows[:, None] == columns).astype(np.float32)
