"""Putting the two halves of a scale together.

The words for "good" and the words for "bad" each make a close group, too large for one contrast to draw
them together in the search. So groups led by a pair of plain opposites are joined after it.
"""

from dataclasses import dataclass

import numpy as np

from adjspark.clustering.labels import canonical
from adjspark.clustering.restarts import Descent, Search
from adjspark.similarity.portraits import Portraits
from adjspark.similarity.profiles import positions_among

LEAST_OPPOSITION = 0.1
LEAST_SHARE = 0.15  # of its group's uses, for a word to speak for it


def plain_opposites(words: Portraits, known: Portraits) -> np.ndarray:
    """Two rows of places in `words`: those that are each other's strongest contrast, strongest first."""
    opposites, places = words["opposites"], np.arange(len(words))
    partners = positions_among(known.adjectives, words.adjectives)[opposites.argmax(axis=1).ravel()]
    strength = opposites.max(axis=1).toarray().ravel()
    found = places[(partners > places) & (partners[partners] == places) & (strength >= LEAST_OPPOSITION)]
    found = found[np.argsort(-strength[found], kind="stable")]
    return np.array([found, partners[found]])


@dataclass(frozen=True, eq=False)
class JoiningSearch:
    search: Search
    opposites: np.ndarray
    frequencies: np.ndarray

    def __call__(self, seed: int, number: int) -> Descent:
        labels, objective = self.search(seed, number)
        leads = self.frequencies >= LEAST_SHARE * np.bincount(labels, self.frequencies)[labels]
        pairs = self.opposites[:, leads[self.opposites].all(axis=0)]
        whole = {int(first) for first, second in labels[pairs].T if first == second}
        renamed = np.arange(len(labels))
        for first, second in labels[pairs].T.tolist():
            if whole.isdisjoint((first, second)):
                renamed[second] = first
                whole |= {first, second}
        return canonical(renamed[labels]), objective
