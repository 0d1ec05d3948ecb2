"""New weights for the default method, from a user's own gold data."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from adjspark.api.run import Run
from adjspark.errors import AdjsparkError
from adjspark.experiments import gold
from adjspark.experiments.cells import FilePath
from adjspark.experiments.sources import opened
from adjspark.model import fitting
from adjspark.model.weights import Weights


class Refit(NamedTuple):
    weights: Weights  # for the questions that the gold data answers
    cases: dict[str, int]
    missing: list[str]  # gold words that no run has


def fit_weights(
    runs: Sequence[Run | FilePath],
    *,
    groups: Sequence[FilePath] = (),
    order: Sequence[FilePath] = (),
    gradable: Sequence[FilePath] = (),
) -> Refit:
    """Runs of different sizes give weights that suit any size; one run gives weights for corpora like it."""
    if not (groups or order or gradable):
        raise AdjsparkError("There is nothing to fit on. Give --groups, --order or --gradable.")
    cases: dict[str, list[fitting.Cases]] = defaultdict(list)
    is_counted: dict[str, bool] = defaultdict(bool)
    for run in map(opened, runs):
        lists = {
            "groups": [gold.all_entries(gold.gold_groups(run, path)) for path in groups],
            "poles": [scale for path in groups for scale in gold.gold_poles(run, path).values()],
            "intensity": [pole for path in order for pole in gold.gold_orders(run, path).values()],
            "gradability": [gold.all_entries(gold.gold_classes(run, path)) for path in gradable],
        }
        for question, each in lists.items():
            if each:
                cases[question] += fitting.cases_of(
                    question, run.results.judgements.survey, list(map(gold.counted, each))
                )
            for entry in (entry for entries in each for entry in entries):
                is_counted[entry.word] |= entry.adjective is not None
    every = {question: fitting.pooled(parts) for question, parts in cases.items()}
    return Refit(
        {question: fitting.fit(question, every[question]) for question in every},
        {question: len(every[question].answers) for question in every},
        sorted(word for word, found in is_counted.items() if not found),
    )
