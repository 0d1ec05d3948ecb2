"""Counting a deduction: the few paragraphs that it concerns are found in their shard, and parsed again."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain

import numpy as np
import pyarrow as pa

from adjspark.corpus.log import DOCUMENTS
from adjspark.counts.schemas import COUNTS, EXAMPLES, Tally
from adjspark.store.shards import ShardRecord, StoredShards

Recount = Callable[[pa.Table], Iterable[Tally]]  # of the paragraphs with these hashes


def write_deduction(
    key: str, shard_key: str, earlier: str | None, shards: StoredShards, recount: Recount
) -> None:
    """It builds on what leaves least to parse: nothing, the whole shard negated, or the `earlier` one."""
    (record,) = shards.records([shard_key])

    def repeats_of(deduction: str) -> np.ndarray:
        is_repeat = np.zeros(record.statistics["paragraphs"], bool)
        for table in shards.read(deduction, "repeats"):
            is_repeat[table["row"].to_numpy()] = True
        return is_repeat

    is_repeat = repeats_of(key)
    bases: list[tuple[np.ndarray, Iterable[Tally]]] = [
        (np.zeros_like(is_repeat), ()),
        (np.ones_like(is_repeat), _signed(-1, _stored(shards, shard_key))),
    ]
    if earlier:
        bases.append((repeats_of(earlier), _stored(shards, earlier)))
    was_repeat, tallies = min(bases, key=lambda base: np.count_nonzero(base[0] != is_repeat))
    for sign, is_chosen in ((-1, is_repeat & ~was_repeat), (1, was_repeat & ~is_repeat)):
        if is_chosen.any():
            tallies = chain(tallies, _signed(sign, recount(_hashes(shards, shard_key, is_chosen))))

    sums, size = shards.write_tallies(key, tallies)
    repeats = int(is_repeat.sum())
    statistics = {**sums, DOCUMENTS: 0, "paragraphs": -repeats, "repeats": repeats}
    shards.finish(key, ShardRecord(statistics, {}, [], size), "repeats")


def _stored(shards: StoredShards, key: str) -> Iterator[Tally]:
    yield Tally(COUNTS.empty_table(), EXAMPLES.empty_table(), shards.records([key])[0].statistics)
    for counts in shards.read(key, "counts"):
        yield Tally(counts, EXAMPLES.empty_table(), {})


def _signed(sign: int, tallies: Iterable[Tally]) -> Iterator[Tally]:
    for counts, examples, statistics in tallies:
        signed = counts.drop_columns("count").append_column("count", [sign * counts["count"].to_numpy()])
        yield Tally(signed, examples, {name: sign * value for name, value in statistics.items()})


def _hashes(shards: StoredShards, key: str, is_chosen: np.ndarray) -> pa.Table:
    chosen, first = [], 0
    for table in shards.read(key, "paragraphs"):
        chosen.append(table.filter(is_chosen[first : first + table.num_rows]))
        first += table.num_rows
    return pa.concat_tables(chosen)
