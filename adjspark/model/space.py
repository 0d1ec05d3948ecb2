"""The space of a corpus's adjectives, spanned by the commonest of them, in which any other can be placed."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, hstack

from adjspark.model.vectors import unit_rows
from adjspark.model.views import VIEW_WEIGHTS, View


@dataclass
class Lens:
    """One way of turning coordinates into unit vectors."""

    scaling: np.ndarray  # of the leading axes
    centre: np.ndarray
    blur: np.ndarray  # hides what tells opposites apart, leaving the property that they share

    def sharp(self, coordinates: np.ndarray) -> np.ndarray:
        return unit_rows(unit_rows(coordinates[:, : len(self.scaling)] * self.scaling) - self.centre)

    def blurred(self, coordinates: np.ndarray) -> np.ndarray:
        return unit_rows(self.sharp(coordinates) @ self.blur)


@dataclass
class Space:
    views: list[View]
    axes: np.ndarray  # the views' columns x axes, in half precision
    fine: Lens  # every axis counts nearly alike
    broad: Lens  # the first third, weighted by importance
    company_axes: np.ndarray  # of coordinations alone, which follow a word's side more than its property

    def coordinates(self, weighed: dict[str, csr_array]) -> np.ndarray:
        contexts = joined(weighed)
        used = np.unique(contexts.indices)  # a few words need little of the stored axes
        return contexts[:, used] @ self.axes[used].astype(np.float32)


def joined(weighed: dict[str, csr_array]) -> csr_array:
    return hstack([table * np.float32(VIEW_WEIGHTS[kind]) for kind, table in weighed.items()], format="csr")
