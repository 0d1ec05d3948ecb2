"""Which adjectives are grouped, and bringing their rows, and no others, to the driver."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from adjspark.counts import kinds
from adjspark.counts.matrices import CountMatrices
from adjspark.errors import AdjsparkError
from adjspark.results.words import counted_forms, counted_nouns
from adjspark.settings import MOST_ADJECTIVES, Settings
from adjspark.store.totals import Totals

MOST_ROWS = 400_000_000  # about 8 GB as they arrive


class Choice(NamedTuple):
    adjectives: list[str]  # in alphabetical order, so that no result depends on how they were listed
    missing: list[str]  # listed words that the corpus lacks


def choose(totals: Totals, settings: Settings, words: Sequence[str] | None) -> Choice:
    if words is not None:
        forms = counted_forms(totals, words)
        choice = Choice(sorted(set(forms.values())), [word for word in words if word not in forms])
        shortage = (
            f"of the {len(words)} words in {settings.adjectives} are adjectives of this corpus. List others."
        )
    else:
        among = _modifying(totals, settings.noun) if settings.noun else None
        choice = Choice(totals.most_frequent(settings.top, settings.min_count, among), [])
        of_noun = f" that modify {settings.noun!r}" if settings.noun else ""
        shortage = f"adjectives{of_noun} reach --min-count {settings.min_count}. Lower it, or give more text."
    if len(choice.adjectives) < 2:
        raise AdjsparkError(f"Too few to group: {len(choice.adjectives)} {shortage}")
    return choice


def load_matrices(
    totals: Totals, adjectives: Sequence[str], of_kinds: Collection[str] | None = None
) -> CountMatrices:
    if len(adjectives) > MOST_ADJECTIVES:
        raise AdjsparkError(
            f"Cannot compare {len(adjectives):,} adjectives. The limit is {MOST_ADJECTIVES:,}."
        )
    rows = sum(totals.adjectives(adjectives)["rows"].to_pylist())
    if rows > MOST_ROWS:
        raise AdjsparkError(
            f"These {len(adjectives):,} adjectives have {rows:,} rows of counts, over the limit of "
            f"{MOST_ROWS:,}. Lower --top, or list fewer."
        )
    return CountMatrices.from_counts(adjectives, totals.counts(adjectives, kinds=of_kinds))


def _modifying(totals: Totals, noun: str) -> list[str]:
    if not (base := counted_nouns(totals, [noun]).get(noun)):
        raise AdjsparkError(f"No adjective modifies the noun {noun!r} in this corpus. Choose another --noun.")
    return totals.counts(kinds=[kinds.NOUN], items=[base])["adjective"].to_pylist()
