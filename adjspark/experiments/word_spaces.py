"""Distances between some adjectives or nouns of a run, from its adjective-noun table."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from adjspark.api.run import Run
from adjspark.counts import kinds
from adjspark.counts.matrices import CountMatrices
from adjspark.errors import AdjsparkError
from adjspark.experiments.cells import FilePath
from adjspark.experiments.sources import opened
from adjspark.experiments.spaces import Space
from adjspark.papers.dissimilarity import distances_by
from adjspark.papers.distances import check_size
from adjspark.papers.proximity import MOST_ITEMS
from adjspark.results.words import counted_forms, counted_nouns

_SWAPPED = {"adjective": "item", "item": "adjective"}


def adjective_space(run: Run | FilePath, words: Sequence[str], *, measure: str) -> tuple[Space, list[str]]:
    """Adjectives compared by the nouns that they modify, and those of the words that the run lacks."""
    totals = opened(run).totals
    forms = counted_forms(totals, words)
    return _space(words, forms, totals.counts(forms.values(), kinds=[kinds.NOUN]), measure)


def noun_space(run: Run | FilePath, words: Sequence[str], *, measure: str) -> tuple[Space, list[str]]:
    """Nouns compared by the adjectives that modify them, and those of the words that the run lacks."""
    totals = opened(run).totals
    forms = counted_nouns(totals, words)
    counts = totals.counts(kinds=[kinds.NOUN], items=forms.values())
    transposed = counts.rename_columns([_SWAPPED.get(name, name) for name in counts.column_names])
    return _space(words, forms, transposed, measure)


def _space(
    words: Sequence[str], forms: dict[str, str], counts: pa.Table, measure: str
) -> tuple[Space, list[str]]:
    if len(forms) < 2:
        raise AdjsparkError(f"The run has counted only {len(forms)} of the {len(words)} words. List others.")
    check_size(len(forms), most=MOST_ITEMS, method="Comparing words")
    bases, rows = np.unique(list(forms.values()), return_inverse=True)
    matrices = CountMatrices.from_counts(bases.tolist(), counts)
    distances = distances_by(measure, matrices, ["stacks"])
    return Space(list(forms), distances[np.ix_(rows, rows)]), [word for word in words if word not in forms]
