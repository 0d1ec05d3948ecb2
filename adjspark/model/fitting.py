"""Fitting the model's weights to words whose groups, poles, ranks or gradability are given."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from adjspark.errors import AdjsparkError
from adjspark.model.logistic import BIAS, Features
from adjspark.model.pairs import PairFeatures
from adjspark.model.scale_model import ScaleModel, corpus_contributions
from adjspark.model.weights import Weights
from adjspark.model.words import Words, gradability_features, strength_features

LEAST_OF_EACH = 10
PENALTY = 30
GROUP_ODDS = 1 / 60  # that two words of a corpus share a group, whatever the odds in a gold table
LEAST_SPREAD = 0.1  # or a feature that is nearly always 0 could take any weight at no cost
FREEDOM = 10  # how much more freely the starting weights are scaled than any one is changed


class Cases(NamedTuple):
    """Yes-or-no questions with known answers, and the features of each."""

    features: Features
    answers: np.ndarray
    importance: np.ndarray

    def only(self, kept: np.ndarray) -> "Cases":
        features = {name: values[kept] for name, values in self.features.items()}
        return Cases(features, self.answers[kept], self.importance[kept])


def pooled(parts: Sequence[Cases]) -> Cases:
    features = {name: np.concatenate([part.features[name] for part in parts]) for name in parts[0].features}
    answers, importance = (np.concatenate([part[at] for part in parts]) for at in (1, 2))
    return Cases(features, answers, importance)


def cases_of(question: str, model: ScaleModel, words: Words, labels: np.ndarray) -> Cases:
    """A case for each word or pair. Unordered pairs come as in `numpy.triu_indices`."""
    if question == "gradability":
        return Cases(gradability_features(words), labels.astype(bool), np.ones(len(labels)))
    if question == "intensity":
        first, second = np.nonzero(labels[:, None] != labels)
        differences = {
            name: np.subtract(values[first], values[second], dtype=float)
            for name, values in strength_features(words).items()
        }
        return Cases(differences, labels[first] > labels[second], np.ones(len(first)))
    first, second = np.triu_indices(len(labels), 1)
    tables = model.side_features(words) if question == "poles" else _group_features(question, model, words)
    features = {name: table[first, second] for name, table in tables.items()}
    return Cases(features, labels[first] == labels[second], np.ones(len(first)))


def _group_features(question: str, model: ScaleModel, words: Words) -> Features:
    pair = PairFeatures(model.reference, words, words)
    if question == "corpus groups":
        own = {name: values for _, features in pair.from_corpus() for name, values in features.items()}
        return own | {f"{name}, sparse": pair.sparsity * values for name, values in (own | {BIAS: 1}).items()}
    corpus = np.sum(list(corpus_contributions(pair, model.weights).values()), axis=0)
    return pair.from_senses() | {
        "corpus": corpus,
        "corpus, in doubt": corpus * pair.doubt,
        "doubt": pair.doubt,
    }


def refit(question: str, parts: Sequence[Cases], earlier: Weights) -> dict[str, float]:
    """To a user's own gold data, which is seldom enough to fit every weight from nothing."""
    yes, no = (sum(int((part.answers == answer).sum()) for part in parts) for answer in (True, False))
    if min(yes, no) < LEAST_OF_EACH:
        raise AdjsparkError(
            f"Too little gold data to fit the {question} weights: among the corpus's adjectives it has {yes} "
            f"cases of yes and {no} of no. Give at least {LEAST_OF_EACH} of each."
        )
    cases = pooled(parts)
    if question.endswith("groups"):
        cases = cases._replace(importance=np.where(cases.answers, 1, yes / no / GROUP_ODDS))
    weights = fit_logistic(cases, PENALTY, earlier[question])
    return {name: weights[name] for name in earlier[question]}


def fit_logistic(cases: Cases, penalty: float, start: dict[str, float] | None = None) -> dict[str, float]:
    """With an L2 penalty on the standardised weights.

    Given weights to `start` from, the answer is a multiple of those plus a penalised correction. So a
    feature that the cases never show keeps its worth beside the others.
    """
    from sklearn.linear_model import LogisticRegression

    table = np.column_stack(list(cases.features.values())).astype(float)
    initial = np.array([(start or {}).get(name, 0) for name in cases.features])
    # Each column of `basis` is a direction in which the weights may move.
    basis = np.column_stack([np.diag(1 / np.maximum(table.std(axis=0), LEAST_SPREAD)), FREEDOM * initial])
    fitted = LogisticRegression(C=1 / penalty, solver="newton-cholesky", tol=1e-6)
    fitted.fit(table @ basis, cases.answers, cases.importance)
    weights = [*(basis @ fitted.coef_[0]).tolist(), float(fitted.intercept_[0])]
    return dict(zip([*cases.features, BIAS], weights, strict=True))
