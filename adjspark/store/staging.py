"""Handing large arrays to executors through the run folder: Spark Connect has no broadcast variables."""

import pickle
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

import numpy as np

from adjspark.store.paths import StorageError, StoragePath

SMALLEST_STAGED = 2**18  # bytes; anything less travels with the task


class Staged(NamedTuple):
    outline: bytes  # a pickle, which travels with the task and is never stored
    buffers: list[StoragePath]  # the bare bytes of its arrays

    def load(self) -> Any:
        # Tasks on one machine share the pages of a mapped file.
        buffers = [
            np.memmap(place.url, mode="c") if place.is_local else bytearray(place.read_bytes())
            for place in self.buffers
        ]
        return pickle.loads(self.outline, buffers=buffers)


@contextmanager
def staged(value: Any, staging: StoragePath) -> Iterator[Staged]:
    places: list[StoragePath] = []

    def stays_in_outline(buffer: pickle.PickleBuffer) -> bool:
        if buffer.raw().nbytes < SMALLEST_STAGED:
            return True
        places.append(staging / uuid.uuid4().hex)
        places[-1].write_bytes(buffer.raw())
        return False

    try:
        yield Staged(pickle.dumps(value, protocol=5, buffer_callback=stays_in_outline), places)
    finally:
        with suppress(StorageError):  # Windows refuses while a worker has one mapped; `prune` removes it
            staging.remove()
