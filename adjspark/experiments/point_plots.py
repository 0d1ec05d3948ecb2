"""A spatial domain, with a line drawn round each group as a participant would draw it."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib import colormaps
from matplotlib.patches import Polygon
from scipy.spatial import ConvexHull

from adjspark.escaping import printable
from adjspark.experiments.cells import FilePath
from adjspark.experiments.figures import INK, figure

_MOST_LABELS = 80
_MOST_OUTLINES = 5_000


def draw_points(
    points: np.ndarray, names: Sequence[str], groups: Sequence[Sequence[int]], title: str, path: FilePath
) -> None:
    """Only x and y are drawn."""
    points = points[:, :2]
    is_sparse = len(points) <= _MOST_LABELS
    margin = (np.ptp(points, axis=0).max() or 1) * min(0.05, 0.18 / len(points) ** 0.5)
    angles = np.linspace(0, 2 * np.pi, 24, endpoint=False)
    ring = margin * np.c_[np.cos(angles), np.sin(angles)]
    with figure(Path(path), 7, 6.5) as drawing:
        axes = drawing.subplots()
        for number, group in enumerate(groups[:_MOST_OUTLINES]):
            around = (points[list(group), None] + ring).reshape(-1, 2)
            colour = colormaps["tab10"](number % 10)
            outline = around[ConvexHull(around - around.mean(axis=0)).vertices]
            axes.add_patch(Polygon(outline, facecolor=(colour, 0.18), edgecolor=colour))
        axes.scatter(points[:, 0], points[:, 1], s=16 if is_sparse else 3, color=INK, zorder=3)
        for name, point in zip(names, points, strict=True) if is_sparse else ():
            axes.annotate(
                printable(name), point, xytext=(0, 4), textcoords="offset points", ha="center", size=9
            )
        axes.set(title=title, xlabel="x", ylabel="y")
        axes.set_aspect("equal", adjustable="datalim")
