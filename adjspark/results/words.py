"""The counted adjective or noun behind a word as somebody typed it, or else what they may have meant."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher, get_close_matches
from itertools import chain
from math import log10

import pyarrow as pa

from adjspark.counts.columns import by_name, strings
from adjspark.english.morphology import degree_candidates, fold, singular_candidates
from adjspark.errors import AdjsparkError
from adjspark.extraction.lexicon import load_lexicon
from adjspark.results.groups import Group
from adjspark.results.record import Results
from adjspark.settings import MOST_ADJECTIVES
from adjspark.store.totals import Totals

CANDIDATES = 12_000  # the commonest adjectives: the rarest are mostly misspellings themselves
SUGGESTIONS, WORDS_NAMED, WORDS_MATCHED = 4, 20, 4


def counted_forms(totals: Totals, words: Iterable[str]) -> dict[str, str]:
    """Each word, in any case, degree or spelling, to the adjective it was counted as. Others are absent."""
    candidates = {word: _forms(word) for word in words}
    found = _first_counted(candidates, totals.adjectives(chain(*candidates.values()))["adjective"])
    # Only now, since a folder of format 1 counts each spelling apart.
    if respelt := {word: _standard_form(word) for word in candidates if word not in found}:
        found |= _first_counted(respelt, totals.adjectives(chain(*respelt.values()))["adjective"])
    return {word: found[word] for word in candidates if word in found}


def counted_nouns(totals: Totals, words: Iterable[str]) -> dict[str, str]:
    """Each word, in any case or number, to the noun it was counted as. Others are absent."""
    candidates = {word: [fold(word), *singular_candidates(fold(word))] for word in words}
    return _first_counted(candidates, totals.nouns(chain(*candidates.values()))["noun"])


def adjectives_of(totals: Totals, words: Iterable[str]) -> dict[str, str]:
    """Each word to the adjective that it was counted as. Every one must have been counted."""
    if isinstance(words, str):
        raise AdjsparkError(f"Give a list of words, not the one string {words!r}.")
    words = list(words)
    if len(words) > MOST_ADJECTIVES:
        raise AdjsparkError(f"Cannot compare {len(words):,} words. The limit is {MOST_ADJECTIVES:,}.")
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


def scale_named(results: Results, name: str) -> Group:
    """By its name, its id, or an adjective on it."""
    named = [scale for scale in results.scales if fold(name) in (fold(scale.name), str(scale.id))]
    senses = results.senses.get(counted_forms(results.totals, [name]).get(name, ""), ())
    if found := named or [group for group, _ in senses if group.is_scale]:
        return found[0]
    near = get_close_matches(fold(name), {scale.name for scale in results.scales}, SUGGESTIONS)
    hint = f" Did you mean {', '.join(near)}?" if near else ""
    raise AdjsparkError(f"This run has no scale {name!r}. Give a scale's name, its id or a word on it.{hint}")


def near_matches(totals: Totals, words: Sequence[str]) -> dict[str, list[str]]:
    """For each word, the counted adjectives spelt most like it. Of equals, the commoner comes first."""
    frequency = dict(Counter(by_name(totals.adjectives())).most_common(CANDIDATES))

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


def _forms(word: str) -> list[str]:
    """The base form that extraction would give, so that "number" is not taken for "more numb"."""
    if not isinstance(word, str):
        raise AdjsparkError(f"A word must be text, not {word!r}.")
    word = re.sub("^(?:more|most|less|least) +", "", fold(word))
    return [load_lexicon().inflection(word)[0], word] if degree_candidates(word)[0] else [word]


def _standard_form(word: str) -> list[str]:
    base, _ = load_lexicon().adjective_base("-".join(fold(word).split()))
    return [base] if base else []


def _first_counted(candidates: dict[str, list[str]], column: pa.ChunkedArray) -> dict[str, str]:
    counted = set(strings(column))
    found = {word: [form for form in forms if form in counted] for word, forms in candidates.items()}
    return {word: forms[0] for word, forms in found.items() if forms}
