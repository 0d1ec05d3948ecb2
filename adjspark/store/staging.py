"""Handing data to executors through the run folder: Spark Connect has no broadcast variables."""

import pickle
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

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

    with emptied_afterwards(staging):
        yield Staged(pickle.dumps(value, protocol=5, buffer_callback=stays_in_outline), places)


@contextmanager
def staging_rows(batches: Iterator[pa.RecordBatch], place: StoragePath) -> Iterator[Iterator[pa.RecordBatch]]:
    """The same batches, of which those that are read are also kept for `staged_rows`."""
    with ExitStack() as files:

        def copied() -> Iterator[pa.RecordBatch]:
            stream = None
            for batch in batches:
                if stream is None:
                    options = pa.ipc.IpcWriteOptions(compression="lz4", use_threads=False)
                    file = files.enter_context(place.writing())
                    stream = files.enter_context(pa.ipc.new_stream(file, batch.schema, options=options))
                stream.write_batch(batch)
                yield batch

        yield copied()


def staged_rows(place: StoragePath) -> Iterator[pa.RecordBatch]:
    with place.reading() as file:
        yield from pa.ipc.open_stream(file)


@contextmanager
def emptied_afterwards(staging: StoragePath) -> Iterator[None]:
    try:
        yield
    finally:
        with suppress(StorageError):  # Windows refuses while a worker has one mapped; `prune` removes it
            staging.remove()
