"""A scale as a user gave it, among whose words the model places the rest."""

from typing import NamedTuple

import numpy as np

from adjspark.corpus.scale_list import Poles, words_of
from adjspark.model.poles import TIE, oriented, pin_sides, split_poles
from adjspark.model.scale_model import ScaleModel
from adjspark.model.words import Words

LEAST_STEP = 3 * TIE  # between two of a user's tiers
NOTABLE_VALENCE = 0.3


class GivenScale(NamedTuple):
    name: str
    poles: Poles  # of counted adjectives, with no empty tier or pole

    @property
    def adjectives(self) -> list[str]:
        return words_of(self.poles)

    def place(self, model: ScaleModel, words: Words) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The pole, strength and valence of each of these words, which include the user's."""
        row_of = {adjective: row for row, adjective in enumerate(words.adjectives)}
        sides = [side for side, pole in enumerate(self.poles) for _ in words_of([pole])]
        odds, leaning = model.same_side(words), model.leanings(words).astype(float)
        pin_sides(odds, leaning, [row_of[word] for word in self.adjectives], sides)
        poles = oriented(split_poles(odds, words.weights), leaning, words.weights)

        strengths, valences = model.strengths(words).astype(float), model.valences(words)
        for pole in self.poles:
            tiers = [[row_of[word] for word in tier] for tier in pole]
            for rows, level in zip(tiers, _rising([strengths[rows].mean() for rows in tiers]), strict=True):
                strengths[rows] = level
            # A word that the user puts on a favourable pole is favourable: "a sick track".
            listed, side = np.concatenate(tiers), poles == poles[tiers[0][0]]
            if abs(usual := np.median(valences[side])) >= NOTABLE_VALENCE:
                valences[listed[valences[listed] * usual < NOTABLE_VALENCE**2 / 2]] = usual
        return poles, strengths, valences


def _rising(levels: list[float]) -> np.ndarray:
    """Close to these levels, with each at least LEAST_STEP above the last."""
    steps = LEAST_STEP * np.arange(len(levels))
    flat = levels - steps
    return (np.maximum.accumulate(flat) + np.minimum.accumulate(flat[::-1])[::-1]) / 2 + steps
