"""Distances between some adjectives or nouns of a run, from its adjective-noun table."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from adjspark.analysis.spelling import counted_forms
from adjspark.clustering.distances import check_size
from adjspark.clustering.proximity import MOST_ITEMS
from adjspark.errors import AdjsparkError
from adjspark.evidence import kinds
from adjspark.experiments.cells import FilePath
from adjspark.experiments.sources import opened
from adjspark.experiments.spaces import Space
from adjspark.language.morphology import fold, singular_candidates
from adjspark.run import Run
from adjspark.similarity.lin import lin_distances
from adjspark.similarity.paper import paper_distances
from adjspark.similarity.profiles import Profiles

_SWAPPED = {"adjective": "item", "item": "adjective"}


def adjective_space(run: Run | FilePath, words: Sequence[str], *, measure: str) -> tuple[Space, list[str]]:
    """Adjectives compared by the nouns that they modify, and those of the words that the run lacks."""
    totals = opened(run).totals
    forms = counted_forms(totals, words)
    return _space(words, forms, totals.counts(forms.values(), kinds=[kinds.NOUN]), measure)


def noun_space(run: Run | FilePath, words: Sequence[str], *, measure: str) -> tuple[Space, list[str]]:
    """Nouns compared by the adjectives that modify them, and those of the words that the run lacks."""
    totals = opened(run).totals
    candidates = {word: [fold(word), *singular_candidates(fold(word))] for word in words}
    counted = set(totals.nouns(form for forms in candidates.values() for form in forms)["noun"].to_pylist())
    found = {word: [form for form in forms if form in counted] for word, forms in candidates.items()}
    forms = {word: known[0] for word, known in found.items() if known}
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
    profiles = Profiles.from_counts(bases.tolist(), counts)
    distances = lin_distances(profiles) if measure == "lin" else paper_distances(profiles, without=["stacks"])
    return Space(list(forms), distances[np.ix_(rows, rows)]), [word for word in words if word not in forms]
