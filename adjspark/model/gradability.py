"""Whether an adjective comes in degrees (hot) or only names a relation (legal)."""

from collections.abc import Mapping

import numpy as np

from adjspark.model.blend import probability
from adjspark.model.logistic import weighed
from adjspark.model.portraits import Portraits

LEAST_GRADING = 0.15  # of the corpus's usual rate
SHORTFALL = 3.0
TRAITS = (
    "graded",
    "predicative",
    "inflected",
    "like graded",
    "like predicative",
    "like frequency",
    "length",
    "relational ending",
    "quality ending",
)


def gradability_measures(traits: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
    # The very rare words of a corpus are mostly technical; past that, frequency says nothing.
    return {name: traits[name] for name in TRAITS} | {"familiar": np.minimum(traits["frequency"], -0.5)}


def plainly_graded(words: Portraits) -> np.ndarray:
    """Leaves out "more" and "most", which stand before colours and nationalities too."""
    return words["plainly graded"] + words["inflected"]


def usual_grading(known: Portraits) -> float:
    return float(known["plainly graded"].sum() / known["frequency"].sum())


def gradability(
    traits: Mapping[str, np.ndarray], words: Portraits, known: Portraits, weights: Mapping[str, float]
) -> np.ndarray:
    """The probability that each word is gradable. Whatever its traits, a common word must be seen graded."""
    least = LEAST_GRADING * usual_grading(known) * words["frequency"]
    shortfall = np.maximum(np.log((least + 1) / (plainly_graded(words) + 1)), 0)
    return probability(weighed(gradability_measures(traits), weights) - SHORTFALL * shortfall)
