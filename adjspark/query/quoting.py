"""The text round a mention, and drawing one mention as an example of many."""

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import groupby

import numpy as np
import pyarrow as pa

from adjspark.counts.columns import integers
from adjspark.extraction.masking import labelled
from adjspark.query.examples import Example
from adjspark.query.mentions import table_of
from adjspark.results.record import Results

PLACE_COLUMNS = ("passage", "start", "length")
EXAMPLE_COLUMNS = ("priority", *PLACE_COLUMNS)
CONTEXT = 120  # characters to either side, at most
EXAMPLE_CONTEXT = 70
EARLY = 45  # a word so near the start of its passage makes a clearer example
MIXER = np.uint64(0x9E3779B97F4A7C15)
_SPACES = re.compile(r"\s+")

Place = tuple[int, ...]  # a shard, and the PLACE_COLUMNS


def places_of(mentions: pa.Table, rows: np.ndarray | slice) -> Iterator[Place]:
    return zip(*(integers(mentions[name])[rows].tolist() for name in ("shard", *PLACE_COLUMNS)), strict=True)


def quotes(
    results: Results, places: Iterable[Place], width: int = CONTEXT
) -> Iterator[tuple[str, str, str, str]]:
    """The document's id, the text before, the adjective and the text after. The places must ascend."""
    table = table_of(results)
    for shard, in_shard in groupby(places, lambda place: place[0]):
        own = list(in_shard)
        passages = table.passages(shard, np.array([passage for _, passage, *_ in own]))
        for (_, _, start, length), (document, text) in zip(own, passages, strict=True):
            end = start + length
            left, right = text[max(0, start - width) : start], text[end : end + width]
            if start > width:
                left = "…" + left.split(" ", 1)[-1]
            if end + width < len(text):
                right = right.rsplit(" ", 1)[0] + "…"
            yield document, _plain(left), _plain(text[start:end]), _plain(right)


def _plain(text: str) -> str:
    return text if text.isprintable() and "  " not in text else _SPACES.sub(" ", labelled(text))


class Draws:
    """One mention for each key: that of the lowest hash, so that it does not depend on the sharding."""

    def __init__(self) -> None:
        self._drawn: dict[Hashable, tuple[int, Place]] = {}

    def add(self, mentions: pa.Table, keys: Sequence[Hashable], key_of_row: np.ndarray) -> None:
        starts = integers(mentions["start"])
        hashes = (integers(mentions["priority"]) * 1024 + starts).view(np.uint64) * MIXER >> np.uint64(2)
        hashes = hashes.view(np.int64) + (starts > EARLY) * 2**62
        lowest = np.full(len(keys), hashes.max())
        np.minimum.at(lowest, key_of_row, hashes)
        rows = np.flatnonzero(hashes == lowest[key_of_row])
        draws = zip(hashes[rows].tolist(), places_of(mentions, rows), strict=True)
        for at, draw in zip(key_of_row[rows].tolist(), draws, strict=True):
            self._drawn[keys[at]] = min(draw, self._drawn.get(keys[at], draw))

    def examples(self, results: Results, choices: Iterable[Sequence[Hashable]]) -> list[Example | None]:
        """For each list of keys, the one example of them all. None if the run kept no text."""
        places = [min(map(self._drawn.__getitem__, keys))[1] for keys in choices]
        ascending = sorted(set(places)) if results.totals.settings["examples"] else []
        found = zip(ascending, quotes(results, ascending, EXAMPLE_CONTEXT), strict=True)
        by_place = {place: Example("".join(parts), document) for place, (document, *parts) in found}
        return list(map(by_place.get, places))
