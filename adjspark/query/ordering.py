"""`order`: a user's own words as a scale, with the evidence."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from adjspark.errors import AdjsparkError
from adjspark.model.blend import bar_for
from adjspark.query import intensity
from adjspark.query.links import Link, links_among
from adjspark.query.sketches import Collocate, sketches
from adjspark.results.record import Results

MODIFIERS = 4
MOST_WORDS = 500


@dataclass
class Step:
    word: str  # as it was given
    adjective: str
    pole: int
    rank: int
    strength: float  # as log-odds of being stronger than the weakest of its pole
    frequency: int
    extreme_uses: int  # with adverbs such as "absolutely"
    mild_uses: int  # with adverbs such as "very" and "slightly"
    is_gradable: bool
    belongs: bool  # False if it seems to share a property with none of the other words
    modifiers: list[Collocate]


@dataclass
class Ordering:
    text: str
    poles: list[list[list[str]]]  # one or two, each as lists of tied words, weakest first
    words: list[Step]  # left to right, as in `text`
    patterns: list[Link]

    def __str__(self) -> str:
        return self.text


def ordering(results: Results, forms: Mapping[str, str]) -> Ordering:
    """`forms` takes each word, as it was given, to its adjective."""
    if not 0 < len(forms) <= MOST_WORDS:
        raise AdjsparkError(f"Give a list of 1 to {MOST_WORDS} words to order.")
    rows = {adjective: row for row, adjective in enumerate(sorted(set(forms.values())))}
    judgements, sketched = results.judgements, sketches(results.totals, list(rows), MODIFIERS)
    portraits = judgements.portraits(list(rows))
    gradability = judgements.gradability(portraits)
    odds = np.where(np.eye(len(rows), dtype=bool), -np.inf, judgements.same_property(portraits))

    sides = [side for side in intensity.poles(results, list(forms)) if side]
    sides.sort(key=lambda side: judgements.positivity(portraits.take([rows[forms[w]] for w in side])))
    poles = [intensity.order(results, side) for side in sides]
    steps, texts = [], []
    for pole, (side, tiers) in enumerate(zip(sides, poles, strict=True)):
        strengths = intensity.strengths(results, side)
        ranked = list(enumerate(tiers))[:: -1 if pole < len(poles) - 1 else 1]
        texts.append(" < ".join(" = ".join(tier) for _, tier in ranked))
        for rank, word in ((rank, word) for rank, tier in ranked for word in tier):
            sketch, row = sketched[forms[word]], rows[forms[word]]
            steps.append(
                Step(
                    word,
                    sketch.adjective,
                    pole,
                    rank,
                    round(strengths[word] - min(strengths.values()), 3),
                    sketch.frequency,
                    int(portraits["extreme"][row]),
                    int(portraits["mild"][row]),
                    bool(gradability[row] > 0.5),
                    len(rows) == 1 or bool(odds[row].max() > bar_for(judgements.survey.background)),
                    sketch.modifiers,
                )
            )
    return Ordering(" | ".join(texts), poles, steps, links_among(results.totals, rows)[0])
