"""What the report's search knows: the words that were counted, and the forms that they may be typed in."""

from typing import Any

from adjspark.counts.columns import integers, strings
from adjspark.english import morphology
from adjspark.english.adverbs import DEGREE_WORDS, NEGATIONS, OTHER_MODIFIERS
from adjspark.extraction.lexicon import load_lexicon
from adjspark.results.record import Results

LISTED = 30_000  # of the adjectives, and of the nouns


def vocabulary(results: Results) -> dict[str, Any]:
    adjectives, nouns = results.totals.adjectives(), results.totals.nouns()
    return {
        "adjectives": _commonest(strings(adjectives["adjective"]), integers(adjectives["frequency"])),
        "nouns": _commonest(strings(nouns["noun"]), integers(nouns["frequency"])),
        "isAbridged": max(len(adjectives), len(nouns)) > LISTED,
        "degrees": {form: base for form, (base, _) in morphology.IRREGULAR_DEGREES.items()},
        "plurals": morphology.IRREGULAR_PLURALS,
        "uninflected": _uninflected(),
        "modifiers": sorted({"a", *DEGREE_WORDS, *OTHER_MODIFIERS, *NEGATIONS}),
    }


def _commonest(words: list[str], counts: Any) -> list[tuple[str, int]]:
    return [(words[at], int(counts[at])) for at in (-counts).argsort(kind="stable")[:LISTED].tolist()]


def _uninflected() -> list[str]:
    """Words that only look like a degree: "offer" is not "more off"."""
    lexicon = load_lexicon()
    endings = ("er", "est")
    return [word for word in lexicon.words if word.endswith(endings) and lexicon.inflection(word)[0] == word]
