"""An ordering by intensity against a gold one."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from adjspark.api.run import Run
from adjspark.corpus.spreadsheet import Row, read_table
from adjspark.errors import AdjsparkError
from adjspark.evaluation.ordering import ranks_of, score_orderings, score_scale
from adjspark.experiments.cells import WORD_COLUMN, FilePath, filled_rows, numbers, spelling
from adjspark.experiments.judges import MOST_WORDS
from adjspark.experiments.sources import run_from
from adjspark.papers.distances import check_size

Orderings = FilePath | Mapping[str, Sequence[Sequence[str]]]  # a table, or each scale's tiers, weakest first
Ranks = dict[str, dict[str, float]]  # by scale and word

_ANY_SCALE = ""  # a table with no scales ranks all of its words together


def evaluate_order(ordering: Run | Orderings, gold: Orderings) -> dict[str, Any]:
    """Score how a run, a table or a dict of tiers orders the words of each gold scale."""
    truth = _ranks(gold, required=["scale"])
    check_size(max(map(len, truth.values()), default=0), most=MOST_WORDS, method="A gold scale")
    if isinstance(ordering, Mapping) or (run := run_from(ordering)) is None:
        answer = _ranks(ordering, required=[])  # type: ignore[arg-type]
    else:
        known = {scale: [word for word in ranks if word in run] for scale, ranks in truth.items()}
        answer = _ranks({scale: run.order(words) for scale, words in known.items() if words}, required=[])

    given = {scale: answer.get(scale, answer.get(_ANY_SCALE, {})) for scale in truth}
    both = {
        scale: (list(ranks.values()), np.array([given[scale].get(word, np.nan) for word in ranks]))
        for scale, ranks in truth.items()
    }
    if all(np.isnan(predicted).all() for _, predicted in both.values()):
        raise AdjsparkError(
            "The ordering has none of the gold words. In a table, name the scales as the gold does, "
            "or leave out the column `scale`."
        )
    total = score_orderings(both.values())
    if not total.pairs:
        raise AdjsparkError("No gold scale has two words, so there is no order to score.")
    gold_words = {word for ranks in truth.values() for word in ranks}
    return {
        **total._asdict(),
        "scales": len(truth),
        "missing": sorted({word for scale in truth for word in truth[scale] if word not in given[scale]}),
        "unjudged": sorted({word for ranks in answer.values() for word in ranks} - gold_words),
        "each_scale": {scale: score_scale(*both[scale])._asdict() for scale in sorted(both)},
    }


def _ranks(source: Orderings, required: list[str]) -> Ranks:
    if isinstance(source, str | os.PathLike):
        return _read_ranks(source, required)
    ranks = {}
    for scale, tiers in source.items():
        words = [word for tier in tiers for word in tier]
        if any(isinstance(tier, str) for tier in tiers) or len(set(map(spelling, words))) < len(words):
            raise AdjsparkError(f"Give {scale!r} as lists of tied words, weakest first, each word once.")
        ranks[spelling(scale)] = dict(zip(map(spelling, words), ranks_of(words, tiers), strict=True))
    return ranks


def _read_ranks(path: FilePath, required: list[str]) -> Ranks:
    table = read_table(path, [*required, ("rank", "strength"), WORD_COLUMN])
    rows = filled_rows(path, table, ["rank", "word", *["scale"] * ("scale" in table.columns)])
    values = numbers(path, [Row(line, cells[:1]) for line, cells in rows])
    ranks: Ranks = {}
    for (line, (_, word, *scale)), rank in zip(rows, values, strict=True):
        within = ranks.setdefault(spelling(scale[0]) if scale else _ANY_SCALE, {})
        if within.setdefault(spelling(word), rank) != rank:
            raise AdjsparkError(f"{path}:{line}: {word!r} already has another rank. Keep one.")
    return ranks
