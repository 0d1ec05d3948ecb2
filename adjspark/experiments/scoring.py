"""Some groups against some judges, by every measure."""

from typing import Any

import numpy as np

from adjspark.api.run import Run
from adjspark.clustering.labels import labels_of
from adjspark.errors import AdjsparkError
from adjspark.evaluation import chance, indices, pairwise
from adjspark.evaluation.agreement import agreement, kappa, summarise
from adjspark.experiments.cells import FilePath
from adjspark.experiments.judges import Judgements, Panel, Placement, WordGroups, load_panel, place
from adjspark.experiments.sources import groups_from

Report = dict[str, Any]  # as JSON would hold it; None stands for a measure that does not apply
MOST_TRIALS = 10_000_000


def evaluate(
    groups: FilePath | Run | WordGroups,
    judges: Judgements,
    *,
    beta: float = 1.0,
    trials: int = chance.TRIALS,
    seed: int = 0,
    overlapping: bool = False,
    distances: FilePath | None = None,
    plots: FilePath | None = None,
) -> Report:
    """Score a run, a table or lists of words, over the words that the judges placed.

    `judges` is a table, a dict of each judge's groups, or one list of gold groups. `trials` random partitions
    give the chance level. Silhouettes use the file of `distances`, or else how often judges split each pair.
    Pictures are drawn into the folder `plots`.
    """
    check_beta(beta)
    if not 0 <= trials <= MOST_TRIALS:
        raise AdjsparkError(f"The number of trials must be from 0 to {MOST_TRIALS:,}, not {trials:,}.")
    panel = load_panel(judges)
    placement = place_judged(groups_from(groups, panel.words), panel)
    if placement.repeated and not overlapping:
        raise AdjsparkError(
            f"{placement.repeated[0]!r} is in two groups. Keep one, or pass --overlapping if that is meant."
        )
    votes = pairwise.count_votes(panel.partitions)
    table = pairwise.contingency(placement.groups, votes)
    report: Report = {
        **pairwise.score_groups(placement.groups, votes, beta),
        "beta": beta,
        "contingency": {cell: float(value) for cell, value in table._asdict().items()},
        "words": len(panel.words),
        "groups": len(placement.groups),
        "judges": len(panel.judges),
        "missing": placement.missing,
        "unjudged": placement.unjudged,
        "left_out_by_judges": panel.left_out,
        "agreement": _agreement(placement, panel),
        **dict.fromkeys(["kappa", "each_judge", "adjusted_rand", "b_cubed", "silhouette", "chance"]),
    }
    if len(panel.judges) > 1:
        report["kappa"] = kappa(panel.partitions)
        scores = pairwise.each_against_the_others(panel.partitions, beta)
        report["each_judge"] = dict(zip(panel.judges, scores, strict=True))

    samples = {}
    if not placement.repeated:
        labels = labels_of(placement.groups, len(panel.words))
        report |= _against_each_judge(labels, placement, panel)
        report["silhouette"] = _silhouette(labels, panel, votes, distances)
        if trials:
            clusters = int(labels.max()) + 1
            samples = chance.chance_scores(votes, clusters, trials=trials, seed=seed, beta=beta)
            report["chance"] = {"trials": trials, "clusters": clusters, "seed": seed}
            report["chance"] |= {name: _chance(name, report[name], samples[name]) for name in samples}
    if plots is not None:
        from adjspark.experiments.score_plots import draw_scores

        report["plots"] = draw_scores(report, samples, plots)
    return report


def check_beta(beta: float) -> None:
    if not 0 < beta < 1e6:
        raise AdjsparkError(f"Beta must be a positive number, such as 1, not {beta}.")


def place_judged(groups: WordGroups, panel: Panel) -> Placement:
    placement = place(groups, panel.words)
    if not placement.groups:
        raise AdjsparkError(
            f"The groups hold none of the judges' {len(panel.words)} words, such as {panel.words[0]!r}. "
            "Check that both are about the same words."
        )
    return placement


def _agreement(placement: Placement, panel: Panel) -> Report:
    by_item, by_participant = agreement(placement.groups, panel.partitions)
    return {
        "by_item": summarise(by_item)._asdict() | {"each": _named(panel.words, by_item)},
        "by_participant": summarise(by_participant)._asdict()
        | {"each": _named(panel.judges, by_participant)},
    }


def _against_each_judge(labels: np.ndarray, placement: Placement, panel: Panel) -> Report:
    placed = ~np.isin(panel.words, placement.missing)
    b_cubed = np.mean([indices.b_cubed(labels, gold, placed) for gold in panel.partitions], axis=0)
    return {
        "adjusted_rand": float(np.mean([indices.adjusted_rand(labels, gold) for gold in panel.partitions])),
        "b_cubed": _named(["precision", "recall", "f"], b_cubed),
    }


def _silhouette(labels: np.ndarray, panel: Panel, votes: pairwise.Votes, path: FilePath | None) -> Report:
    if path is None:
        distances = 1 - votes.together / votes.judges
        np.fill_diagonal(distances, 0)
    else:
        from adjspark.experiments.spaces import read_distances

        distances = read_distances(path).between(panel.words)
    widths = indices.silhouettes(distances, labels)
    source = "judges" if path is None else "file"
    return {"mean": float(widths.mean()), "distances": source, "each": _named(panel.words, widths)}


def _chance(metric: str, observed: float, samples: np.ndarray) -> Report:
    as_good = chance.as_good_by_chance(metric, observed, samples)
    spread = {"mean": float(samples.mean()), "deviation": float(samples.std())}
    return spread | {"as_good": as_good, "p": chance.p_value(as_good, len(samples))}


def _named(names: list[str], values: np.ndarray) -> dict[str, float]:
    return dict(zip(names, values.tolist(), strict=True))
