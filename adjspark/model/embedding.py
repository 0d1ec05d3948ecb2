"""Adjectives as short vectors, from a singular value decomposition of their contexts."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, hstack

from adjspark.counts import kinds
from adjspark.model.contexts import KIND_WEIGHTS
from adjspark.model.rows import Rows
from adjspark.model.vectors import scaled_rows, unit_rows

DIMENSIONS, BROAD_DIMENSIONS = 224, 64
WORDS_PER_DIMENSION = 8  # with as many axes as adjectives, each would be unlike every other
WELL_ATTESTED = 250  # a word seen fewer times has less say in the axes

Weighted = dict[str, csr_array]  # by kind of context: adjectives x columns


@dataclass
class ContextVectors(Rows):
    """Unit vectors, adjectives x dimensions."""

    fine: np.ndarray  # all kinds of context, with every axis counting nearly alike
    broad: np.ndarray  # the same, along the leading axes only
    nouns: np.ndarray
    topic: np.ndarray  # the words of the window
    conjuncts: np.ndarray  # the coordinated adjectives, which follow a word's side as well as its property


@dataclass
class Embedding:
    axes: np.ndarray  # context columns x dimensions, int8
    scales: np.ndarray  # of the axes' rows
    singular_values: np.ndarray
    means: ContextVectors  # one row

    @classmethod
    def fit_transform(cls, weighted: Weighted, frequency: np.ndarray) -> tuple["Embedding", ContextVectors]:
        from adjspark.model.svd import principal_axes, times  # Numba, which look-ups cannot wait for

        say = np.minimum(frequency / min(WELL_ATTESTED, np.quantile(frequency, 0.7)), 1).astype(np.float32)
        dimensions = np.clip(len(frequency) // WORDS_PER_DIMENSION, WORDS_PER_DIMENSION, DIMENSIONS)
        contexts = hstack([table * np.float32(KIND_WEIGHTS[kind]) for kind, table in weighted.items()], "csr")
        exact, values = principal_axes(scaled_rows(contexts, say), int(dimensions))
        scales = np.abs(exact).max(axis=1, initial=1e-9) / 127
        axes = np.rint(exact / scales[:, None]).astype(np.int8)
        parts = {
            kind: times(table, axes[rows] * scales[rows, None]) for kind, table, rows in _spans(weighted)
        }
        vectors = _scaled(parts, values)
        means = ContextVectors(*(each.mean(axis=0, keepdims=True) for each in vars(vectors).values()))
        return cls(axes, scales, values, means), _centred(vectors, means)

    def transform(self, weighted: Weighted) -> ContextVectors:
        parts = {}
        for kind, table, rows in _spans(weighted):
            used = np.unique(table.indices)  # a few words need little of the stored axes
            parts[kind] = table[:, used] @ (self.axes[rows][used] * self.scales[rows][used, None])
        return _centred(_scaled(parts, self.singular_values), self.means)


def _spans(weighted: Weighted) -> list[tuple[str, csr_array, slice]]:
    ends = np.cumsum([table.shape[1] for table in weighted.values()]).tolist()
    return [(k, t, slice(end - t.shape[1], end)) for (k, t), end in zip(weighted.items(), ends, strict=True)]


def _scaled(parts: dict[str, np.ndarray], values: np.ndarray) -> ContextVectors:
    whole = np.sum([np.float32(KIND_WEIGHTS[kind]) * part for kind, part in parts.items()], axis=0)
    count = min(BROAD_DIMENSIONS, max(WORDS_PER_DIMENSION, len(values) // 2))
    broad = (whole, parts[kinds.NOUN], parts[kinds.WINDOW], parts[kinds.COORDINATION])
    return ContextVectors(
        unit_rows(whole / values), *(unit_rows(each[:, :count] / np.sqrt(values[:count])) for each in broad)
    )


def _centred(vectors: ContextVectors, means: ContextVectors) -> ContextVectors:
    """A word with no contexts of a kind keeps its vector of zeros."""
    pairs = zip(vars(vectors).values(), vars(means).values(), strict=True)
    return ContextVectors(*(unit_rows(each - mean) * each.any(axis=1, keepdims=True) for each, mean in pairs))
