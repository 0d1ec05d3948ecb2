"""What plain opposites, such as hot and cold, say about where a scale ends."""

from dataclasses import dataclass

import numpy as np

from adjspark.clustering.labels import canonical
from adjspark.clustering.restarts import Descent, Search
from adjspark.counts.matrices import positions_among
from adjspark.model import links
from adjspark.model.portraits import Portraits

LEAST_OPPOSITION = 0.1
LEAST_SIGHTINGS = 10
APART = -40.0  # log-odds
LEAST_SHARE = 0.15  # of its group's uses, for a word to speak for it


def plain_opposites(words: Portraits, known: Portraits) -> np.ndarray:
    """Two rows of places in `words`: those that are each other's strongest contrast, strongest first."""
    opposites, places = words["opposites"], np.arange(len(words))
    partners = positions_among(known.adjectives, words.adjectives)[opposites.argmax(axis=1).ravel()]
    strength = opposites.max(axis=1).toarray().ravel()
    found = places[(partners > places) & (partners[partners] == places) & (strength >= LEAST_OPPOSITION)]
    found = found[np.argsort(-strength[found], kind="stable")]
    return np.array([found, partners[found]])


def keep_apart(odds: np.ndarray, words: Portraits, opposites: np.ndarray) -> np.ndarray:
    """The odds, ruling out one group for hot–cold and wet–dry.

    Their contexts are nearly the same. But two pairs of opposites that are listed or stacked together
    ("hot and dry") far more than they are contrasted ("hot or cool") measure two things.
    """
    count = opposites.shape[1]
    if count < 2:
        return odds
    paired = words.take(opposites.ravel())

    def between_pairs(*names: str) -> np.ndarray:
        seen = sum(links.with_codes(paired[name], paired["code"]).toarray() for name in names)
        return np.reshape(seen, (2, count, 2, count)).sum(axis=(0, 2))

    together, contrasted = (
        between_pairs(links.LISTED, links.STACKED),
        between_pairs(links.CONTRASTED, links.PARALLEL),
    )
    is_heard = np.diag(contrasted) >= 2 * LEAST_SIGHTINGS  # and not opposite by spelling alone
    differ = (together > LEAST_SIGHTINGS + 2 * contrasted) & np.outer(is_heard, is_heard)
    first, second = np.nonzero(differ & ~np.eye(count, dtype=bool))
    kept = odds.copy()
    for one, other in np.ndindex(2, 2):
        kept[opposites[one, first], opposites[other, second]] = APART
    return kept


@dataclass(frozen=True, eq=False)
class JoiningSearch:
    """Joins groups that are led by a pair of plain opposites.

    The words for "good" and the words for "bad" each make a close group, too large for one contrast to draw
    them together in the search.
    """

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
