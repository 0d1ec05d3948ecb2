"""New weights for the default method, from a user's own gold data."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from adjspark.api.run import Run
from adjspark.counts.matrices import positions_among
from adjspark.errors import AdjsparkError
from adjspark.experiments import gold
from adjspark.experiments.cells import FilePath
from adjspark.experiments.sources import opened
from adjspark.model import fitting
from adjspark.model.scale_model import ScaleModel
from adjspark.model.weights import PRIOR, Weights, load_weights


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
        # Every weight is fitted, so the modules that this run left out are put back.
        model = ScaleModel.fit(
            run.totals, load_weights(), {PRIOR}.intersection(run.settings.get("without", ()))
        )
        if not model.uses_prior:
            lists["corpus groups"] = lists.pop("groups")
        for question, each in lists.items():
            if each:
                cases[question] += gold_cases(question, model, each)
            for entry in (entry for entries in each for entry in entries):
                is_counted[entry.word] |= entry.adjective is not None
    return Refit(
        {question: fitting.refit(question, parts, load_weights()) for question, parts in cases.items()},
        {question: sum(len(part.answers) for part in parts) for question, parts in cases.items()},
        sorted(word for word, found in is_counted.items() if not found),
    )


def gold_cases(question: str, model: ScaleModel, lists: list[list[gold.Entry]]) -> list[fitting.Cases]:
    """For each list that the corpus has words of. Two gold words may be one adjective (small, smaller)."""
    adjectives = sorted({entry.adjective for entries in lists for entry in entries if entry.adjective})
    every, found = model.transform(adjectives), []
    for entries in lists:
        if labels := {entry.adjective: entry.label for entry in reversed(entries) if entry.adjective}:
            words = every.take(positions_among(list(labels), adjectives))
            words = model.in_one_sense(words) if question in ("poles", "intensity") else words
            found.append(fitting.cases_of(question, model, words, np.array(list(labels.values()))))
    return found
