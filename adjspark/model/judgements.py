"""The default method's answers about any adjectives: a corpus's survey, read with one set of weights."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from adjspark.model import blend
from adjspark.model.background import Background
from adjspark.model.gradability import gradability
from adjspark.model.intensity import strengths
from adjspark.model.pairing import Pairing
from adjspark.model.poles import heard_opposed, same_side
from adjspark.model.portraits import Portraits
from adjspark.model.serialization import pack, unpack
from adjspark.model.space import Lens, Space
from adjspark.model.survey import Survey, survey_of
from adjspark.model.traits import Probes
from adjspark.model.views import View
from adjspark.model.weights import Weights, load_weights
from adjspark.store.snapshots import Snapshot, SnapshotContents
from adjspark.store.totals import Totals
from adjspark.threads import one_blas_thread

LAYOUT = 1  # raise it when the stored arrays change: an older snapshot's totals are then surveyed again
STORED_AS = "survey/"


@dataclass
class Judgements:
    survey: Survey
    weights: Weights

    def portraits(self, adjectives: Sequence[str]) -> Portraits:
        return self.survey.portraits(adjectives)

    def same_property(self, words: Portraits) -> np.ndarray:
        """words x words, as log-odds."""
        return blend.log_odds(self.survey.background, words, self.weights["groups"], self.survey.without)

    def contributions(self, first: Portraits, second: Portraits) -> dict[str, np.ndarray]:
        """Each module's part in `same_property`, first x second. With "bias", they add up to it."""
        weights = self.weights["groups"]
        parts = blend.contributions(
            Pairing(self.survey.background, first, second), weights, self.survey.without
        )
        return parts | {"bias": np.full((len(first), len(second)), weights["bias"], np.float32)}

    def same_side(self, words: Portraits) -> np.ndarray:
        """words x words, as log-odds, supposing that they share a scale."""
        return same_side(Pairing(self.survey.background, words, words), self.weights["poles"])

    def heard_opposed(self, words: Portraits) -> np.ndarray:
        return heard_opposed(Pairing(self.survey.background, words, words))

    def strengths(self, words: Portraits) -> np.ndarray:
        return strengths(self.survey.probes.traits(words), words, self.weights["intensity"])

    def gradability(self, words: Portraits) -> np.ndarray:
        known = self.survey.background.portraits
        return gradability(self.survey.probes.traits(words), words, known, self.weights["gradability"])

    def positivity(self, pole: Portraits) -> float:
        """Of two poles, the positive is more like "happy" than "unhappy", and more used: wide, not narrow."""
        valence, frequency = self.survey.probes.traits(pole)["like valence"], pole["frequency"]
        return float(np.average(valence, weights=frequency) + np.log(frequency.sum()))

    def store_in(self, results: SnapshotContents) -> None:
        """So that look-ups need not survey the corpus again."""
        outline = pack([self.survey.background, self.survey.probes, self.weights], results.arrays, STORED_AS)
        results.arrays[STORED_AS + "outline"] = np.frombuffer(json.dumps(outline).encode(), np.uint8)
        results.facts["survey"] = {"layout": LAYOUT, "without": sorted(self.survey.without)}


def judgements_of(totals: Totals, without: Collection[str] = (), weights: str | None = None) -> Judgements:
    with one_blas_thread():
        return Judgements(survey_of(totals, without), load_weights(weights))


def stored_judgements(totals: Totals, snapshot: Snapshot) -> Judgements:
    stored = snapshot.facts["survey"]
    if stored["layout"] != LAYOUT:
        return judgements_of(totals, stored["without"])
    outline = json.loads(snapshot.array(STORED_AS + "outline").tobytes())
    classes = {each.__name__: each for each in (Background, Space, Lens, View, Portraits, Probes)}
    background, probes, weights = unpack(outline, snapshot.array, classes)
    return Judgements(Survey(totals, stored["without"], background, probes), weights)
