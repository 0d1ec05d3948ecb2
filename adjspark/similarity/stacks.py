"""The stack module: adjectives that modify one noun together ("big red ball") are on different scales."""

import numpy as np

from adjspark.evidence import kinds
from adjspark.similarity.module import ABSTAIN, Module
from adjspark.similarity.profiles import Profiles


def stack_similarity(profiles: Profiles) -> np.ndarray:
    """0 for a pair seen stacked even once; otherwise no opinion."""
    stacked = profiles.links(kinds.STACK)
    similarity = np.full(stacked.shape, ABSTAIN, np.float32)
    first, second = stacked.nonzero()
    similarity[first, second] = similarity[second, first] = 0
    return similarity


STACKS = Module("stacks", stack_similarity)
