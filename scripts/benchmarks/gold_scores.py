"""A run's scores on each gold set."""

import re
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from sklearn.metrics import balanced_accuracy_score
from sklearn.metrics.cluster import pair_confusion_matrix

from adjspark.api.run import Run
from adjspark.evaluation.indices import b_cubed
from adjspark.evaluation.ordering import ranks_of, score_orderings
from adjspark.experiments import gold
from adjspark.experiments.refitting import gold_cases
from adjspark.model import fitting
from adjspark.results.words import counted_forms

FOLDS = 5


class GoldWord(NamedTuple):
    word: str
    scale: str
    pole: int
    rank: int


def read_scales(path: Path) -> list[GoldWord]:
    """Lines of `name: one pole, weakest first | the other`, with < between ranks."""
    lines = [line.partition(":") for line in path.read_text().splitlines() if not line.startswith("#")]
    return [
        GoldWord(word, name, pole, rank)
        for name, _, scale in lines
        for pole, side in enumerate(scale.split("|"))
        for rank, tier in enumerate(side.split("<"))
        for word in re.findall(r"[^\s,]+", tier)
    ]


def group_numbers(run: Run, words: list[str]) -> dict[str, int]:
    forms, membership = counted_forms(run.totals, words), run.results.membership
    return {word: membership[form][0].id for word, form in forms.items() if form in membership}


def _labels(words: list[str], groups: dict[str, int]) -> np.ndarray:
    """An ungrouped word stands alone."""
    return pd.factorize(np.array([str(groups.get(word, word)) for word in words]))[0]


def b_cubed_f(scales: list[GoldWord], groups: dict[str, int]) -> float:
    words, truth = [each.word for each in scales], pd.factorize(np.array([each.scale for each in scales]))[0]
    return b_cubed(_labels(words, groups), truth, np.ones(len(words)))[2]


def pairwise_f(sets: gold.Sets, groups: dict[str, int]) -> float:
    entries = gold.all_entries(sets)
    labels = _labels([entry.word for entry in entries], groups)
    (_, wrong), (missed, right) = pair_confusion_matrix([entry.label for entry in entries], labels)
    return 2 * right / (2 * right + wrong + missed)


def sides_and_order(run: Run, scales: list[GoldWord]) -> tuple[float, float]:
    """Of the gold pairs that the run groups together. A tie is wrong, as is a pair in an unordered set."""
    forms, sides, orders = counted_forms(run.totals, [each.word for each in scales]), [], []
    placed = [
        (each, *run.results.membership[form])
        for each in scales
        if (form := forms.get(each.word)) in run.results.membership
    ]
    for (a, group, first), (b, other, second) in combinations(placed, 2):
        if a.scale == b.scale and group is other and first is not second:
            sides.append(group.is_scale and (first.pole == second.pole) == (a.pole == b.pole))
            if a.pole == b.pole and a.rank != b.rank:
                orders.append(sides[-1] and np.sign(first.rank - second.rank) == np.sign(a.rank - b.rank))
    return float(np.mean(sides)), float(np.mean(orders))


def senses_chosen(run: Run) -> tuple[int, int]:
    """Of the cases in senses.tsv, how many are right with the noun, and how many without it."""
    cases = pd.read_csv(Path(__file__).with_name("senses.tsv"), sep="\t").to_numpy()

    def is_right(word: str, noun: str | None, fellow: str) -> bool:
        scale = run.scale_of(word, noun)
        return scale is not None and counted_forms(run.totals, [fellow]).get(fellow) in scale.intensities

    return sum(is_right(*case) for case in cases), sum(
        is_right(word, None, other) for word, _, other in cases
    )


def given_words(run: Run, sets: gold.Sets, **options) -> dict[str, int]:
    words = [entry.word for entry in gold.all_entries(sets) if entry.adjective]
    return {word: at for at, group in enumerate(run.group(words, len(sets), **options)) for word in group}


def pole_accuracy(run: Run, sets: gold.Sets) -> float:
    """Balanced, over the pairs of each field's words that have a pole."""
    truth, answers = [], []
    for entries in sets.values():
        counted = [entry for entry in entries if entry.adjective]
        first = set(run.poles([entry.word for entry in counted])[0])
        for a, b in combinations(counted, 2):
            truth.append(a.label == b.label)
            answers.append((a.word in first) == (b.word in first))
    return balanced_accuracy_score(truth, answers)


def _held_out(run: Run, question: str, lists: list[list[gold.Entry]]):
    """Each list, while the run's weights for the question are fitted from nothing on the other folds."""
    model = run.results.model
    shipped, folds = model.weights[question], np.random.default_rng(0).permutation(len(lists)) % FOLDS
    for fold in range(FOLDS):
        cases = gold_cases(
            question, model, [each for each, at in zip(lists, folds, strict=True) if at != fold]
        )
        model.weights[question] = fitting.fit_logistic(fitting.pooled(cases), penalty=1)
        yield from (each for each, at in zip(lists, folds, strict=True) if at == fold)
    model.weights[question] = shipped


def order_accuracy(run: Run, sets: gold.Sets) -> float:
    """Three-way and cross-validated. A word that the run lacks is wrong."""
    scored = []
    for entries in _held_out(run, "intensity", list(sets.values())):
        tiers = run.order([entry.word for entry in entries if entry.adjective])
        scored.append(
            ([entry.label for entry in entries], ranks_of([entry.word for entry in entries], tiers))
        )
    return score_orderings(scored).accuracy


def gradability_accuracy(run: Run, sets: gold.Sets) -> float:
    """Balanced and cross-validated, over counted words."""
    counted, model = [entry for entry in gold.all_entries(sets) if entry.adjective], run.results.model
    truth, answers = [], []
    for entries in _held_out(run, "gradability", [counted[at::FOLDS] for at in range(FOLDS)]):
        labels = {entry.adjective: entry.label for entry in entries}
        truth += labels.values()
        answers += list(model.gradability(model.transform(list(labels))) > 0.5)
    return balanced_accuracy_score(truth, answers)


def valences(run: Run, words: list[str]) -> dict[str, float]:
    forms, model = counted_forms(run.totals, words), run.results.model
    adjectives = sorted(set(forms.values()))
    found = dict(zip(adjectives, model.valences(model.transform(adjectives)).tolist(), strict=True))
    return {word: found[form] for word, form in forms.items()}
