"""`order`: a user's own words as a scale, with the evidence."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from adjspark.errors import AdjsparkError
from adjspark.model.grouping import threshold_of
from adjspark.query.intensity import WordList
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


def ordering(results: Results, words: Iterable[str]) -> Ordering:
    given = WordList(results, words)
    forms, rows = given.forms, {adjective: row for row, adjective in enumerate(given.adjectives)}
    if not 0 < len(forms) <= MOST_WORDS:
        raise AdjsparkError(f"Give a list of 1 to {MOST_WORDS} words to order.")
    model, modelled, sketched = results.model, given.modelled, sketches(results.totals, list(rows), MODIFIERS)
    gradability, grading = model.gradability(modelled), modelled.features.counts.grading
    odds = np.where(np.eye(len(rows), dtype=bool), -np.inf, model.same_property(modelled))
    together = {member.adjective for members in given.stored for member in members}

    sides = [
        side for pole in (0, 1) if (side := [word for word in forms if given.poles[forms[word]] == pole])
    ]
    poles = list(map(given.tiers, sides))
    steps, texts = [], []
    for pole, (side, tiers) in enumerate(zip(sides, poles, strict=True)):
        weakest = min(given.strengths[word] for word in side)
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
                    round(given.strengths[word] - weakest, 3),
                    sketch.frequency,
                    int(grading.extreme[row]),
                    int(grading.mild[row]),
                    bool(gradability[row] > 0.5),
                    len(rows) == 1 or forms[word] in together or bool(odds[row].max() > threshold_of(model)),
                    sketch.modifiers,
                )
            )
    return Ordering(" | ".join(texts), poles, steps, links_among(results.totals, rows)[0])
