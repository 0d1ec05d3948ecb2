"""The whole analysis, as the tables, arrays and facts of a snapshot."""

from collections.abc import Sequence

import numpy as np

from adjspark.clustering.restarts import Runner
from adjspark.model.judgements import judgements_of
from adjspark.results.describing import describe
from adjspark.results.groups import groups_table
from adjspark.results.methods import METHODS, Modelled, Task
from adjspark.results.selection import choose
from adjspark.settings import Settings
from adjspark.store.snapshots import SnapshotContents
from adjspark.store.totals import Totals
from adjspark.threads import one_blas_thread


def analyse(totals: Totals, settings: Settings, words: Sequence[str] | None, run: Runner) -> SnapshotContents:
    """`words` are those of `--adjectives`, and `run` runs a search's restarts."""
    method = METHODS[settings.method]
    adjectives, missing = choose(totals, settings, words)
    with one_blas_thread():
        judgements = judgements_of(totals, settings.without if method.uses_model else (), settings.weights)
        modelled = Modelled.of(judgements, adjectives)
        grouping = method.group(Task(totals, adjectives, settings, run, modelled))
        groups = describe(*modelled, grouping.groups)
    facts = {
        "adjectives_grouped": len(adjectives),
        "groups": len(groups),
        "scales": sum(group.is_scale for group in groups),
        "missing": missing,
    }
    contents = SnapshotContents(tables={"groups": groups_table(groups)}, facts=facts)
    judgements.store_in(contents)
    if grouping.search is not None:
        contents.facts["objectives"] = grouping.search.objectives.tolist()
        contents.arrays["partitions"] = grouping.search.partitions.astype(np.int32)  # adjectives alphabetical
    return contents
