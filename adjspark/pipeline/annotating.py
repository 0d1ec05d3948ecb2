"""`annotate` as a Spark job: each task reads one shard and writes one Parquet file."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import pyarrow.parquet as pq

from adjspark.corpus.listing import list_shards
from adjspark.corpus.log import DOCUMENTS, ReadLog
from adjspark.corpus.reading import check_readable, read_documents
from adjspark.corpus.shards import Shard
from adjspark.document import Document
from adjspark.errors import AdjsparkError
from adjspark.pipeline.counting import failure_message, within_limit
from adjspark.pipeline.jobs import Job, sources_of
from adjspark.pipeline.statistics import reading_statistics
from adjspark.pipeline.workers import Worker
from adjspark.results.record import Results
from adjspark.store.annotations import AnnotationFolder, ShardsFailed
from adjspark.store.paths import StorageError, StoragePath
from adjspark.store.shards import ShardRecord
from adjspark.store.snapshots import Snapshot

CHUNK_CHARACTERS = 16_000_000  # senses are chosen once for each distinct use in a chunk


def annotate(job: Job, results: Results, inputs: list[str], output: str) -> dict[str, Any]:
    """Returns the summary."""
    settings, folder = job.settings, AnnotationFolder(StoragePath.at(output))
    snapshot = results.check_grouped()
    settings.extraction.check()
    listing = list_shards(inputs, settings.reading, run_folder=output)
    folder.check_replaceable(results.folder, listing.shards)
    check_readable(listing.shards, settings.reading)
    work = sorted(enumerate(within_limit(listing.shards, settings)), key=lambda each: -each[1][0].size)
    annotator = Annotator(Worker.of(results.folder, settings), snapshot, folder)
    with job.engine() as engine, folder.replacing():
        with job.progress.stage("Annotating"):
            outcomes = engine.map(annotator.write_part, work)
        if failures := [outcome for outcome in outcomes if isinstance(outcome, str)]:
            raise ShardsFailed(failure_message(failures))
        try:
            statistics = reading_statistics([each for each in outcomes if isinstance(each, ShardRecord)])
        except AdjsparkError as error:
            raise ShardsFailed(str(error)) from None
    made = {"output": str(folder.place), "run": str(results.folder.place), "snapshot": snapshot.number}
    return {"status": "written", **made, **statistics, **sources_of(inputs, listing)}


@dataclass(frozen=True)
class Annotator:
    worker: Worker
    snapshot: Snapshot
    output: AnnotationFolder

    def write_part(self, task: tuple[int, tuple[Shard, int | None]]) -> ShardRecord | str:
        """Returns what was read, or why it could not be."""
        from adjspark.query.annotation import SCHEMA, annotated

        self.worker.check_setup()
        self.output.check_shared()
        (number, (shard, limit)), log, mentions = task, ReadLog(), 0
        options = replace(self.worker.settings.reading, limit=limit)
        try:
            with self.output.part(number).writing() as file, pq.ParquetWriter(file, SCHEMA) as writer:
                for chunk in _chunks(read_documents(shard, options, log)):
                    table = annotated(_results(self), chunk, self.worker.settings.extraction)
                    writer.write_table(table)
                    mentions += table.num_rows
        except StorageError:
            raise
        except AdjsparkError as error:
            return str(error)
        skipped = dict(log.counts)
        return ShardRecord(
            {DOCUMENTS: skipped.pop(DOCUMENTS, 0), "mentions": mentions}, skipped, log.problems, 0
        )


@lru_cache(1)
def _results(annotator: Annotator) -> Results:
    """A worker reads the groups once for each job, not for each shard."""
    return Results.of(annotator.worker.folder, annotator.snapshot)


def _chunks(documents: Iterable[Document]) -> Iterator[Sequence[Document]]:
    chunk, size = [], 0
    for document in documents:
        chunk.append(document)
        size += len(document.text) + len(document.id)
        if size > CHUNK_CHARACTERS:
            yield chunk
            chunk, size = [], 0
    yield chunk
