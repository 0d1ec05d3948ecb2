"""How strong each adjective of one pole is, and which are too close to tell apart."""

from collections.abc import Mapping, Sequence

import numpy as np

from adjspark.model import links
from adjspark.model.logistic import weighted_sum
from adjspark.model.portraits import Portraits

TIE = 0.06  # in log-odds: the likelier order of such a pair is little better than a toss of a coin
DEGREE_STEP = 0.5  # better is stronger than good, and best than better


def intensity_measures(traits: Mapping[str, np.ndarray], words: Portraits) -> dict[str, np.ndarray]:
    """Each word's traits, and its standing in the patterns that join these very words."""
    weaker = np.log1p(links.with_codes(words[links.WEAKER], words["code"]).toarray())
    linked = np.maximum(((weaker + weaker.T) > 0).sum(axis=1), 1)
    return {
        # Gold orderings are too few to weigh these two apart, and each alone tells little.
        "extreme and rare": traits["extremity"] - traits["frequency"] / 2,
        "like patterned": traits["like patterned"],
        "patterns": (weaker.sum(axis=0) - weaker.sum(axis=1)) / linked,
    }


def strengths(traits: Mapping[str, np.ndarray], words: Portraits, weights: Mapping[str, float]) -> np.ndarray:
    """The difference of two words' strengths is the log-odds that the first is the stronger."""
    return weighted_sum(intensity_measures(traits, words), weights)


def tiers(strength: Sequence[float] | np.ndarray) -> list[list[int]]:
    """Places in `strength`, weakest first. A tier spans less than TIE."""
    found: list[list[int]] = []
    for place in np.argsort(strength, kind="stable").tolist():
        if found and strength[place] - strength[found[-1][0]] < TIE:
            found[-1].append(place)
        else:
            found.append([place])
    return found
