"""Fitting the default method's weights to gold data, given as counted adjectives."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from adjspark.analysis.survey import Survey
from adjspark.errors import AdjsparkError
from adjspark.scales.gradability import gradability_measures
from adjspark.scales.intensity import intensity_measures
from adjspark.scales.poles import pole_measures
from adjspark.similarity.logistic import BIAS, fit_logistic
from adjspark.similarity.pairing import MEASURES, Pairing

Labelled = Sequence[tuple[str, object]]  # adjectives, each with its group, pole, rank or class

GROUP_ODDS = 1 / 30  # that two words of a list share a group
LEAST_OF_EACH = 10


class Cases(NamedTuple):
    """Yes-or-no questions with known answers, and the measures of each."""

    measures: dict[str, np.ndarray]
    answers: np.ndarray

    def only(self, kept: np.ndarray) -> "Cases":
        return Cases({name: values[kept] for name, values in self.measures.items()}, self.answers[kept])


def pooled(parts: Sequence[Cases]) -> Cases:
    measures = {name: np.concatenate([part.measures[name] for part in parts]) for name in parts[0].measures}
    return Cases(measures, np.concatenate([part.answers for part in parts]))


def group_cases(survey: Survey, gold: Labelled) -> Cases:
    """A case for each pair, in the order of `numpy.triu_indices`."""
    pair, rows = _pairing(survey, gold)
    return _of_pairs(
        {name: measure(pair) for each in MEASURES.values() for name, measure in each.items()}, gold, rows
    )


def pole_cases(survey: Survey, scale: Labelled) -> Cases:
    pair, rows = _pairing(survey, scale)
    return _of_pairs(pole_measures(pair), scale, rows)


def intensity_cases(survey: Survey, pole: Labelled) -> Cases:
    """A case for each ordered pair that is not tied: is the first stronger?"""
    pair, rows = _pairing(survey, pole)
    ranks = np.array([rank for _, rank in pole])
    first, second = np.nonzero(ranks[:, None] != ranks)
    measures = intensity_measures(survey.probes.traits(pair.first), pair.first)
    differences = {name: values[rows[first]] - values[rows[second]] for name, values in measures.items()}
    return Cases(differences, ranks[first] > ranks[second])


def gradability_cases(survey: Survey, gold: Labelled) -> Cases:
    pair, rows = _pairing(survey, gold)
    measures = gradability_measures(survey.probes.traits(pair.first))
    return Cases(
        {name: values[rows] for name, values in measures.items()}, np.array([bool(g) for _, g in gold])
    )


def fit(question: str, cases: Cases) -> dict[str, float]:
    yes, no = int(cases.answers.sum()), int((~cases.answers).sum())
    if min(yes, no) < LEAST_OF_EACH:
        raise AdjsparkError(
            f"Too little gold data to fit the {question} weights: among this run's adjectives it has {yes} "
            f"cases of yes and {no} of no. Give at least {LEAST_OF_EACH} of each."
        )
    penalty, odds = {
        "groups": (30, GROUP_ODDS),
        "poles": (10, 1),
        "intensity": (50, 1),
        "gradability": (3, 1),
    }[question]
    weights = fit_logistic(cases.measures, cases.answers, penalty=penalty, odds=odds)
    return {name: weight for name, weight in weights.items() if (name, question) != (BIAS, "intensity")}


def _pairing(survey: Survey, gold: Labelled) -> tuple[Pairing, np.ndarray]:
    """Two gold words may be one adjective (small, smaller), so each is given its row."""
    adjectives, rows = np.unique([adjective for adjective, _ in gold], return_inverse=True)
    words = survey.portraits(adjectives.tolist())
    return Pairing(survey.background, words, words), rows


def _of_pairs(measures: Mapping[str, np.ndarray], gold: Labelled, rows: np.ndarray) -> Cases:
    first, second = np.triu_indices(len(gold), 1)
    labels = np.array([str(label) for _, label in gold])
    picked = {name: values[rows[first], rows[second]] for name, values in measures.items()}
    return Cases(picked, labels[first] == labels[second])
