"""The noun module: Kendall's tau-b between all rows of a sparse table, exactly.

For rows x and y over N columns, with supports A and B, let lead_x(i) be the sum over j in A of
sign(x_i - x_j). Then

    concordant - discordant = sum over i in A & B of (N + lead_x(i) + lead_y(i)) - |A| |B|
                              + (concordant - discordant within A & B)

so a pair of rows costs only as much as the columns that they share.
"""

import numpy as np
from scipy.sparse import csr_array

from adjspark.compiled import kernel
from adjspark.counts import kinds
from adjspark.counts.matrices import CountMatrices


def kendall_tau(counts: csr_array) -> np.ndarray:
    """Tau-b for every pair of rows of non-negative counts; 0 where a row has no variation."""
    counts = csr_array(counts, copy=True)
    counts.sum_duplicates()
    counts.eliminate_zeros()
    size, width = counts.shape
    tau = np.zeros((size, size))
    if not counts.nnz:
        return tau

    # Of two rows the shorter is the one tallied, since it has the fewer distinct counts.
    order = np.argsort(np.diff(counts.indptr), kind="stable")
    counts = counts[order]
    support = np.diff(counts.indptr).astype(np.int64)
    rows = np.repeat(np.arange(size), support)
    ascending = np.lexsort((counts.data, rows))
    values, columns = counts.data[ascending], counts.indices[ascending].astype(np.int64)

    # A level is the run of cells in one row that hold the same count.
    opens_level = np.r_[True, (values[1:] != values[:-1]) | (rows[1:] != rows[:-1])]
    level_cells = np.r_[np.flatnonzero(opens_level), counts.nnz]
    level_row = rows[opens_level]
    row_levels = np.searchsorted(level_row, np.arange(size + 1))
    lead = (level_cells[:-1] - counts.indptr[level_row]) - (counts.indptr[level_row + 1] - level_cells[1:])

    tied = np.bincount(level_row, _pairs(np.diff(level_cells)), size) + _pairs(width - support)
    spread = np.sqrt(_pairs(np.int64(width)) - tied)
    column_starts = np.r_[0, np.cumsum(np.bincount(columns, minlength=width))]
    _fill(tau, order, support, spread, row_levels, level_cells, lead, columns, column_starts)
    return tau


def _pairs(sizes: np.ndarray | np.int64) -> np.ndarray:
    return np.asarray(sizes * (sizes - 1) // 2)


@kernel
def _fill(
    tau: np.ndarray,
    order: np.ndarray,
    support: np.ndarray,
    spread: np.ndarray,
    row_levels: np.ndarray,
    level_cells: np.ndarray,
    lead: np.ndarray,
    columns: np.ndarray,
    column_starts: np.ndarray,
) -> None:
    """Take each row x from its lowest count to its highest, against all earlier rows y at once."""
    width = len(column_starts) - 1
    # For each column, the earlier rows that have it and their levels there.
    holders = np.empty((len(columns), 2), np.uint32)
    column_ends = column_starts[:-1].copy()
    # For each level of y, how many of the columns passed so far y has at that level or a higher one.
    # Counts are mostly 1 or 2, so adding a column touches one or two entries. Every row ends in a spare zero.
    at_least = np.zeros(len(lead) + len(order), np.int32)
    surplus = np.zeros(len(order), np.int64)
    for x in range(len(order)):
        at_least[: row_levels[x] + x] = 0
        surplus[:x] = 0
        for level in range(row_levels[x], row_levels[x + 1]):
            shared = width + lead[level]
            tied_columns = columns[level_cells[level] : level_cells[level + 1]]
            for column in tied_columns:
                for holder in range(column_starts[column], column_ends[column]):
                    y, y_level = holders[holder, 0], holders[holder, 1]
                    lower = at_least[row_levels[y] + y] - at_least[y_level + y]
                    surplus[y] += shared + lead[y_level] + lower - at_least[y_level + y + 1]
            # Only now are they added: columns tied in x are neither concordant nor discordant.
            for column in tied_columns:
                for holder in range(column_starts[column], column_ends[column]):
                    y, y_level = holders[holder, 0], holders[holder, 1]
                    for entry in range(row_levels[y] + y, np.int64(y_level + y) + 1):
                        at_least[entry] += 1
                holders[column_ends[column], 0] = x
                holders[column_ends[column], 1] = level
                column_ends[column] += 1
        if spread[x] > 0:
            tau[order[x], order[x]] = 1.0
            for earlier in range(x):
                if spread[earlier] > 0:
                    value = (surplus[earlier] - support[x] * support[earlier]) / (spread[x] * spread[earlier])
                    value = min(1.0, max(-1.0, value))
                    tau[order[x], order[earlier]] = tau[order[earlier], order[x]] = value


def noun_similarity(matrices: CountMatrices) -> np.ndarray:
    """Tau over every noun that any of the adjectives modifies, mapped to [0, 1]."""
    similarity = kendall_tau(matrices.table(kinds.NOUN).counts)
    similarity += 1
    similarity /= 2
    return similarity
