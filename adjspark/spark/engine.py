"""The three shapes of Spark job that the product needs. Rows carry whole pieces of work, never words."""

import pickle
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Any, TypeVar

import adjspark
from adjspark.errors import AdjsparkError
from adjspark.spark import failures, tasks
from adjspark.spark.interrupts import interrupt_kept
from adjspark.spark.session import Session, is_submitted, local_cores

if TYPE_CHECKING:
    from pyspark.sql import DataFrame, SparkSession

Item = TypeVar("Item")
Answer = TypeVar("Answer")

ASSUMED_CLUSTER_CORES = 32


class Engine:
    """Starts no JVM until it has a job to run, or is told to get ready for one."""

    def __init__(
        self,
        master: str | None = None,
        properties: Mapping[str, str] | None = None,
        spark: "SparkSession | None" = None,
    ) -> None:
        self._session = Session(master, properties or {}, spark)
        self._keep_log = False
        # pyspark says this of pandas 3 at every job, and ours never give it pandas data.
        warnings.filterwarnings("ignore", "PySpark does not yet fully support pandas", FutureWarning)

    def __enter__(self) -> "Engine":
        if is_submitted():  # YARN fails a driver that makes no SparkContext within 100 seconds
            self.get_ready()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._session.stop(keep_log=self._keep_log)

    def get_ready(self) -> None:
        with self._explained():
            self._session.start()

    @property
    def cores(self) -> int:
        """How many tasks to cut divisible work into. No result depends on it."""
        with self._explained():
            conf = self._session.get().conf
            try:
                stated = local_cores(conf.get("spark.master", "")) or conf.get(
                    "spark.default.parallelism", None
                )
            except Exception:  # serverless platforms refuse to say
                stated = None
        return int(stated or ASSUMED_CLUSTER_CORES)

    def map(self, function: Callable[[Item], Answer], items: Sequence[Item]) -> list[Answer]:
        """One task per item. Answers come in the order of the items."""
        with self._explained():
            work = partial(tasks.answer_items, function, _pickled(items))
            return [answer for _, answer in sorted(_answers(self._one_task_each(items), work))]

    def map_rows(self, function: Callable[[tasks.Batches], Answer], frame: "DataFrame") -> list[Answer]:
        """One answer per partition of the frame, from the one attempt at it that Spark accepted."""
        with self._explained():
            return _answers(frame, partial(tasks.answer_rows, function))

    def shuffle(
        self,
        send: Callable[[Item], tasks.Messages],
        items: Sequence[Item],
        receive: Callable[[tasks.Messages], Answer],
        buckets: int,
        relay: Callable[[tasks.Messages], tasks.Messages] | None = None,
    ) -> list[Answer]:
        """A task per item sends messages to numbered buckets. One `receive` gets all of a bucket's.

        With a `relay`, that gets them instead, and what it sends on is shuffled again.
        """
        with self._explained():
            work = partial(tasks.send_messages, send, _pickled(items), addresses(buckets))
            messages = self._one_task_each(items).mapInArrow(_guarded(work), tasks.MESSAGES)
            if relay:
                work = partial(tasks.relay_messages, relay, addresses(buckets))
                messages = messages.repartition(buckets, "address").mapInArrow(_guarded(work), tasks.MESSAGES)
            return _answers(
                messages.repartition(buckets, "address"), partial(tasks.receive_messages, receive)
            )

    def _one_task_each(self, items: Sequence[Any]) -> "DataFrame":
        return self._session.get().range(0, len(items), 1, len(items))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            with interrupt_kept():
                yield
        except AdjsparkError:
            raise
        except Exception as error:
            known = failures.recognised(error, self._session.log)
            self._keep_log = known is None
            raise known or failures.unrecognised(error, self._session.log) from error


def addresses(buckets: int) -> list[int]:
    """For each bucket, a number that Spark's hash partitioning sends to a task of its own.

    Bucket numbers themselves would collide, and leave some tasks idle and others short of memory.
    """
    found: dict[int, int] = {}
    candidates = count()
    while len(found) < buckets:
        address = next(candidates)
        found.setdefault(_spark_hash(address) % buckets, address)
    return [found[bucket] for bucket in range(buckets)]


def _spark_hash(value: int) -> int:
    """SQL's `hash` of an int: MurmurHash3 with the seed 42."""

    def rotated(word: int, bits: int) -> int:
        word %= 2**32
        return (word << bits | word >> 32 - bits) % 2**32

    state = rotated(42 ^ rotated(value * 0xCC9E2D51, 15) * 0x1B873593, 13)
    state = (state * 5 + 0xE6546B64) % 2**32 ^ 4
    for shift, factor in ((16, 0x85EBCA6B), (13, 0xC2B2AE35), (16, 1)):
        state = (state ^ state >> shift) * factor % 2**32
    return state - 2**32 if state >= 2**31 else state


def _pickled(items: Sequence[Any]) -> list[bytes]:
    """Every task receives the whole list, and should pay to unpack only its own item."""
    return [pickle.dumps(item) for item in items]


def _guarded(work: Callable[[tasks.Batches], tasks.Batches]) -> Any:
    version = adjspark.__version__
    return lambda batches: tasks.guarded(work, version, batches)


def _answers(frame: "DataFrame", work: Callable[[tasks.Batches], tasks.Batches]) -> list[Any]:
    return [pickle.loads(row.answer) for row in frame.mapInArrow(_guarded(work), tasks.ANSWERS).collect()]
