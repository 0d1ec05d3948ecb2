"""From totals to a whole snapshot, which nobody sees until it is made the latest."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

import adjspark
from adjspark.analysis.results import analyse
from adjspark.explore.continuity import REMEMBERED, keep_ids
from adjspark.pipeline.progress import Progress
from adjspark.pipeline.restarts import OnExecutors
from adjspark.run import Run
from adjspark.settings import GROUPING, Settings
from adjspark.spark.engine import Engine
from adjspark.store.folder import ClaimedFolder
from adjspark.store.snapshots import Snapshot
from adjspark.store.totals import Totals


def publish(
    claimed: ClaimedFolder,
    totals: Totals,
    sources: dict[str, Any],
    identity: str,
    settings: Settings,
    words: Sequence[str] | None,
    engine: Engine,
    progress: Progress,
) -> Snapshot:
    folder = claimed.folder
    with progress.stage("Grouping"):
        results = analyse(totals, settings, words, OnExecutors(engine, folder))

    keep_ids(results, [folder.snapshot(number) for number in folder.snapshot_numbers()[-REMEMBERED:]])

    snapshot = claimed.next_snapshot()
    description = {
        "identity": identity,
        "created": datetime.now(UTC).isoformat(timespec="seconds"),
        "version": adjspark.__version__,
        "totals": totals.identity,
        "settings": totals.settings | settings.for_stage(GROUPING),
        "statistics": totals.statistics | sources,
    }
    snapshot.write(results, description)

    with progress.stage("Writing the report"):
        Run(folder, snapshot).report()

    return snapshot
