"""The whole analysis, as the tables, arrays and facts of a snapshot."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from adjspark.analysis.choice import choose
from adjspark.analysis.methods import find_groups
from adjspark.clustering.restarts import Runner
from adjspark.settings import Settings
from adjspark.store.snapshots import Results
from adjspark.store.totals import Totals


def analyse(totals: Totals, settings: Settings, words: Sequence[str] | None, run: Runner) -> Results:
    """`words` are those of `--adjectives`, and `run` runs a search's restarts."""
    adjectives, missing = choose(totals, settings, words)
    grouping = find_groups(totals, adjectives, settings, run)
    frequency = {row["adjective"]: row["frequency"] for row in totals.adjectives(adjectives).to_pylist()}
    groups = [
        sorted((adjectives[at] for at in group), key=lambda word: -frequency[word])
        for group in grouping.groups
    ]
    groups.sort(key=lambda group: (len(group) == 1, -frequency[group[0]], group))
    members = [
        {"group": number, "adjective": adjective, "frequency": frequency[adjective]}
        for number, group in enumerate(groups, start=1)
        for adjective in group
    ]
    results = Results(
        tables={"groups": pa.Table.from_pylist(members)},
        facts={"adjectives_grouped": len(adjectives), "groups": len(groups), "missing": missing},
    )
    if grouping.search is not None:
        results.facts["objectives"] = grouping.search.objectives.tolist()
        results.arrays["partitions"] = grouping.search.partitions.astype(np.int32)  # adjectives alphabetical
    return results
