"""The default method's scores, with every weight fitted on other gold groups than those it is scored on."""

from dataclasses import replace
from itertools import combinations, combinations_with_replacement

import numpy as np
from gold import Entry, Sets, counted

from adjspark.analysis import fitting
from adjspark.analysis.judgements import Judgements
from adjspark.analysis.methods import blend_groups
from adjspark.evaluation.ordering import ranks_of, score_orderings
from adjspark.run import Run
from adjspark.settings import Settings
from adjspark.similarity.logistic import weighed
from adjspark.similarity.pairing import MEASURES

FOLDS = 5


def folds_of(names: list[str]) -> dict[str, int]:
    """Both halves of a scale, which differ only by XX, fall in one fold."""
    wholes = np.random.default_rng(0).permutation(sorted({name.replace("XX", "") for name in names})).tolist()
    return {name: wholes.index(name.replace("XX", "")) % FOLDS for name in names}


def flat(sets: Sets) -> list[Entry]:
    return [entry for entries in sets.values() for entry in entries]


def pair_counts(entries: list[Entry], labels: dict[str, int]) -> np.ndarray:
    """Pairs rightly grouped, all pairs grouped, and all gold pairs. A word without a label is alone."""
    found = np.array([labels.get(entry.adjective or "", -1 - at) for at, entry in enumerate(entries)])
    gold = np.array([entry.label for entry in entries])
    grouped, wanted = np.triu(found[:, None] == found, 1), np.triu(gold[:, None] == gold, 1)
    return np.array([(grouped & wanted).sum(), grouped.sum(), wanted.sum()])


def pairwise_f(entries: list[Entry], labels: dict[str, int]) -> float:
    right, grouped, wanted = pair_counts(entries, labels)
    return 2 * right / (grouped + wanted)


def labels_of(adjectives: list[str], groups: list[list[int]]) -> dict[str, int]:
    return {adjectives[at]: number for number, group in enumerate(groups) for at in group}


class GroupFolds:
    """A pair's two words may be in two folds, so its weights are fitted on the three others."""

    def __init__(self, judgements: Judgements, golds: list[Sets]) -> None:
        self.judgements, self.golds = judgements, golds
        self.words = [counted(flat(sets)) for sets in golds]
        self.folds = [
            np.array([folds_of(list(sets))[g] for _, g in words])
            for sets, words in zip(golds, self.words, strict=True)
        ]
        unused = {name for module in judgements.survey.without for name in MEASURES[module]}
        self.cases = [fitting.group_cases(judgements.survey, words) for words in self.words]
        for cases in self.cases:
            cases.measures.update({name: np.zeros(len(cases.answers)) for name in unused})
        self._pair_folds = [
            np.sort(fold[np.array(np.triu_indices(len(fold), 1))], axis=0) for fold in self.folds
        ]
        every, folds = fitting.pooled(self.cases), np.hstack(self._pair_folds)
        self._weights = {
            held: fitting.fit("groups", every.only(~np.isin(folds, held).any(axis=0)))
            for held in combinations(range(FOLDS), 2)
        }

    def weights(self, first: int, second: int) -> dict[str, float]:
        second = second if second != first else (first + 1) % FOLDS
        return self._weights[min(first, second), max(first, second)]

    def given_words(self, which: int, seeds: int = 1) -> float:
        cases, folds, words = self.cases[which], self._pair_folds[which], self.words[which]
        odds = np.zeros((len(words), len(words)))
        pairs = np.array(np.triu_indices(len(words), 1))
        for held in combinations_with_replacement(range(FOLDS), 2):
            mine = (held == folds.T).all(axis=1)
            odds[*pairs[:, mine]] = weighed(cases.only(mine).measures, self.weights(*held))
        adjectives, rows = np.unique([adjective for adjective, _ in words], return_index=True)
        portraits, odds = self.judgements.portraits(adjectives.tolist()), (odds + odds.T)[np.ix_(rows, rows)]
        scores = []
        for seed in range(seeds):
            settings = Settings(clusters=len(self.golds[which]), seed=seed)
            groups = blend_groups(self.judgements, portraits, odds, settings).groups
            scores.append(pairwise_f(flat(self.golds[which]), labels_of(portraits.adjectives, groups)))
        return float(np.mean(scores))

    def unguided(self, adjectives: list[str]) -> list[list[float]]:
        """F over all gold words, and over those among `adjectives`. Each pair is judged in a run that held it out."""
        portraits = self.judgements.portraits(adjectives)
        counts = np.zeros((2, len(self.golds), 3))
        for held in self._weights:
            judgements = replace(
                self.judgements, weights=self.judgements.weights | {"groups": self._weights[held]}
            )
            grouping = blend_groups(judgements, portraits, judgements.same_property(portraits), Settings())
            labels = labels_of(adjectives, grouping.groups)
            for view, which in np.ndindex(counts.shape[:2]):
                folds = folds_of(list(self.golds[which]))
                entries = [
                    entry for entry in flat(self.golds[which]) if not view or entry.adjective in labels
                ]
                each = [[entry for entry in entries if folds[entry.label] == fold] for fold in held]
                within = sum(pair_counts(part, labels) for part in each)
                # A fold is held out in FOLDS - 1 runs, and a pair of folds in one.
                counts[view, which] += pair_counts(each[0] + each[1], labels) - within + within / (FOLDS - 1)
        return (2 * counts[..., 0] / (counts[..., 1] + counts[..., 2])).tolist()


def held_out_runs(run: Run, question: str, cases: dict[str, fitting.Cases]) -> dict[str, Run]:
    """For each gold set, the run with this question's weights fitted without that set's fold."""
    folds, runs = folds_of(list(cases)), []
    for fold in range(FOLDS):
        weights = fitting.fit(
            question, fitting.pooled([cases[name] for name in cases if folds[name] != fold])
        )
        runs.append(Run(run.folder, run.snapshot))
        runs[-1].judgements = replace(run.judgements, weights=run.judgements.weights | {question: weights})
    return {name: runs[folds[name]] for name in cases}


def ordering_accuracy(run: Run, scales: Sets) -> float:
    survey = run.judgements.survey
    cases = {name: fitting.intensity_cases(survey, counted(pole)) for name, pole in scales.items()}
    orders = []
    for name, held in held_out_runs(run, "intensity", cases).items():
        tiers = held.order([entry.word for entry in scales[name] if entry.adjective])
        orders.append(
            ([int(entry.label) for entry in scales[name]], ranks_of([e.word for e in scales[name]], tiers))
        )
    return score_orderings(orders).accuracy


def pole_accuracy(run: Run, scales: Sets) -> float:
    cases = {
        name: fitting.pole_cases(run.judgements.survey, counted(scale)) for name, scale in scales.items()
    }
    outcomes = []
    for name, held in held_out_runs(run, "poles", cases).items():
        first, _ = held.poles([entry.word for entry in scales[name] if entry.adjective])
        for a, b in combinations(scales[name], 2):
            same = a.label == b.label
            outcomes.append(
                (same, bool(a.adjective and b.adjective) and ((a.word in first) == (b.word in first)) == same)
            )
    return balanced(outcomes)


def gradability_accuracy(run: Run, words: Sets) -> float:
    gold = [(adjective, label == "scalar") for adjective, label in counted(flat(words))]
    cases = fitting.gradability_cases(run.judgements.survey, gold)
    folds = np.random.default_rng(0).permutation(len(gold)) % FOLDS
    outcomes = []
    for fold in range(FOLDS):
        weights, held = fitting.fit("gradability", cases.only(folds != fold)), cases.only(folds == fold)
        outcomes += zip(held.answers, (weighed(held.measures, weights) > 0) == held.answers, strict=True)
    return balanced(outcomes)


def balanced(outcomes: list[tuple[bool, bool]]) -> float:
    """From each case's true answer and whether it was given."""
    return float(
        np.mean([np.mean([right for truth, right in outcomes if truth == side]) for side in (True, False)])
    )
