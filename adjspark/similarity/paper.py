"""How Hatzivassiloglou & McKeown (1993) combine their two modules."""

from collections.abc import Collection

import numpy as np

from adjspark.similarity.kendall import NOUNS
from adjspark.similarity.module import check_left_out
from adjspark.similarity.profiles import Profiles
from adjspark.similarity.stacks import STACKS

MODULES = (NOUNS, STACKS)
VETO = 10.0


def paper_distances(profiles: Profiles, *, without: Collection[str] = ()) -> np.ndarray:
    """1 - noun similarity, or VETO where the stack module has an opinion. `without` names modules to omit."""
    check_left_out(without, [module.name for module in MODULES])
    if NOUNS.name in without:
        distances = np.full((len(profiles.adjectives),) * 2, 0.5)
    else:
        distances = NOUNS.similarity(profiles)
        np.subtract(1, distances, out=distances)
    if STACKS.name not in without:
        distances[~np.isnan(STACKS.similarity(profiles))] = VETO
    np.fill_diagonal(distances, 0)
    return distances
