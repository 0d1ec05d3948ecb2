"""The best of many descents. Each depends only on the seed and its own number, so they can run anywhere."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from adjspark.errors import AdjsparkError

Descent = tuple[np.ndarray, float]  # labels, and an objective of which less is better
Search = Callable[[int, int], Descent]  # takes the seed and the restart's number; must be picklable
Runner = Callable[[Search, int, Sequence[int]], Sequence[Descent]]  # answers in the order of the numbers


class Best(NamedTuple):
    labels: np.ndarray
    objective: float
    objectives: np.ndarray  # one per restart
    partitions: np.ndarray  # restarts x items


def restart_generator(seed: int, number: int) -> np.random.Generator:
    return np.random.default_rng([seed % 2**64, number])


def in_process(search: Search, seed: int, numbers: Sequence[int]) -> list[Descent]:
    return [search(seed, number) for number in numbers]


def best_partition(search: Search, restarts: int, *, seed: int, run: Runner = in_process) -> Best:
    """Keep the restart with the lowest objective; of equals, the one with the lowest number."""
    if restarts < 1:
        raise AdjsparkError(f"Cannot search with {restarts} restarts. Ask for at least 1.")
    descents = run(search, seed, range(restarts))
    partitions = np.array([labels for labels, _ in descents])
    objectives = np.array([objective for _, objective in descents], dtype=float)
    best = int(objectives.argmin())
    return Best(partitions[best], float(objectives[best]), objectives, partitions)
