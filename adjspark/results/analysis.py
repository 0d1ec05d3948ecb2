"""The whole analysis, as the tables, arrays and facts of a snapshot."""

from collections.abc import Sequence

import numpy as np

from adjspark.clustering.restarts import Runner
from adjspark.corpus.scale_list import Corrections, words_of
from adjspark.model.scale_model import ScaleModel
from adjspark.model.storage import store_model
from adjspark.model.weights import load_weights
from adjspark.results.correcting import Draft, corrected, in_counted_forms
from adjspark.results.groups import groups_tables
from adjspark.results.methods import METHODS, Task
from adjspark.results.other_senses import rare_senses
from adjspark.results.selection import choose
from adjspark.settings import Settings
from adjspark.store.snapshots import SnapshotContents
from adjspark.store.totals import Totals
from adjspark.threads import one_blas_thread


def analyse(
    totals: Totals,
    settings: Settings,
    words: Sequence[str] | None,
    run: Runner,
    corrections: Corrections | None = None,
) -> SnapshotContents:
    """`words` are those of `--adjectives`, and `run` runs a search's restarts."""
    method = METHODS[settings.method]
    adjectives, missing = choose(totals, settings, words)
    counted, lacking = in_counted_forms(corrections or Corrections({}, {}), totals)
    adjectives = sorted(set(adjectives).union(*map(words_of, counted.scales.values())))
    with one_blas_thread():
        model = ScaleModel.fit(
            totals, load_weights(settings.weights), settings.without if method.uses_model else ()
        )
        grouping = method.group(Task(totals, adjectives, settings, run, lambda: model))
        draft = Draft(model, model.transform(adjectives), grouping.groups, method.uses_model)
        draft, unmatched = corrected(draft, counted)
        groups, rare = draft.groups, rare_senses(model, draft.words, draft.others, draft.groups)
    facts = {
        "adjectives_grouped": len(adjectives),
        "groups": len(groups),
        "scales": sum(group.is_scale for group in groups),
        "missing": list(dict.fromkeys(missing + lacking)),
    }
    if corrections:
        facts |= {"corrections": counted._asdict(), "unmatched_names": unmatched}
    contents = SnapshotContents(
        tables=groups_tables(sorted(groups, key=lambda group: group.id), rare), facts=facts
    )
    store_model(model, contents)
    if grouping.search is not None:
        contents.facts["objectives"] = grouping.search.objectives.tolist()
        contents.arrays["partitions"] = grouping.search.partitions.astype(np.int32)  # adjectives alphabetical
        for place in draft.given:  # no restart can part a user's scale
            contents.arrays["partitions"][:, draft.partition[place]] = len(adjectives) + place
    return contents
