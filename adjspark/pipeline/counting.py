"""Parsing the shards that the run folder does not have yet, one task each, and then their repeats."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import TYPE_CHECKING

from adjspark.corpus.field_values import DistinctValues
from adjspark.corpus.log import ReadLog
from adjspark.corpus.reading import read_documents
from adjspark.corpus.shards import Shard
from adjspark.counts.schemas import BY
from adjspark.errors import AdjsparkError
from adjspark.pipeline.identity import counting_identity, digest
from adjspark.pipeline.progress import Progress
from adjspark.pipeline.repeats import find_repeats
from adjspark.pipeline.workers import Assignment, Deduction, Worker
from adjspark.settings import Settings
from adjspark.spark.engine import Engine
from adjspark.spark.frames import document_rows
from adjspark.store.folder import RunFolder
from adjspark.store.mentions import MentionTable
from adjspark.store.shards import deductions_among

if TYPE_CHECKING:
    from adjspark.spark import DataFrame

FAILURES_NAMED = 5
DEDUCTIONS_PER_TASK = 8  # most take little longer than it takes Spark to start a task


def assign(shards: Sequence[Shard], settings: Settings) -> list[Assignment]:
    identity = counting_identity(settings)
    return [
        Assignment(digest(identity, shard.identity, limit), shard, limit)
        for shard, limit in within_limit(shards, settings)
    ]


@dataclass(frozen=True)
class Counting:
    folder: RunFolder
    settings: Settings
    engine: Engine
    progress: Progress

    def count_shards(self, assignments: Sequence[Assignment]) -> None:
        largest_first = sorted(assignments, key=lambda each: -each.shard.size if each.shard else 0)
        self._do("Parsing", largest_first, per_task=1)

    def count_frame(self, frame: "DataFrame") -> list[Assignment]:
        """Returns its partitions. A DataFrame has no identity, so their keys are new each time."""
        rows = document_rows(frame, replace(self.settings.reading, limit=self.settings.limit))
        with self.progress.stage("Parsing the DataFrame"):
            return self.engine.map_rows(Worker.of(self.folder, self.settings).count_rows, rows)

    def check_values(self, assignments: Sequence[Assignment]) -> None:
        """Shards that are each within the limit on a field's values may be over it together."""
        table = MentionTable(self.folder.shards, [each.key for each in assignments], self.settings.reading.by)
        for seen in map(DistinctValues, table.fields):
            for block in table.scan([BY + seen.field]):
                for cell in block[0].dictionary.to_pylist():
                    seen.add(cell)

    def deduct_repeats(self, assignments: Sequence[Assignment], paragraphs: int) -> list[str]:
        """Returns the keys of these shards, and then of their deductions."""
        by_key, shards = {assignment.key: assignment for assignment in assignments}, self.folder.shards
        keys, latest = list(by_key), self.folder.latest_shard_keys()
        if not paragraphs:
            return keys
        earlier = deductions_among(shards.whole(list(deductions_among(latest).values())))
        with self.progress.stage("Finding repeats"):
            needed = find_repeats(keys, paragraphs, set(earlier.values()), shards, self.engine)
        if missing := deductions_among(sorted(set(needed) - shards.whole(needed))):
            work = [Deduction(key, by_key[shard], earlier.get(shard)) for shard, key in missing.items()]
            self._do("Taking repeats off", work, per_task=DEDUCTIONS_PER_TASK)
        return keys + needed

    def _do(self, verb: str, work: Sequence[Assignment | Deduction], *, per_task: int) -> None:
        """A shard that cannot be read fails the run only at the end, so every other is done and kept."""
        keys = {each.key for each in work}
        title = f"{verb} {len(keys):,} shard{'s' * (len(keys) != 1)}"
        with self.progress.stage(title, lambda: f"{len(keys & self.folder.shards.keys()):,} done"):
            cores = self.engine.cores
            tasks = min(len(work), cores * math.ceil(len(work) / per_task / cores))
            shares = [work[first::tasks] for first in range(tasks)]
            outcomes = self.engine.map(Worker.of(self.folder, self.settings).count_shards, shares)
        if failures := list(chain.from_iterable(outcomes)):
            raise AdjsparkError(failure_message(failures))


def failure_message(failures: list[str]) -> str:
    unnamed = len(failures) - FAILURES_NAMED
    more = [f"{unnamed:,} more shards failed."] if unnamed > 0 else []
    return "\n".join([*sorted(failures)[:FAILURES_NAMED], *more])


def within_limit(shards: Sequence[Shard], settings: Settings) -> Iterator[tuple[Shard, int | None]]:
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
