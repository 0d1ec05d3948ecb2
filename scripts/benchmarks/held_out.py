"""The default method's scores, with every weight fitted on other gold groups than those it is scored on."""

from dataclasses import replace
from itertools import combinations, combinations_with_replacement

import numpy as np
from scipy.spatial.distance import squareform
from sklearn.metrics import average_precision_score

from adjspark.api.run import Run
from adjspark.clustering.restarts import in_process
from adjspark.evaluation.ordering import ranks_of, score_orderings
from adjspark.experiments.gold import Entry, Sets, all_entries, counted
from adjspark.model import fitting
from adjspark.model.judgements import Judgements
from adjspark.model.logistic import weighed
from adjspark.results.methods import METHODS, Modelled, Task
from adjspark.settings import Settings

Corpora = list[tuple[Run, Sets]]  # the first is scored; all are fitted on

FOLDS = 5


def folds_of(names: list[str]) -> dict[str, int]:
    """Both halves of a scale, which differ only by XX, fall in one fold."""
    wholes = np.random.default_rng(0).permutation(sorted({name.replace("xx", "") for name in names})).tolist()
    return {name: wholes.index(name.replace("xx", "")) % FOLDS for name in names}


def pair_counts(entries: list[Entry], labels: dict[str, int]) -> np.ndarray:
    """Pairs rightly grouped, all pairs grouped, and all gold pairs. A word without a label is alone."""
    found = np.array(
        [labels.get(e.word, labels.get(e.adjective or "", -1 - at)) for at, e in enumerate(entries)]
    )
    gold = np.array([entry.label for entry in entries])
    grouped, wanted = np.triu(found[:, None] == found, 1), np.triu(gold[:, None] == gold, 1)
    return np.array([(grouped & wanted).sum(), grouped.sum(), wanted.sum()])


def pairwise_f(entries: list[Entry], labels: dict[str, int]) -> float:
    right, grouped, wanted = pair_counts(entries, labels)
    return 2 * right / (grouped + wanted)


def labels_of(adjectives: list[str], groups: list[list[int]]) -> dict[str, int]:
    return {adjectives[at]: number for number, group in enumerate(groups) for at in group}


def blend_groups(modelled: Modelled, settings: Settings) -> list[list[int]]:
    task = Task(modelled.judgements.survey.totals, modelled.words.adjectives, settings, in_process, modelled)
    return METHODS["blend"].group(task).groups


class GroupFolds:
    """A pair's two words may be in two folds, so its weights are fitted on the three others."""

    def __init__(self, corpora: list[tuple[Judgements, list[Sets]]]) -> None:
        """The first corpus is scored, and all are fitted on."""
        self.judgements, self.golds = corpora[0]
        self.words, self.cases, self._pair_folds = [], [], []
        for judgements, golds in corpora:
            lists = [counted(all_entries(sets)) for sets in golds]
            self.words += lists
            self.cases += fitting.cases_of("groups", judgements.survey, lists)
            for sets, words in zip(golds, lists, strict=True):
                folds = np.array(list(map(folds_of(list(sets)).get, (group for _, group in words))))
                self._pair_folds.append(np.sort(folds[np.array(np.triu_indices(len(folds), 1))], axis=0))
        every, folds = fitting.pooled(self.cases), np.hstack(self._pair_folds)
        self._weights = {
            held: fitting.fit("groups", every.only(~np.isin(folds, held).any(axis=0)))
            for held in combinations(range(FOLDS), 2)
        }

    def weights(self, first: int, second: int) -> dict[str, float]:
        second = second if second != first else (first + 1) % FOLDS
        return self._weights[min(first, second), max(first, second)]

    def pair_odds(self, which: int) -> np.ndarray:
        cases, folds = self.cases[which], self._pair_folds[which]
        odds = np.zeros(len(cases.answers))
        for held in combinations_with_replacement(range(FOLDS), 2):
            mine = (held == folds.T).all(axis=1)
            odds[mine] = weighed(cases.only(mine).measures, self.weights(*held))
        return odds

    def average_precision(self, which: int) -> float:
        return average_precision_score(self.cases[which].answers, self.pair_odds(which))

    def given_words(self, which: int, seeds: int) -> float:
        words, odds = self.words[which], squareform(self.pair_odds(which))
        adjectives, rows = np.unique([adjective for adjective, _ in words], return_index=True)
        portraits, odds = self.judgements.portraits(adjectives.tolist()), odds[np.ix_(rows, rows)]
        scores = []
        for seed in range(seeds):
            settings = Settings(clusters=len(self.golds[which]), seed=seed)
            groups = blend_groups(Modelled(self.judgements, portraits, odds), settings)
            scores.append(pairwise_f(all_entries(self.golds[which]), labels_of(portraits.adjectives, groups)))
        return float(np.mean(scores))

    def unguided(self, adjectives: list[str]) -> list[list[float]]:
        """F over all gold words, then over those in `adjectives`, each pair from a run that held it out."""
        counts = np.zeros((2, len(self.golds), 3))
        for held in self._weights:
            judgements = replace(
                self.judgements, weights=self.judgements.weights | {"groups": self._weights[held]}
            )
            labels = labels_of(adjectives, blend_groups(Modelled.of(judgements, adjectives), Settings()))
            for view, which in np.ndindex(counts.shape[:2]):
                folds = folds_of(list(self.golds[which]))
                entries = [
                    entry for entry in all_entries(self.golds[which]) if not view or entry.adjective in labels
                ]
                each = [[entry for entry in entries if folds[entry.label] == fold] for fold in held]
                within = sum(pair_counts(part, labels) for part in each)
                # A fold is held out in FOLDS - 1 runs, and a pair of folds in one.
                counts[view, which] += pair_counts(each[0] + each[1], labels) - within + within / (FOLDS - 1)
        return (2 * counts[..., 0] / (counts[..., 1] + counts[..., 2])).tolist()


def held_out_runs(question: str, corpora: Corpora) -> dict[str, Run]:
    """For each gold set, the first run with this question's weights fitted without that set's fold."""
    run, folds, runs = corpora[0][0], folds_of(list(corpora[0][1])), []
    cases = [
        (folds[name], found)
        for each, sets in corpora
        for name, found in zip(
            sets,
            fitting.cases_of(question, each.results.judgements.survey, list(map(counted, sets.values()))),
            strict=True,
        )
    ]
    for held in range(FOLDS):
        weights = fitting.fit(question, fitting.pooled([found for fold, found in cases if fold != held]))
        runs.append(Run(run.folder, run.snapshot))
        runs[-1].results.judgements = replace(
            run.results.judgements, weights=run.results.judgements.weights | {question: weights}
        )
    return {name: runs[fold] for name, fold in folds.items()}


def ordering_accuracy(corpora: Corpora) -> float:
    orders = []
    for name, held in held_out_runs("intensity", corpora).items():
        pole = corpora[0][1][name]
        tiers = held.order([entry.word for entry in pole if entry.adjective])
        orders.append(([entry.label for entry in pole], ranks_of([entry.word for entry in pole], tiers)))
    return score_orderings(orders).accuracy


def pole_accuracy(corpora: Corpora) -> float:
    outcomes = []
    for name, held in held_out_runs("poles", corpora).items():
        scale = corpora[0][1][name]
        first, _ = held.poles([entry.word for entry in scale if entry.adjective])
        for a, b in combinations(scale, 2):
            same, found = a.label == b.label, (a.word in first) == (b.word in first)
            outcomes.append((same, bool(a.adjective and b.adjective) and found == same))
    return balanced(outcomes)


def gradability_accuracy(corpora: Corpora) -> float:
    by_word = [(run, {entry.word: [entry] for entry in all_entries(sets)}) for run, sets in corpora]
    runs = held_out_runs("gradability", by_word)
    entries = [entry for entry in all_entries(corpora[0][1]) if entry.adjective]
    return balanced(
        [(entry.label, runs[entry.word].is_gradable(entry.word) == entry.label) for entry in entries]
    )


def balanced(outcomes: list[tuple[bool, bool]]) -> float:
    """From each case's true answer and whether it was given."""
    return float(
        np.mean([np.mean([right for truth, right in outcomes if truth == side]) for side in (True, False)])
    )
