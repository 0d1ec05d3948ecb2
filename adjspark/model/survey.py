"""One corpus as the default method sees it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np

from adjspark.counts.matrices import CountMatrices
from adjspark.errors import AdjsparkError
from adjspark.model.background import Background
from adjspark.model.pairing import MODULE_KINDS
from adjspark.model.portraits import Portraits, sketch, stacked
from adjspark.model.traits import Probes, learn_probes
from adjspark.model.views import choose_views
from adjspark.store.totals import Totals

ROWS_AT_ONCE = 40_000_000
BACKGROUND_SIZE, LEAST_COUNT = 6000, 5


@dataclass
class Survey:
    totals: Totals
    without: Collection[str]
    background: Background
    probes: Probes

    def portraits(self, adjectives: Sequence[str]) -> Portraits:
        """For any distinct counted adjectives, in their order."""
        known = self.background.portraits
        rows = {adjective: row for row, adjective in enumerate(known.adjectives)}
        others = sorted(set(adjectives) - rows.keys())
        if not others:
            return known.take([rows[adjective] for adjective in adjectives])
        views = self.background.space.views
        parts = [known.take([rows[adjective] for adjective in adjectives if adjective in rows])]
        for block in _blocks(self.totals, others):
            parts.append(self.background.portray(sketch(_profiles(self.totals, block, self.without), views)))
        every = stacked(parts)
        rows = {adjective: row for row, adjective in enumerate(every.adjectives)}
        return every.take([rows[adjective] for adjective in adjectives])


def survey_of(totals: Totals, without: Collection[str] = ()) -> Survey:
    from adjspark.model.spanning import build_background  # Numba, which look-ups cannot wait for

    words = totals.most_frequent(BACKGROUND_SIZE, LEAST_COUNT)
    words = words if len(words) >= 50 else totals.most_frequent(50, 0)
    if len(words) < 2:
        raise AdjsparkError(
            "This corpus has only one adjective, so there is nothing to compare. Give more text."
        )
    # A very large corpus is read twice, a block at a time, so that only the chosen columns are ever held.
    blocks = list(_blocks(totals, words))
    profiles = lru_cache(maxsize=1)(partial(_profiles, totals, without=without))
    views = choose_views(map(profiles, blocks))
    sketches = stacked([sketch(profiles(block), views) for block in blocks])
    profiles.cache_clear()
    built = build_background(sketches, views, uses_prefixes="prefixes" not in without)
    return Survey(totals, without, built, learn_probes(built.portraits))


def _blocks(totals: Totals, adjectives: Sequence[str]) -> Iterator[tuple[str, ...]]:
    sizes = totals.adjectives(adjectives).to_pydict()
    rows = dict(zip(sizes["adjective"], sizes["rows"], strict=True))
    numbers = np.cumsum([rows[adjective] for adjective in adjectives]) // ROWS_AT_ONCE
    for number in dict.fromkeys(numbers.tolist()):
        yield tuple(adjectives[at] for at in np.flatnonzero(numbers == number).tolist())


def _profiles(totals: Totals, adjectives: Sequence[str], without: Collection[str]) -> CountMatrices:
    left_out = [kind for module in without for kind in MODULE_KINDS.get(module, ())]
    return CountMatrices.from_counts(adjectives, totals.counts(adjectives)).without(left_out)
