"""What the report's search knows: the words that were counted, and the forms that they may be typed in."""

from collections import Counter
from functools import cache
from typing import Any

from adjspark.counts.columns import by_name
from adjspark.english import morphology
from adjspark.english.adverbs import DEGREE_WORDS, NEGATIONS, OTHER_MODIFIERS
from adjspark.extraction.lexicon import load_lexicon
from adjspark.results.record import Results

LISTED = 30_000  # of the adjectives, and of the nouns


def vocabulary(results: Results, nouns: Counter[str]) -> dict[str, Any]:
    adjectives = Counter(by_name(results.totals.adjectives()))
    return {
        "adjectives": adjectives.most_common(LISTED),
        "nouns": nouns.most_common(LISTED),
        "isAbridged": max(len(adjectives), len(nouns)) > LISTED,
        "degrees": {form: base for form, (base, _) in morphology.IRREGULAR_DEGREES.items()},
        "plurals": morphology.IRREGULAR_PLURALS,
        "uninflected": _uninflected(),
        "modifiers": sorted({"a", *DEGREE_WORDS, *OTHER_MODIFIERS, *NEGATIONS}),
    }


@cache
def _uninflected() -> list[str]:
    """Words that only look like a degree: "offer" is not "more off"."""
    lexicon = load_lexicon()
    endings = ("er", "est")
    return [word for word in lexicon.words if word.endswith(endings) and lexicon.inflection(word)[0] == word]
