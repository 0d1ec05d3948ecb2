"""The adjectives behind words as somebody typed them, or else what they may have meant."""

from collections.abc import Sequence
from difflib import SequenceMatcher, get_close_matches
from math import log10

from adjspark.analysis.spelling import counted_forms
from adjspark.errors import AdjsparkError
from adjspark.explore.columns import codes, integers
from adjspark.language.morphology import fold
from adjspark.store.totals import Totals

CANDIDATES = 12_000  # the commonest adjectives: the rarest are mostly misspellings themselves
SUGGESTIONS, WORDS_NAMED, WORDS_MATCHED = 4, 20, 4


def adjectives_of(totals: Totals, words: Sequence[str]) -> dict[str, str]:
    """Each word to the adjective that it was counted as. Every one must have been counted."""
    forms = counted_forms(totals, words)
    if missing := [word for word in dict.fromkeys(words) if word not in forms]:
        near = near_matches(totals, missing[:WORDS_MATCHED])
        listed = ", ".join(
            repr(word) + (f" (did you mean {', '.join(near[word])}?)" if near.get(word) else "")
            for word in missing[:WORDS_NAMED]
        )
        what = "an adjective" if len(missing) == 1 else "adjectives"
        raise AdjsparkError(
            f"Not {what} of this run: {listed}. Check the spelling, or add text that uses it."
        )
    return forms


def near_matches(totals: Totals, words: Sequence[str]) -> dict[str, list[str]]:
    """For each word, the counted adjectives spelt most like it. Of equals, the commoner comes first."""
    table = totals.adjectives()
    (numbers,), names = codes(table["adjective"])
    counts = integers(table["frequency"])
    commonest = (-counts).argsort(kind="stable")[:CANDIDATES].tolist()
    frequency = {names[numbers[row]]: int(counts[row]) for row in commonest}

    def near(word: str) -> list[str]:
        close = get_close_matches(word, frequency, 30, 0.65)
        merit = {
            other: SequenceMatcher(None, word, other).ratio()
            + 0.02 * log10(frequency[other] + 1)
            + 0.2 * (sorted(word) == sorted(other))  # two letters exchanged
            for other in close
        }
        return sorted(close, key=lambda other: -merit[other])[:SUGGESTIONS]

    return {word: near(fold(word)) for word in words}
