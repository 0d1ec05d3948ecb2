"""Finding the counted adjective behind a word as somebody typed it."""

from collections.abc import Iterable

from adjspark.language.morphology import base_forms
from adjspark.store.totals import Totals


def counted_forms(totals: Totals, words: Iterable[str]) -> dict[str, str]:
    """Each word, in any case or degree, to the adjective it was counted as. Others are absent."""
    candidates = {word: base_forms(word) for word in words}
    rows = totals.adjectives(form for forms in candidates.values() for form in forms)
    counted = set(rows["adjective"].to_pylist())
    found = {word: [form for form in forms if form in counted] for word, forms in candidates.items()}
    return {word: forms[0] for word, forms in found.items() if forms}
