"""Whether an adjective comes in degrees (hot) or only names a relation (legal)."""

from collections.abc import Mapping

import numpy as np

from adjspark.similarity.blend import probability
from adjspark.similarity.logistic import weighed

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


def gradability(traits: Mapping[str, np.ndarray], weights: Mapping[str, float]) -> np.ndarray:
    """The probability that each word is gradable."""
    return probability(weighed(gradability_measures(traits), weights))
