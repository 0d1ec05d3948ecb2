"""The executors' side of counting."""

import uuid
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import pyarrow as pa

from adjspark.corpus.field_values import TooManyValues
from adjspark.corpus.log import DOCUMENTS, ReadLog
from adjspark.corpus.reading import read_documents
from adjspark.corpus.shards import Shard
from adjspark.counts.schemas import Tally
from adjspark.document import Document
from adjspark.errors import AdjsparkError
from adjspark.pipeline.deductions import write_deduction
from adjspark.pipeline.identity import counting_identity
from adjspark.settings import Settings
from adjspark.spark.frames import documents_in
from adjspark.store.folder import RunFolder
from adjspark.store.mentions import writing_mentions
from adjspark.store.paths import StorageError
from adjspark.store.shards import OF_MENTIONS, ShardRecord
from adjspark.store.staging import staged_rows, staging_rows


class Assignment(NamedTuple):
    key: str
    shard: Shard | None  # None for a partition of a DataFrame, whose rows are staged under its key
    limit: int | None  # documents, for the shard in which a trial ends


class Deduction(NamedTuple):
    key: str
    of: Assignment
    earlier: str | None  # the key of that shard's last deduction


@dataclass(frozen=True)
class Worker:
    folder: RunFolder
    settings: Settings
    identity: str

    @classmethod
    def of(cls, folder: RunFolder, settings: Settings) -> "Worker":
        return cls(folder, replace(settings, master=None, spark=()), counting_identity(settings))

    def count_shards(self, work: Sequence[Assignment | Deduction]) -> list[str]:
        """Returns why any could not be read."""
        self.check_setup()
        failures = []
        for each in work:
            try:
                if isinstance(each, Deduction):
                    recount = partial(self._recount, each.of)
                    write_deduction(each.key, each.of.key, each.earlier, self.folder.shards, recount)
                else:
                    log = ReadLog()
                    self._count(each.key, self._documents(each, log), log)
            except (StorageError, TooManyValues):
                raise
            except AdjsparkError as error:
                failures.append(str(error))
        return failures

    def count_rows(self, batches: Iterator[pa.RecordBatch]) -> Assignment:
        self.check_setup()
        # A retried task may be given other rows, so each attempt writes under a key of its own.
        key, log, limit = uuid.uuid4().hex, ReadLog(), self.settings.limit
        with ExitStack() as staging:
            if not self.settings.keep_repeats:  # a deduction needs these very rows again
                batches = staging.enter_context(staging_rows(batches, self.folder.staging / key))
            self._count(key, documents_in(batches, replace(self.settings.reading, limit=limit), log), log)
        return Assignment(key, None, limit)

    def _documents(self, assignment: Assignment, log: ReadLog) -> Iterator[Document]:
        options = replace(self.settings.reading, limit=assignment.limit)
        if assignment.shard is None:
            return documents_in(staged_rows(self.folder.staging / assignment.key), options, log)
        return read_documents(assignment.shard, options, log)

    def _count(self, key: str, documents: Iterable[Document], log: ReadLog) -> None:
        from adjspark.extraction.copies import FirstCopies
        from adjspark.extraction.counting import extract
        from adjspark.extraction.mention_rows import MentionRows

        shards, options = self.folder.shards, self.settings.extraction
        tables = list(OF_MENTIONS)
        with writing_mentions(shards, key, self.settings.reading.by) as (write_mentions, write_passages):
            mentions = MentionRows(write_mentions, write_passages if options.examples else None)
            tallies = partial(extract, documents, options, record=mentions.add)
            if self.settings.keep_repeats:
                statistics, size = shards.write_tallies(key, tallies())
            else:
                tables.append("paragraphs")
                with shards.writing(key, "paragraphs") as write:
                    first_copies = FirstCopies(write)
                    statistics, size = shards.write_tallies(key, tallies(first_copies))
                statistics.update(first_copies.statistics)
            mentions.flush()
        skipped = dict(log.counts)
        read = {DOCUMENTS: skipped.pop(DOCUMENTS, 0), **statistics}
        shards.finish(key, ShardRecord(read, skipped, log.problems, size), *tables)

    def _recount(self, assignment: Assignment, paragraphs: pa.Table) -> Iterator[Tally]:
        from adjspark.extraction.copies import ChosenCopies
        from adjspark.extraction.counting import extract

        chosen = ChosenCopies(paragraphs)
        documents = chosen.among(self._documents(assignment, ReadLog()))
        yield from extract(documents, replace(self.settings.extraction, examples=False), chosen)
        if not chosen.are_all_found:
            name = assignment.shard.name if assignment.shard else "The DataFrame"
            raise AdjsparkError(
                f"{name} has changed since it was counted, although its size and date have not. "
                "Give it a new date, as `touch` does, and run again."
            )

    def check_setup(self) -> None:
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
