"""Finding the counted adjective behind a word as somebody typed it."""

from collections.abc import Iterable

from adjspark.errors import AdjsparkError
from adjspark.language.lexicon import load_lexicon
from adjspark.language.morphology import degree_candidates, fold
from adjspark.store.totals import Totals


def counted_forms(totals: Totals, words: Iterable[str]) -> dict[str, str]:
    """Each word, in any case or degree, to the adjective it was counted as. Others are absent."""
    candidates = {word: _forms(word) for word in words}
    rows = totals.adjectives(form for forms in candidates.values() for form in forms)
    counted = set(rows["adjective"].to_pylist())
    found = {word: [form for form in forms if form in counted] for word, forms in candidates.items()}
    return {word: forms[0] for word, forms in found.items() if forms}


def _forms(word: str) -> list[str]:
    """The base form that extraction would give, so that "number" is not taken for "more numb"."""
    if not isinstance(word, str):
        raise AdjsparkError(f"A word must be text, not {word!r}.")
    word = fold(word)
    base = load_lexicon().adjective_base(word)[0] if degree_candidates(word)[0] else None
    return [base, word] if base else [word]
