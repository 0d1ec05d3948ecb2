"""Choosing which paragraphs of a shard are parsed: on its first reading, and for its deduction."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np
import pyarrow as pa

from adjspark.counts.adding import cumcount
from adjspark.counts.schemas import NO_FINGERPRINT, PARAGRAPHS
from adjspark.document import Document
from adjspark.extraction.batches import Batch
from adjspark.extraction.paragraphs import find_paragraphs, text_hash, without

MOST_REMEMBERED = 500_000
ID_SLOTS = 1 << 26


class FirstCopies:
    """Saves parsing an exact copy of an earlier paragraph. Any copy that it lets by is taken off later."""

    def __init__(self, keep: Callable[[pa.Table], None]) -> None:
        """`keep` is given the hashes of the paragraphs that are parsed."""
        self._keep = keep
        self._lowest: dict[int, tuple[str, int]] = {}  # the lowest id and rank among the copies so far
        self.statistics = {"paragraphs": 0, "repeats": 0}

    def __call__(self, batch: Batch) -> Batch:
        if len(self._lowest) > MOST_REMEMBERED:
            self._lowest.clear()
        found = find_paragraphs(batch)
        is_copy = np.zeros(len(found.starts), bool)
        keys = (found.fingerprints ^ found.variants).tolist()
        ids = [batch.ids[document] for document in found.documents.tolist()]
        for row, (key, id, rank) in enumerate(zip(keys, ids, found.ranks.tolist(), strict=True)):
            # Examples name the lowest id, and mentions the lowest rank, so a lower copy must be parsed too.
            earlier = self._lowest.get(key)
            self._lowest[key] = (min(earlier[0], id), min(earlier[1], rank)) if earlier else (id, rank)
            is_copy[row] = self._lowest[key] == earlier
        is_copy &= found.fingerprints != NO_FINGERPRINT
        hashes = found.fingerprints, found.variants, found.ranks, found.id_hashes
        columns = [column[~is_copy] for column in hashes]
        self._keep(pa.table(columns, schema=PARAGRAPHS))
        self.statistics["paragraphs"] += len(columns[0])
        self.statistics["repeats"] += int(is_copy.sum())
        return without(batch, found, is_copy)._replace(paragraphs=found.starts[~is_copy])


class ChosenCopies:
    """Lets by one paragraph for each row of a table of PARAGRAPHS. Any copy of its variant will do."""

    def __init__(self, wanted: pa.Table) -> None:
        self._variants, self._lacking = np.unique(wanted["variant"].to_numpy(), return_counts=True)
        self._may_hold_one = np.zeros(ID_SLOTS, bool)
        self._may_hold_one[wanted["id_hash"].to_numpy() % ID_SLOTS] = True

    @property
    def are_all_found(self) -> bool:
        return not self._lacking.any()

    def among(self, documents: Iterable[Document]) -> Iterator[Document]:
        return (document for document in documents if self._may_hold_one[text_hash(document.id) % ID_SLOTS])

    def __call__(self, batch: Batch) -> Batch:
        found = find_paragraphs(batch)
        rows = np.argsort(found.variants)
        variants = found.variants[rows]
        places = np.searchsorted(self._variants, variants) % len(self._variants)
        is_wanted = (self._variants[places] == variants) & (cumcount(variants) < self._lacking[places])
        np.subtract.at(self._lacking, places[is_wanted], 1)
        is_dropped = np.ones(len(found.starts), bool)
        is_dropped[rows[is_wanted]] = False
        return without(batch, found, is_dropped)
