"""The experiments of 1993 that cluster the same words again: by cluster count, and with a module left out."""

from collections.abc import Iterable, Sequence

import numpy as np

from adjspark.api.run import Run
from adjspark.clustering.labels import labels_of
from adjspark.errors import AdjsparkError
from adjspark.evaluation.indices import silhouettes
from adjspark.evaluation.pairwise import METRICS, count_votes, score_groups, stability
from adjspark.experiments.cells import FilePath, spelling
from adjspark.experiments.judges import Judgements, Panel, load_panel, place
from adjspark.experiments.scoring import Report, check_beta
from adjspark.experiments.sources import opened
from adjspark.experiments.word_spaces import adjective_space
from adjspark.results.methods import METHODS

LEAST_STABILITY = 0.5
_MOST_DEFAULT_COUNTS = 11


def regroup(run: Run | FilePath, judges: Judgements, *, clusters: int | None, method: str) -> list[list[str]]:
    """Cluster just the judges' words, as far as the run has counted them."""
    run = opened(run)
    words, _ = _counted(run, load_panel(judges).words)
    return run.group(words, clusters=clusters, method=method)


def sweep_clusters(
    run: Run | FilePath,
    judges: Judgements,
    *,
    clusters: Iterable[int] | None = None,
    method: str = "blend",
    beta: float = 1.0,
) -> Report:
    """Score the judges' words at each cluster count; by default from half to 1.5 times the judges' mean.

    Silhouettes use the paper's noun distances, with no stack veto, whatever the method.
    """
    check_beta(beta)
    run = opened(run)
    panel = load_panel(judges)
    words, missing = _counted(run, panel.words)
    votes = count_votes(panel.partitions)
    distances = adjective_space(run, words, measure="kendall")[0].distances
    rows: list[Report] = []
    for count in _counts(clusters, _judges_count(panel), len(words)):
        groups = run.group(words, clusters=count, method=method)
        scores = score_groups(place(groups, panel.words).groups, votes, beta)
        width = float(silhouettes(distances, _labels(groups, words)).mean())
        rows.append({"clusters": count, **scores, "silhouette": width, "groups": groups})
    return {
        "method": method,
        "missing": missing,
        "best_f": max(rows, key=lambda row: row["f"])["clusters"],
        "best_silhouette": max(rows, key=lambda row: row["silhouette"])["clusters"],
        "sweep": rows,
    }


def ablate_modules(
    run: Run | FilePath,
    judges: Judgements,
    *,
    modules: Sequence[str] | None = None,
    clusters: int | None = None,
    method: str = "blend",
    beta: float = 1.0,
) -> Report:
    """Score the method whole, then without each module in turn. `clusters` defaults to the judges' mean."""
    check_beta(beta)
    run = opened(run)
    known = run.modules(method)
    METHODS[method].check_left_out(modules or ())
    panel = load_panel(judges)
    words, missing = _counted(run, panel.words)
    votes = count_votes(panel.partitions)
    clusters = min(_judges_count(panel), len(words)) if clusters is None else clusters
    rows: list[Report] = []
    for module in [None, *(modules or known)]:
        groups = run.group(words, clusters=clusters, method=method, without=(module,) if module else ())
        scores = score_groups(place(groups, panel.words).groups, votes, beta)
        whole = rows[0] if rows else scores
        change = {metric: scores[metric] - whole[metric] for metric in METRICS}
        rows.append({"without": module, **scores, "change": change, "groups": groups})
    return {"method": method, "clusters": clusters, "missing": missing, "ablation": rows}


def association_stability(
    run: Run | FilePath,
    words: Sequence[str],
    *,
    clusters: Iterable[int] | None = None,
    method: str = "blend",
    least: float = LEAST_STABILITY,
) -> Report:
    """How well each word keeps its companions as the cluster count varies.

    Words below `least` are too general to cluster. Counts default to those around a third of the words.
    """
    if not 0 <= least <= 1:
        raise AdjsparkError(f"The least stability is a share from 0 to 1, not {least}.")
    run = opened(run)
    words, missing = _counted(run, sorted(set(map(spelling, words))))
    counts = _counts(clusters, max(2, round(len(words) / 3)), len(words))
    if len(counts) < 2:
        raise AdjsparkError("Stability compares partitions, so it needs two cluster counts or more.")
    partitions = [_labels(run.group(words, clusters=count, method=method), words) for count in counts]
    votes = count_votes(np.array(partitions))
    scores = stability(votes)
    return {
        "method": method,
        "clusters": counts,
        "missing": missing,
        "too_general": [word for word, score in zip(words, scores, strict=True) if score < least],
        "kept": [word for word, score in zip(words, scores, strict=True) if not score < least],
        "words": {
            words[row]: {
                "stability": None if np.isnan(scores[row]) else float(scores[row]),
                "companions": _companions(votes.together[row] / len(counts), words),
            }
            for row in np.argsort(-scores, kind="stable")
        },
    }


def _companions(shares: np.ndarray, words: list[str]) -> dict[str, float]:
    closest = np.argsort(-shares, kind="stable")[: np.count_nonzero(shares)]
    return {words[other]: float(shares[other]) for other in closest}


def _counted(run: Run, words: Sequence[str]) -> tuple[list[str], list[str]]:
    is_counted = {word: word in run for word in words}
    counted = [word for word in words if is_counted[word]]
    if len(counted) < 2:
        raise AdjsparkError(f"The run has counted {len(counted)} of the {len(words)} words as adjectives.")
    return counted, [word for word in words if not is_counted[word]]


def _labels(groups: list[list[str]], words: list[str]) -> np.ndarray:
    return labels_of(place(groups, words).groups, len(words))


def _judges_count(panel: Panel) -> int:
    return round(float(np.mean(panel.partitions.max(axis=1) + 1)))


def _counts(asked: Iterable[int] | None, middle: int, size: int) -> list[int]:
    if asked is None:
        spread = np.linspace(middle / 2, middle * 1.5, _MOST_DEFAULT_COUNTS).round().astype(int)
        return np.unique(spread.clip(1, size)).tolist()
    counts = set()
    for count in asked:
        if not 1 <= count <= size:
            raise AdjsparkError(f"Cannot make {count} clusters of {size} words. Ask for 1 to {size}.")
        counts.add(int(count))
    if not counts:
        raise AdjsparkError("Give at least one cluster count.")
    return sorted(counts)
