"""An adjective's contexts of each kind, weighted by positive pointwise mutual information (PMI)."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from adjspark.counts import kinds
from adjspark.counts.matrices import CountMatrices, positions_among

# A word beside the adjective is one of four such kinds, and so counts for less.
KIND_WEIGHTS = {kinds.NOUN: 1.0, kinds.WINDOW: 1.0, kinds.COORDINATION: 1.0} | {
    kind: 1 - abs(offset) / 4 for kind, offset in kinds.NEIGHBOURS.items()
}
MOST_COLUMNS = 6000
SMOOTHING = 0.75  # keeps rare contexts from looking the most informative (Levy et al. 2015)


@dataclass
class Contexts:
    """The commonest contexts of one kind."""

    kind: str
    columns: list[str]
    shares: np.ndarray  # of all contexts, smoothed

    def counts(self, matrices: CountMatrices) -> csr_array:
        """Adjectives x columns."""
        return matrices.over(self.kind, self.columns).astype(np.float32)

    def weighted(self, matrices: CountMatrices) -> csr_array:
        """Adjectives x columns of positive PMI, in rows of unit length."""
        counts, totals = (
            self.counts(matrices),
            matrices.table(self.kind).counts.sum(axis=1).astype(np.float32),
        )
        if self.kind == kinds.COORDINATION:
            # Listing each word among its own partners makes "hot and cold" a likeness between the two.
            own = np.sqrt(matrices.frequencies, dtype=np.float32)
            columns = positions_among(matrices.adjectives, self.columns)
            rows = np.flatnonzero(columns >= 0)
            counts, totals = (
                counts + csr_array((own[rows], (rows, columns[rows])), counts.shape),
                totals + own,
            )
        rows = np.repeat(np.arange(len(totals), dtype=np.int32), np.diff(counts.indptr))
        counts.data = np.maximum(np.log(counts.data / (totals[rows] * self.shares[counts.indices])), 0)
        counts.data /= np.sqrt(np.bincount(rows, counts.data**2, len(totals)) + 1e-9, dtype=np.float32)[rows]
        counts.eliminate_zeros()
        return counts


def choose_contexts(blocks: Iterable[CountMatrices]) -> list[Contexts]:
    totals: dict[str, Counter[str]] = {kind: Counter() for kind in KIND_WEIGHTS}
    for matrices in blocks:
        for kind, total in totals.items():
            counts, items = matrices.table(kind)
            total.update(dict(zip(items, counts.sum(axis=0).tolist(), strict=True)))
    chosen = []
    for kind, total in totals.items():
        columns = sorted(sorted(sorted(total), key=total.__getitem__, reverse=True)[:MOST_COLUMNS])
        shares = np.array([total[item] for item in columns], np.float32) ** np.float32(SMOOTHING)
        chosen.append(Contexts(kind, columns, shares / shares.sum()))
    return chosen
