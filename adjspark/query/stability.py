"""How far the restarts of a search agreed with the one that was kept."""

from collections.abc import Sequence

import numpy as np

from adjspark.results.record import Results


class RestartAgreement:
    """A method that makes no search counts as one restart."""

    def __init__(self, results: Results) -> None:
        homes = {adjective: at for at, group in enumerate(results.groups) for adjective in group.adjectives}
        self.columns = {adjective: at for at, adjective in enumerate(sorted(homes))}
        self.kept = np.array([homes[adjective] for adjective in self.columns])
        snapshot = results.snapshot
        if snapshot and "partitions" in snapshot.manifest["arrays"]:
            self.objectives, self.labels = snapshot.facts["objectives"], snapshot.array("partitions")
        else:
            self.objectives, self.labels = [], self.kept[None]

    def together(self, first: Sequence[str], second: Sequence[str]) -> np.ndarray:
        """first x second: the share of restarts that put the two in one group."""
        rows, columns = (self.labels[:, [self.columns[word] for word in side]] for side in (first, second))
        shared = np.zeros((len(first), len(second)), np.float32)
        for left, right in zip(rows, columns, strict=True):
            shared += left[:, None] == right
        return shared / len(self.labels)

    def companions(self) -> np.ndarray:
        """restarts x adjectives: how many of a word's fellow members each restart also put with it."""
        found = []
        for labels in self.labels:
            cells = labels.astype(np.int64) * len(self.kept) + self.kept
            _, cell, sizes = np.unique(cells, return_inverse=True, return_counts=True)
            found.append(sizes[cell] - 1)
        return np.array(found)

    def fellows(self) -> np.ndarray:
        """For each adjective, how many others its group has."""
        return np.bincount(self.kept)[self.kept] - 1
