"""Plots of scores: against chance, beside the judges, and as the number of clusters varies."""

from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from adjspark.evaluation.pairwise import METRICS
from adjspark.experiments.cells import FilePath
from adjspark.experiments.figures import ACCENT, INK, MUTED, SECOND, TITLES, figure

CHANCE_PLOT, JUDGES_PLOT = "chance.png", "judges.png"
_BINS = 400


def draw_scores(report: dict[str, Any], samples: dict[str, np.ndarray], folder: FilePath) -> list[str]:
    """Draw whichever plots the report has the data for, and return their paths."""
    paths = []
    if samples:
        paths.append(Path(folder) / CHANCE_PLOT)
        _draw_chance(report, samples, paths[-1])
    if report["each_judge"]:
        paths.append(Path(folder) / JUDGES_PLOT)
        _draw_judges(report, paths[-1])
    return list(map(str, paths))


def draw_sweep(rows: list[dict[str, Any]], path: FilePath) -> None:
    with figure(Path(path), 7.5, 4.6) as drawing:
        axes = drawing.subplots()
        clusters = [row["clusters"] for row in rows]
        for metric, colour in zip(METRICS, (SECOND, INK, MUTED, ACCENT), strict=True):
            values = [row[metric] for row in rows]
            width = 2.5 if metric == "f" else 1.3
            axes.plot(
                clusters, values, "o-", color=colour, label=TITLES[metric], linewidth=width, markersize=4
            )
        axes.set(xlabel="Clusters", title="Scores as the number of clusters varies")
        axes.set_ylim(bottom=0)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
        axes.grid(axis="y", alpha=0.25)
        drawing.legend(loc="outside lower center", ncols=4)


def smoothed_density(samples: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A histogram under a Gaussian of Scott's width, reflected where a score's range ends."""
    from scipy.ndimage import gaussian_filter1d

    width = max(samples.std() * len(samples) ** -0.2, 1e-5)
    span = (max(0, samples.min() - 4 * width), min(1, samples.max() + 4 * width))
    heights, edges = np.histogram(samples, _BINS, span, density=True)
    return (edges[1:] + edges[:-1]) / 2, gaussian_filter1d(heights, width / (edges[1] - edges[0]))


def _draw_chance(report: dict[str, Any], samples: dict[str, np.ndarray], path: Path) -> None:
    chance = report["chance"]
    with figure(path, 9, 6) as drawing:
        drawing.suptitle(f"Against {chance['trials']:,} random partitions into {chance['clusters']} groups")
        for axes, metric in zip(drawing.subplots(2, 2).flat, METRICS, strict=True):
            places, heights = smoothed_density(samples[metric])
            axes.fill_between(places, heights, color=MUTED, alpha=0.6, linewidth=0, label="Random partitions")
            top = heights.max()
            if judges := [scores[metric] for scores in (report["each_judge"] or {}).values()]:
                label = "Each judge against the others"
                axes.plot(judges, [-0.05 * top] * len(judges), "|", color=SECOND, markersize=9, label=label)
            axes.plot([report[metric]] * 2, [0, 0.6 * top], color=ACCENT)
            axes.plot(report[metric], 0.6 * top, "s", color=ACCENT, label="These groups")
            axes.set(title=TITLES[metric], yticks=[], ylabel="Density", ylim=(-0.11 * top, 1.05 * top))
            p = chance[metric]["p"]
            verdict = f"{report[metric]:.3f}, " + ("p < 0.001" if p < 0.001 else f"p = {p:.3f}")
            axes.set_title(verdict, loc="right", color=ACCENT)
        drawing.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=3)


def _draw_judges(report: dict[str, Any], path: Path) -> None:
    with figure(path, 6, 6.2) as drawing:
        axes = drawing.subplots()
        _draw_f_contours(axes, report["beta"])
        scores = [(judge["recall"], judge["precision"]) for judge in report["each_judge"].values()]
        places, counts = np.unique(np.round(scores, 6), axis=0, return_counts=True)
        label = "Judges (area: how many scored alike)"
        axes.scatter(
            places[:, 0], places[:, 1], 28 * counts, color=SECOND, alpha=0.5, linewidths=0, label=label
        )
        axes.plot(report["recall"], report["precision"], "s", color=ACCENT, label="These groups")
        axes.set(xlabel="Recall", ylabel="Precision", xlim=(0, 1.03), ylim=(0, 1.03), aspect="equal")
        axes.set_title(f"Each of {report['judges']} judges against the others")
        legend = drawing.legend(loc="outside lower center", ncols=2)
        legend.legend_handles[0].set(sizes=[50])  # type: ignore[union-attr]


def _draw_f_contours(axes: Axes, beta: float) -> None:
    recall, precision = np.meshgrid(*[np.linspace(0.005, 1, 100)] * 2)
    f = (1 + beta**2) * precision * recall / (beta**2 * precision + recall)
    lines = axes.contour(recall, precision, f, [0.2, 0.4, 0.6, 0.8], colors=MUTED, linewidths=0.6)
    axes.clabel(lines, fmt="F = %.1f", fontsize=8)
