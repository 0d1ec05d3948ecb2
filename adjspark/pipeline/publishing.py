"""From totals to a whole snapshot, which nobody sees until it is made the latest."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import Any

import adjspark
from adjspark.clustering.restarts import Descent, Search, in_process
from adjspark.corpus.scale_list import Corrections
from adjspark.pipeline.group_ids import REMEMBERED, keep_ids
from adjspark.pipeline.progress import Progress
from adjspark.report.page import write_report
from adjspark.results.analysis import analyse
from adjspark.results.record import Results
from adjspark.settings import GROUPING, Settings
from adjspark.spark.engine import Engine
from adjspark.store.folder import ClaimedFolder, RunFolder
from adjspark.store.snapshots import Snapshot
from adjspark.store.staging import Staged, staged
from adjspark.store.totals import Totals


def publish(
    claimed: ClaimedFolder,
    totals: Totals,
    description: dict[str, Any],
    settings: Settings,
    words: Sequence[str] | None,
    corrections: Corrections | None,
    engine: Engine,
    progress: Progress,
) -> Snapshot:
    folder = claimed.folder
    with progress.stage("Grouping"):
        totals = totals.in_memory()
        contents = analyse(totals, settings, words, OnExecutors(engine, folder), corrections)

    keep_ids(contents, [folder.snapshot(number) for number in folder.snapshot_numbers()[-REMEMBERED:]])

    snapshot = claimed.next_snapshot(description["identity"])
    description = description | {
        "created": datetime.now(UTC).isoformat(timespec="seconds"),
        "version": adjspark.__version__,
        "totals": totals.identity,
        "settings": totals.settings | settings.for_stage(GROUPING),
    }
    snapshot.write(contents, description)

    with progress.stage("Writing the report"), ThreadPoolExecutor(1) as other:
        other.submit(engine.close)  # Spark's work is done, and stopping it is mostly waiting
        write_report(Results(folder, totals, snapshot))

    snapshot.finish()
    return snapshot


@dataclass(frozen=True)
class OnExecutors:
    """Runs a search's restarts across executors."""

    engine: Engine
    folder: RunFolder

    def __call__(self, search: Search, seed: int, numbers: Sequence[int]) -> list[Descent]:
        tasks = min(len(numbers), self.engine.cores)
        shares = [
            numbers[len(numbers) * task // tasks : len(numbers) * (task + 1) // tasks]
            for task in range(tasks)
        ]
        with staged(search, self.folder.staging) as handle:
            answers = self.engine.map(partial(_descend, self.folder, handle, seed), shares)
        return [descent for descents in answers for descent in descents]


def _descend(folder: RunFolder, search: Staged, seed: int, numbers: Sequence[int]) -> list[Descent]:
    folder.check_shared()
    return in_process(search.load(), seed, numbers)
