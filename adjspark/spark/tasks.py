"""What runs in a Python worker, around every task."""

import os
import pickle
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import pyarrow as pa

import adjspark
from adjspark.errors import AdjsparkError
from adjspark.spark.failures import in_transit

Batches = Iterator[pa.RecordBatch]
Messages = Iterable[tuple[int, bytes]]  # a bucket's number, and anything for it

ANSWERS = "answer binary"
MESSAGES = "address int, bucket int, message binary"
_THREAD_VARIABLES = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")


def guarded(work: Callable[[Batches], Batches], driver_version: str, batches: Batches) -> Batches:
    try:
        if adjspark.__version__ != driver_version:
            raise AdjsparkError(
                f"A worker has adjspark {adjspark.__version__}, and the driver {driver_version}. "
                "Install one version everywhere, or pack the environment again."
            )
        with _one_thread_per_core():
            yield from work(batches)
    except AdjsparkError as error:
        raise in_transit(error) from None


def answer_items(function: Callable[[Any], Any], items: list[bytes], batches: Batches) -> Batches:
    for number in _numbers(batches):
        yield _answer((number, function(pickle.loads(items[number]))))


def answer_rows(function: Callable[[Batches], Any], batches: Batches) -> Batches:
    yield _answer(function(batches))


def send_messages(
    send: Callable[[Any], Messages], items: list[bytes], addresses: list[int], batches: Batches
) -> Batches:
    for number in _numbers(batches):
        yield from _addressed(send(pickle.loads(items[number])), addresses)


def relay_messages(relay: Callable[[Messages], Messages], addresses: list[int], batches: Batches) -> Batches:
    return _addressed(relay(_messages(batches)), addresses)


def receive_messages(receive: Callable[[Messages], Any], batches: Batches) -> Batches:
    yield _answer(receive(_messages(batches)))


def _addressed(messages: Messages, addresses: list[int]) -> Batches:
    for bucket, message in messages:
        numbers = [pa.array([value], pa.int32()) for value in (addresses[bucket], bucket)]
        yield pa.record_batch([*numbers, pa.array([message], pa.binary())], ["address", "bucket", "message"])


def _messages(batches: Batches) -> Messages:
    for batch in batches:
        for bucket, message in zip(batch["bucket"], batch["message"], strict=True):
            yield bucket.as_py(), message.as_py()


def _numbers(batches: Batches) -> list[int]:
    return [number for batch in batches for number in batch["id"].to_pylist()]


def _answer(value: Any) -> pa.RecordBatch:
    return pa.record_batch([pa.array([pickle.dumps(value)], pa.binary())], ["answer"])


@contextmanager
def _one_thread_per_core() -> Iterator[None]:
    from pyspark import TaskContext
    from threadpoolctl import threadpool_limits

    context = TaskContext.get()
    cores = max(1, int(context.cpus())) if context else 1
    os.environ.update(dict.fromkeys(_THREAD_VARIABLES, str(cores)))  # for libraries not yet loaded
    earlier = pa.cpu_count()
    pa.set_cpu_count(cores)
    try:
        with threadpool_limits(cores):
            yield
    finally:
        pa.set_cpu_count(earlier)
