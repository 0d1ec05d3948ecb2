"""The whole analysis, as the tables, arrays and facts of a snapshot."""

from collections.abc import Sequence

import numpy as np

from adjspark.analysis.choice import choose
from adjspark.analysis.describing import describe
from adjspark.analysis.groups import groups_table
from adjspark.analysis.judgements import judgements_of
from adjspark.analysis.methods import blend_groups, check_method, published_groups
from adjspark.clustering.restarts import Runner
from adjspark.settings import Settings
from adjspark.similarity.cores import one_blas_thread
from adjspark.store.snapshots import Results
from adjspark.store.totals import Totals


def analyse(totals: Totals, settings: Settings, words: Sequence[str] | None, run: Runner) -> Results:
    """`words` are those of `--adjectives`, and `run` runs a search's restarts."""
    check_method(settings)
    adjectives, missing = choose(totals, settings, words)
    is_blend = settings.method == "blend"
    with one_blas_thread():
        judgements = judgements_of(totals, settings.without if is_blend else (), settings.weights)
        portraits = judgements.portraits(adjectives)
        odds = judgements.same_property(portraits)
        if is_blend:
            grouping = blend_groups(judgements, portraits, odds, settings, run)
        else:
            grouping = published_groups(totals, adjectives, settings, run)
        groups = describe(judgements, portraits, odds, grouping.groups)
    facts = {
        "adjectives_grouped": len(adjectives),
        "groups": len(groups),
        "scales": sum(group.is_scale for group in groups),
        "missing": missing,
    }
    results = Results(tables={"groups": groups_table(groups)}, facts=facts)
    judgements.store_in(results)
    if grouping.search is not None:
        results.facts["objectives"] = grouping.search.objectives.tolist()
        results.arrays["partitions"] = grouping.search.partitions.astype(np.int32)  # adjectives alphabetical
    return results
