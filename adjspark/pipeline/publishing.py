"""From totals to a committed snapshot."""

from collections.abc import Sequence
from datetime import UTC, datetime

import adjspark
from adjspark.analysis.results import analyse
from adjspark.explore.continuity import keep_ids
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
    identity: str,
    settings: Settings,
    words: Sequence[str] | None,
    engine: Engine,
    progress: Progress,
) -> Snapshot:
    folder = claimed.folder
    with progress.stage("Grouping"):
        results = analyse(totals, settings, words, OnExecutors(engine, folder))

    keep_ids(results, folder.latest_snapshot())

    snapshot = claimed.next_snapshot()
    description = {
        "identity": identity,
        "created": datetime.now(UTC).isoformat(timespec="seconds"),
        "version": adjspark.__version__,
        "totals": totals.identity,
        "settings": totals.settings | settings.for_stage(GROUPING),
        "statistics": totals.statistics | folder.latest().sources,
    }
    snapshot.write(results, description)

    with progress.stage("Writing the report"):
        Run(folder, snapshot).report()

    claimed.move_latest(snapshot=snapshot.number)
    return snapshot
