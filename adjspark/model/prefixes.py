"""Opposites by spelling: happy and unhappy, careful and careless."""

from collections.abc import Sequence

import numpy as np

from adjspark.english.affixes import SUFFIX, plain_forms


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
