"""Fitting the default method's weights to gold data, given as counted adjectives."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from adjspark.errors import AdjsparkError
from adjspark.model.blend import measures_of
from adjspark.model.gradability import gradability_measures
from adjspark.model.intensity import intensity_measures
from adjspark.model.logistic import BIAS, fit_logistic
from adjspark.model.pairing import MEASURES, Pairing
from adjspark.model.poles import pole_measures
from adjspark.model.portraits import Portraits
from adjspark.model.survey import Survey

Labelled = Sequence[tuple[str, object]]  # adjectives, each with its group, pole, rank or gradability

PENALTIES = {"groups": 30, "poles": 10, "intensity": 50, "gradability": 3}
GROUP_ODDS = 1 / 30  # that two words of a list share a group
LEAST_OF_EACH = 10


class Cases(NamedTuple):
    """Yes-or-no questions with known answers, and the measures of each."""

    measures: dict[str, np.ndarray]
    answers: np.ndarray

    def only(self, kept: np.ndarray) -> "Cases":
        return Cases({name: values[kept] for name, values in self.measures.items()}, self.answers[kept])


def pooled(parts: Sequence[Cases]) -> Cases:
    parts = [part for part in parts if part.measures] or parts
    measures = {name: np.concatenate([part.measures[name] for part in parts]) for name in parts[0].measures}
    return Cases(measures, np.concatenate([part.answers for part in parts]))


def cases_of(question: str, survey: Survey, lists: Sequence[Labelled]) -> list[Cases]:
    """For each list, a case for each word or pair. Unordered pairs come as in `numpy.triu_indices`."""
    adjectives = np.array(sorted({adjective for gold in lists for adjective, _ in gold}), str)
    portraits, found = survey.portraits(adjectives.tolist()), []
    for gold in lists:
        # Two gold words may be one adjective (small, smaller).
        distinct, rows = np.unique(
            np.searchsorted(adjectives, [word for word, _ in gold]), return_inverse=True
        )
        labels = np.array([label for _, label in gold])
        nothing = Cases({}, np.empty(0, bool))
        found.append(_cases(question, survey, portraits.take(distinct), rows, labels) if gold else nothing)
    return found


def fit(question: str, cases: Cases) -> dict[str, float]:
    yes, no = int(cases.answers.sum()), int((~cases.answers).sum())
    if min(yes, no) < LEAST_OF_EACH:
        raise AdjsparkError(
            f"Too little gold data to fit the {question} weights: among the corpus's adjectives it has {yes} "
            f"cases of yes and {no} of no. Give at least {LEAST_OF_EACH} of each."
        )
    odds = GROUP_ODDS if question == "groups" else 1
    weights = fit_logistic(cases.measures, cases.answers, penalty=PENALTIES[question], odds=odds)
    return {name: weight for name, weight in weights.items() if (name, question) != (BIAS, "intensity")}


def _cases(question: str, survey: Survey, words: Portraits, rows: np.ndarray, labels: np.ndarray) -> Cases:
    pair = Pairing(survey.background, words, words)
    if question == "groups":
        measures = {
            name: values * (module not in survey.without)
            for module in MEASURES
            for name, values in measures_of(pair, module).items()
        }
        return _same_label(measures, rows, labels)
    if question == "poles":
        return _same_label(pole_measures(pair), rows, labels)
    traits = survey.probes.traits(words)
    if question == "gradability":
        return Cases({name: values[rows] for name, values in gradability_measures(traits).items()}, labels)
    first, second = np.nonzero(labels[:, None] != labels)
    measures = intensity_measures(traits, words)
    differences = {name: values[rows[first]] - values[rows[second]] for name, values in measures.items()}
    return Cases(differences, labels[first] > labels[second])


def _same_label(measures: Mapping[str, np.ndarray], rows: np.ndarray, labels: np.ndarray) -> Cases:
    first, second = np.triu_indices(len(rows), 1)
    picked = {name: values[rows[first], rows[second]] for name, values in measures.items()}
    return Cases(picked, labels[first] == labels[second])
