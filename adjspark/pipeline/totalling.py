"""Totalling: tasks pre-sum many shards, Spark shuffles the sums by word, and a task sums each part.

No task holds more than a bounded amount, because both the tasks and the parts grow in number with the data.
"""

import math
import pickle
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

import numpy as np
import pyarrow as pa

from adjspark.counts.adding import add_counts, lowest_examples, without_cancelled
from adjspark.counts.columns import coded, without_unused_names
from adjspark.counts.loads import loads, rows_by_bucket
from adjspark.counts.margins import add_nouns, adjective_totals, examples_worth_keeping, noun_totals
from adjspark.spark.engine import Engine
from adjspark.store.parts import part_of
from adjspark.store.shards import StoredShards
from adjspark.store.totals import TABLES, Totals

BYTES_AT_ONCE = 128 << 20  # of tables summed in one step; the step takes a few times as much
BYTES_PER_PART = 256 << 20  # of shards' tables, before any summing
BYTES_PER_SENDER = 2 << 30
LEAST_BYTES_PER_TASK = 8 << 20
MOST_PARTS = 8192

Adder = Callable[[list[pa.Table]], pa.Table]
ADDERS: dict[str, Adder] = {"counts": add_counts, "examples": lowest_examples, "nouns": add_nouns}


def write_totals(keys: Sequence[str], size: int, shards: StoredShards, totals: Totals, engine: Engine) -> int:
    """Returns the number of parts. It follows from the size alone, so every attempt writes the same."""
    parts = min(2 ** math.ceil(math.log2(max(1, size / BYTES_PER_PART))), MOST_PARTS)
    if size > 2 * LEAST_BYTES_PER_TASK:
        parts = max(parts, 2)
    waves = math.ceil(size / BYTES_PER_SENDER / engine.cores)
    senders = max(1, min(waves * engine.cores, len(keys), size // LEAST_BYTES_PER_TASK))
    shares = [keys[first::senders] for first in range(senders)]
    engine.shuffle(partial(_send, shards, parts), shares, partial(_receive, totals), parts)
    return parts


def _send(shards: StoredShards, parts: int, keys: Sequence[str]) -> Iterator[tuple[int, bytes]]:
    for name in ("counts", "examples"):
        for tables in loads((table for key in keys for table in shards.read(key, name)), BYTES_AT_ONCE):
            summed = ADDERS[name](tables)
            tables.clear()
            yield from _partial_sums(name, summed, parts)
            if name == "counts":
                yield from _partial_sums("nouns", noun_totals(summed), parts)


def _partial_sums(name: str, table: pa.Table, parts: int) -> Iterator[tuple[int, bytes]]:
    """A partial sum for every part, even an empty one, so that every part gets written."""
    words = coded(table[TABLES[name].word])
    part_of_word = np.array([part_of(word, parts) for word in words.names.to_pylist()], np.uint16)
    for part, rows in enumerate(rows_by_bucket(part_of_word.take(words.codes), parts)):
        sink = pa.BufferOutputStream()
        options = pa.ipc.IpcWriteOptions(compression="lz4", use_threads=False)
        with pa.ipc.new_stream(sink, table.schema, options=options) as stream:
            stream.write_table(without_unused_names(table.take(rows)))
        yield part, pickle.dumps((name, sink.getvalue().to_pybytes()))


class _RunningSum:
    def __init__(self, add_up: Adder) -> None:
        self._add_up = add_up
        self._tables: list[pa.Table] = []
        self._room = BYTES_AT_ONCE

    def add(self, table: pa.Table) -> None:
        self._tables.append(table)
        self._room -= table.nbytes
        if self._room < 0:
            self._room = max(BYTES_AT_ONCE, self.total().nbytes)

    def total(self) -> pa.Table:
        self._tables = [self._add_up(self._tables)]
        return self._tables[0]


def _receive(totals: Totals, messages: Iterable[tuple[int, bytes]]) -> None:
    sums: dict[int, dict[str, _RunningSum]] = defaultdict(
        lambda: {name: _RunningSum(add_up) for name, add_up in ADDERS.items()}
    )
    for part, message in messages:
        name, stream = pickle.loads(message)
        sums[part][name].add(pa.ipc.open_stream(stream).read_all())
    for part, tables in sums.items():
        counts, examples = without_cancelled(tables["counts"].total(), tables["examples"].total())
        totals.write_part("counts", part, counts)
        totals.write_part("adjectives", part, adjective_totals(counts))
        totals.write_part("nouns", part, tables["nouns"].total())
        totals.write_part("examples", part, examples_worth_keeping(examples, counts))
