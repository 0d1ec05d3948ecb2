"""Direct evidence about two adjectives: how often they were seen together, against what chance predicts."""

from collections.abc import Sequence
from hashlib import blake2b

import numpy as np
from scipy.sparse import csr_array

from adjspark.counts import kinds
from adjspark.counts.matrices import CountMatrices

STACKED, NEARBY, LISTED, CONTRASTED, PARALLEL, WEAKER = [
    "stacked",
    "nearby",
    "listed",
    "contrasted",
    "parallel",
    "weaker",
]

LINK_KINDS = {
    STACKED: (kinds.STACK,),
    NEARBY: (kinds.NEARBY,),
    LISTED: tuple(kinds.CONNECTIVE + name for name in ("and", ",")),
    CONTRASTED: tuple(kinds.CONNECTIVE + name for name in ("or", "either", "from", "than")),
    PARALLEL: (kinds.PARALLEL,),
    WEAKER: (kinds.WEAKER,),
}
CODES = 2**62


def codes_of(words: Sequence[str]) -> np.ndarray:
    """A column for any word at all, so that tables made at different times line up."""
    digests = b"".join(blake2b(word.encode(), digest_size=8).digest() for word in words)
    return (np.frombuffer(digests, "<u8") % CODES).astype(np.int64)


def link_table(profiles: CountMatrices, link: str) -> csr_array:
    """Adjectives x the codes of the adjectives that they were seen with."""
    table = csr_array((len(profiles.adjectives), CODES), dtype=np.float32)
    for kind in profiles.among(LINK_KINDS[link]):
        counts, items = profiles.table(kind)
        cells = (counts.data.astype(np.float32), codes_of(items)[counts.indices], counts.indptr)
        table = table + csr_array(cells, shape=table.shape).sorted_indices()
    return table


def with_codes(table: csr_array, codes: np.ndarray) -> csr_array:
    """The columns of a link table for these words, which are distinct."""
    order = np.argsort(codes)
    places = order[np.minimum(np.searchsorted(codes[order], table.indices), len(codes) - 1)]
    kept = codes[places] == table.indices
    starts = np.r_[0, np.cumsum(kept)][table.indptr]
    return csr_array((table.data[kept], places[kept], starts), shape=(table.shape[0], len(codes)))


def row_totals(table: csr_array) -> np.ndarray:
    return np.diff(np.r_[0, np.cumsum(table.data, dtype=float)][table.indptr]).astype(np.float32)


def surprise(
    seen: np.ndarray, first: np.ndarray, second: np.ndarray, total: float, caution: float
) -> np.ndarray:
    """The log of seen over expected, given each side's totals. `caution` pulls small counts towards 0."""
    expected = np.outer(first, second / np.float32(total + 1))
    return np.log((seen + np.float32(caution)) / (expected + np.float32(caution)))
