"""Parsing the shards that the run folder does not have yet, one task each."""

import uuid
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

import pyarrow as pa

from adjspark.corpus.log import DOCUMENTS, ReadLog
from adjspark.corpus.reading import read_documents
from adjspark.corpus.shards import Shard
from adjspark.document import Document
from adjspark.errors import AdjsparkError
from adjspark.pipeline.identity import counting_identity, digest
from adjspark.pipeline.progress import Progress
from adjspark.settings import Settings
from adjspark.spark.engine import Engine
from adjspark.spark.frames import document_rows, documents_in
from adjspark.store.folder import RunFolder
from adjspark.store.paths import StorageError
from adjspark.store.shards import ShardRecord

if TYPE_CHECKING:
    from adjspark.spark import DataFrame

FAILURES_NAMED = 5


class Assignment(NamedTuple):
    key: str
    shard: Shard
    limit: int | None  # documents, for the shard in which a trial ends


def assign(shards: Sequence[Shard], settings: Settings) -> list[Assignment]:
    identity = counting_identity(settings)
    return [
        Assignment(digest(identity, shard.identity, limit), shard, limit)
        for shard, limit in _within_limit(shards, settings)
    ]


def count_shards(
    assignments: Sequence[Assignment],
    folder: RunFolder,
    settings: Settings,
    engine: Engine,
    progress: Progress,
) -> None:
    """A shard that cannot be read fails the run only at the end, so every other shard is done and kept."""
    keys = {assignment.key for assignment in assignments}
    largest_first = sorted(assignments, key=lambda assignment: -assignment.shard.size)
    title = f"Parsing {len(keys):,} shard{'s' * (len(keys) != 1)}"
    with progress.stage(title, lambda: f"{len(keys & folder.shards.keys()):,} done"):
        outcomes = engine.map(_Counter.of(folder, settings).count_shard, largest_first)
    if failures := sorted(filter(None, outcomes)):
        unnamed = len(failures) - FAILURES_NAMED
        more = [f"{unnamed:,} more shards failed."] if unnamed > 0 else []
        raise AdjsparkError("\n".join([*failures[:FAILURES_NAMED], *more]))


def count_frame(
    frame: "DataFrame", folder: RunFolder, settings: Settings, engine: Engine, progress: Progress
) -> list[str]:
    """Returns the keys of its partitions. A DataFrame has no identity, so they are new each time."""
    rows = document_rows(frame, replace(settings.reading, limit=settings.limit))
    with progress.stage("Parsing the DataFrame"):
        return engine.map_rows(_Counter.of(folder, settings).count_rows, rows)


def _within_limit(shards: Sequence[Shard], settings: Settings) -> Iterator[tuple[Shard, int | None]]:
    """The shards that hold the first `limit` documents. Those read whole are reused by a later full run."""
    if settings.limit is None:
        yield from ((shard, None) for shard in shards)
        return
    wanted = settings.limit
    for shard in shards:
        found = sum(1 for _ in read_documents(shard, replace(settings.reading, limit=wanted), ReadLog()))
        if found == wanted:
            yield shard, wanted
            return
        yield shard, None
        wanted -= found


@dataclass(frozen=True)
class _Counter:
    """The executors' side."""

    folder: RunFolder
    settings: Settings
    identity: str

    @classmethod
    def of(cls, folder: RunFolder, settings: Settings) -> "_Counter":
        return cls(folder, replace(settings, master=None, spark=()), counting_identity(settings))

    def count_shard(self, assignment: Assignment) -> str | None:
        """Returns why the shard could not be read, if it could not."""
        self._check_worker()
        log = ReadLog()
        options = replace(self.settings.reading, limit=assignment.limit)
        try:
            self._count(assignment.key, read_documents(assignment.shard, options, log), log)
        except StorageError:
            raise
        except AdjsparkError as error:
            return str(error)
        return None

    def count_rows(self, batches: Iterator[pa.RecordBatch]) -> str:
        self._check_worker()
        # A retried task may be given other rows, so each attempt writes under a key of its own.
        key, log = uuid.uuid4().hex, ReadLog()
        options = replace(self.settings.reading, limit=self.settings.limit)
        self._count(key, documents_in(batches, options, log), log)
        return key

    def _count(self, key: str, documents: Iterable[Document], log: ReadLog) -> None:
        from adjspark.extraction.counting import extract

        shards = self.folder.shards
        statistics, size = shards.write_tallies(key, extract(documents, self.settings.extraction))
        skipped = dict(log.counts)
        read = {DOCUMENTS: skipped.pop(DOCUMENTS, 0), **statistics}
        shards.finish(key, ShardRecord(read, skipped, log.problems, size))

    def _check_worker(self) -> None:
        try:
            self.settings.extraction.check()
        except AdjsparkError as error:
            raise AdjsparkError(f"On a worker: {error}") from None
        if counting_identity(self.settings) != self.identity:
            raise AdjsparkError(
                "A worker's adjspark or spaCy model differs from the driver's. "
                "Install the same everywhere, or pack the environment again."
            )
        self.folder.check_shared()
