"""Whether two corpora use a word differently by more than two samples of one corpus would."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
from scipy.sparse import csr_array

from adjspark.counts import kinds
from adjspark.counts.columns import by_name
from adjspark.counts.matrices import CountMatrices
from adjspark.results.record import Results

# Words come in bursts, and one use gives several contexts, so counts vary more than independent draws would.
OVERDISPERSION = 2.0
LEAST_DEVIATIONS = 4.0  # about one in 30,000 by chance, since thousands of words are tested
LEAST_SEEN = 6  # times in the two corpora together, for a context to be compared
CONTEXTS = (kinds.NOUN, kinds.COORDINATION, kinds.WINDOW)
ROWS_AT_ONCE = 10_000_000
NAMED = 5


@dataclass
class ChangedUse:
    """An adjective whose contexts differ, with the words that it is seen with less and more."""

    adjective: str
    distance: float  # from 0 for the same contexts to 1 for wholly other ones
    less_with: list[str]
    more_with: list[str]


def changed_frequencies(before: Results, after: Results, adjectives: Sequence[str]) -> set[str]:
    sides = (by_name(side.totals.adjectives()) for side in (before, after))
    was, now = (np.array([counts.get(word, 0) for word in adjectives]) for counts in sides)
    share = after.statistics["words"] / (before.statistics["words"] + after.statistics["words"])
    deviations = (now - share * (was + now)) / np.sqrt(OVERDISPERSION * (was + now) * share * (1 - share))
    return set(compress(adjectives, np.abs(deviations) > LEAST_DEVIATIONS))


def changed_uses(before: Results, after: Results, adjectives: Sequence[str]) -> list[ChangedUse]:
    """By a chi-squared test on each word's contexts in the two corpora. The most changed come first."""
    found = []
    for block in after.totals.blocks(adjectives, ROWS_AT_ONCE) if adjectives else ():
        sides = [
            CountMatrices.from_counts(block, side.totals.counts(block, kinds=CONTEXTS))
            for side in (before, after)
        ]
        items = sorted({item for side in sides for kind in CONTEXTS for item in side.table(kind).items})
        empty = csr_array((len(block), len(items)))
        was, now = (sum((side.over(kind, items) for kind in CONTEXTS), empty) for side in sides)
        found += _changed(block, items, was, now)
    return sorted(found, key=lambda use: (-use.distance, use.adjective))


def _changed(adjectives: Sequence[str], items: list[str], was: csr_array, now: csr_array) -> list[ChangedUse]:
    both = (was + now).tocoo()
    kept = both.data >= LEAST_SEEN
    if not kept.any():
        return []
    rows, columns, seen = both.row[kept], both.col[kept], both.data[kept]
    later, size = now[rows, columns], len(adjectives)
    totals = np.bincount(rows, seen, size) + 1
    share = ((np.bincount(rows, later, size) + 0.5) / totals)[rows]
    residuals = (later - share * seen) / np.sqrt(seen * share * (1 - share))
    squares, freedom = np.bincount(rows, residuals**2, size), np.bincount(rows, minlength=size) + 1
    # Wilson and Hilferty's cube root makes the statistic nearly normal.
    spread = 2 / (9 * freedom)
    deviations = (np.cbrt(squares / OVERDISPERSION / freedom) - 1 + spread) / np.sqrt(spread)
    found = []
    for row in np.flatnonzero(deviations > LEAST_DEVIATIONS).tolist():
        own = np.arange(*np.searchsorted(rows, [row, row + 1]))
        ranked = own[np.argsort(residuals[own], kind="stable")]
        less, more = ranked[residuals[ranked] < 0][:NAMED], ranked[residuals[ranked] > 0][::-1][:NAMED]
        distance = round(float(np.sqrt((squares[row] - freedom[row]) / totals[row])), 3)
        found.append(
            ChangedUse(
                adjectives[row], distance, *([items[at] for at in columns[each]] for each in (less, more))
            )
        )
    return found
