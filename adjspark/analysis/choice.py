"""Which adjectives are grouped, and bringing their rows, and no others, to the driver."""

import heapq
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from adjspark.analysis.spelling import counted_forms
from adjspark.errors import AdjsparkError
from adjspark.evidence import kinds
from adjspark.language.morphology import fold, singular_candidates
from adjspark.settings import MOST_ADJECTIVES, Settings
from adjspark.similarity.profiles import Profiles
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
        choice = Choice(most_frequent(totals, settings.top, settings.min_count, among), [])
        of_noun = f" that modify {settings.noun!r}" if settings.noun else ""
        shortage = f"adjectives{of_noun} reach --min-count {settings.min_count}. Lower it, or give more text."
    if len(choice.adjectives) < 2:
        raise AdjsparkError(f"Too few to group: {len(choice.adjectives)} {shortage}")
    return choice


def most_frequent(totals: Totals, top: int, least: int, among: list[str] | None = None) -> list[str]:
    """In alphabetical order."""
    return sorted(adjective for _, adjective in heapq.nsmallest(top, _ranked(totals, among, least)))


def load_profiles(
    totals: Totals, adjectives: Sequence[str], of_kinds: Collection[str] | None = None
) -> Profiles:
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
    return Profiles.from_counts(adjectives, totals.counts(adjectives, kinds=of_kinds))


def _ranked(totals: Totals, among: list[str] | None, least: int) -> Iterator[tuple[int, str]]:
    for batch in totals.scan("adjectives", adjective=among):
        uses = batch["frequency"].to_numpy() - batch["participle"].to_numpy()
        rows = np.flatnonzero(uses >= least)
        ranked = zip((-uses[rows]).tolist(), batch["adjective"].take(rows).to_pylist(), strict=True)
        yield from (entry for entry in ranked if not entry[1][0].isdigit())  # 19th


def _modifying(totals: Totals, noun: str) -> list[str]:
    candidates = [fold(noun), *singular_candidates(fold(noun))]
    counted = totals.nouns(candidates)["noun"].to_pylist()
    if not counted:
        raise AdjsparkError(f"No adjective modifies the noun {noun!r} in this corpus. Choose another --noun.")
    base = min(counted, key=candidates.index)
    return totals.counts(kinds=[kinds.NOUN], items=[base])["adjective"].to_pylist()
