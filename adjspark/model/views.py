"""Views of an adjective's contexts, each weighted by positive pointwise mutual information."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from adjspark.counts import kinds
from adjspark.counts.matrices import CountMatrices, positions_among

# How much each kind of evidence counts in the space that they span together.
VIEW_WEIGHTS = {
    kinds.NOUN: 0.8,
    kinds.WINDOW: 1.0,
    kinds.COORDINATION: 1.0,
    "before2": 0.5,
    "before1": 0.7,
    "after1": 0.8,
    "after2": 0.5,
}
MOST_COLUMNS = 8000
SMOOTHING = 0.75  # keeps rare contexts from looking the most informative


@dataclass
class View:
    kind: str
    columns: list[str]
    shares: np.ndarray  # of all contexts, smoothed

    def weigh(self, profiles: CountMatrices) -> csr_array:
        """Adjectives x columns, in rows of unit length."""
        counts, items = profiles.table(self.kind)
        totals = counts.sum(axis=1).astype(np.float32)
        columns = positions_among(items, self.columns)[counts.indices]
        rows = np.repeat(np.arange(len(totals), dtype=np.int32), np.diff(counts.indptr))
        times = counts.data.astype(np.float32)
        if self.kind == kinds.COORDINATION:
            # Listing each word among its own partners makes "hot and cold" a likeness between the two.
            own = np.sqrt(profiles.frequencies, dtype=np.float32)
            rows, times, totals = np.r_[rows, np.arange(len(own))], np.r_[times, own], totals + own
            columns = np.r_[columns, positions_among(profiles.adjectives, self.columns)]
        kept = columns >= 0
        rows, columns = rows[kept], columns[kept]
        information = np.log(times[kept] / (totals[rows] * self.shares[columns]))
        kept = information > 0
        rows, columns, information = rows[kept], columns[kept], information[kept]
        lengths = np.sqrt(np.bincount(rows, information**2, len(totals)), dtype=np.float32)
        return csr_array(
            (information / lengths[rows], (rows, columns)), shape=(len(totals), len(self.columns))
        )


def choose_views(blocks: Iterable[CountMatrices]) -> list[View]:
    """Each view's commonest contexts among these adjectives."""
    totals: dict[str, Counter[str]] = {kind: Counter() for kind in VIEW_WEIGHTS}
    spreads: dict[str, Counter[str]] = {kind: Counter() for kind in VIEW_WEIGHTS}
    size = 0
    for profiles in blocks:
        size += len(profiles.adjectives)
        for kind in VIEW_WEIGHTS:
            counts, items = profiles.table(kind)
            totals[kind].update(dict(zip(items, counts.sum(axis=0).tolist(), strict=True)))
            spread = np.bincount(counts.indices, minlength=len(items))
            spreads[kind].update(dict(zip(items, spread.tolist(), strict=True)))
    least = 4 if size > 1000 else 2  # a context that fewer adjectives share connects nothing
    views = []
    for kind, total in totals.items():
        shared = sorted(item for item, spread in spreads[kind].items() if spread >= least)
        columns = sorted(sorted(shared, key=total.__getitem__, reverse=True)[:MOST_COLUMNS])
        shares = np.array([total[item] for item in columns], np.float32) ** np.float32(SMOOTHING)
        views.append(View(kind, columns, shares / shares.sum()))
    return views
