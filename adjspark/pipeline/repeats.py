"""Finding each shard's repeats: the paragraphs' hashes are shuffled by fingerprint, and the repeats by shard.

Of a paragraph's copies, the one of the lowest variant counts, and among those the one of the lowest rank.
Copies alike in both differ at most in an id that names a place in a file, so the first of them is chosen.
"""

import hashlib
import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial

import numpy as np
import pyarrow as pa

from adjspark.counts.loads import loads, rows_by_bucket
from adjspark.counts.schemas import NO_FINGERPRINT, REPEATS
from adjspark.spark.engine import Engine
from adjspark.spark.tasks import Messages
from adjspark.store.shards import StoredShards, deduction_key

BYTES_AT_ONCE = 256 << 20
PARAGRAPHS_PER_BUCKET = 4_000_000  # one bucket takes the driver less time than starting a shuffle would
OPENING_COST = 10_000  # of a shard's file in an object store, in paragraphs
MOST_BUCKETS = 8192

# A copy is a row of these five. Its shard is a number: its place among the keys.
FINGERPRINT, VARIANT, RANK, SHARD, ROW = range(5)
NO_COPIES = np.empty((0, 5), np.int64)


def find_repeats(
    keys: Sequence[str], paragraphs: int, stored: Collection[str], shards: StoredShards, engine: Engine
) -> list[str]:
    """Returns the keys of the deductions that these shards need. Give them in the corpus's order.

    Each that is not among those `stored` is begun, with its table of repeats.
    """
    buckets = min(math.ceil((paragraphs + OPENING_COST * len(keys)) / PARAGRAPHS_PER_BUCKET), MOST_BUCKETS)
    send, relay = partial(_send, shards, buckets), partial(_relay, buckets)
    receive, numbered = partial(_receive, shards, keys, stored), list(enumerate(keys))
    if buckets == 1:
        return receive(relay(send(numbered)))
    shares = [numbered[first::buckets] for first in range(min(buckets, len(keys)))]
    return sorted(key for answer in engine.shuffle(send, shares, receive, buckets, relay) for key in answer)


def _send(shards: StoredShards, buckets: int, numbered: Sequence[tuple[int, str]]) -> Messages:
    for load in loads(_copies_in(shards, numbered), BYTES_AT_ONCE):
        yield from _messages(np.concatenate([NO_COPIES, *load]), FINGERPRINT, buckets)


def _copies_in(shards: StoredShards, numbered: Sequence[tuple[int, str]]) -> Iterator[np.ndarray]:
    for number, key in numbered:
        first = 0
        for table in shards.read(key, "paragraphs"):
            hashes = [table[name].to_numpy() for name in ("fingerprint", "variant", "rank")]
            rows = np.flatnonzero(hashes[FINGERPRINT] != NO_FINGERPRINT)
            yield np.stack([*(each[rows] for each in hashes), np.full(len(rows), number), first + rows], 1)
            first += table.num_rows


def _relay(buckets: int, messages: Messages) -> Messages:
    """Only one copy of each paragraph is held from load to load, however often it is repeated."""
    counted = NO_COPIES
    for load in loads(_unpacked(messages), BYTES_AT_ONCE):
        copies = np.concatenate([counted, *load])
        repeats = _repeats_among(copies)
        yield from _messages(copies[repeats], SHARD, buckets)
        counted = np.delete(copies, repeats, axis=0)


def _repeats_among(copies: np.ndarray) -> np.ndarray:
    order = np.argsort(copies[:, FINGERPRINT])
    pairs = np.flatnonzero(np.diff(copies[order, FINGERPRINT]) == 0)
    rivals = order[np.union1d(pairs, pairs + 1)]  # usually few, and sorting by all five columns is slow
    rivals = rivals[np.lexsort(copies[rivals].T[::-1])]
    return rivals[1:][np.diff(copies[rivals, FINGERPRINT]) == 0]


def _receive(
    shards: StoredShards, keys: Sequence[str], stored: Collection[str], messages: Messages
) -> list[str]:
    parts = (copies[:, [SHARD, ROW]] for copies in _unpacked(messages))
    numbers, rows = np.concatenate([NO_COPIES[:, :2], *parts]).T
    deductions = []
    for key, places in zip(keys, rows_by_bucket(numbers, len(keys)), strict=True):
        if len(places):
            repeats = np.sort(rows[places])
            deductions.append(deduction_key(key, hashlib.sha256(repeats.data).hexdigest()[:16]))
            if deductions[-1] not in stored:
                with shards.writing(deductions[-1], "repeats") as write:
                    write(pa.table([repeats], schema=REPEATS))
    return deductions


def _messages(copies: np.ndarray, column: int, buckets: int) -> Messages:
    for bucket, rows in enumerate(rows_by_bucket((copies[:, column] % buckets).astype(np.uint16), buckets)):
        if len(rows):
            yield bucket, copies[rows].tobytes()


def _unpacked(messages: Messages) -> Iterable[np.ndarray]:
    return (np.frombuffer(message, np.int64).reshape(-1, 5) for _, message in messages)
