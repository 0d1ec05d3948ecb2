import numpy as np
import pytest
from matplotlib.figure import Figure
from scipy.stats import gaussian_kde

from adjspark.errors import AdjsparkError
from adjspark.experiments.point_plots import draw_points
from adjspark.experiments.score_plots import smoothed_density
from adjspark.experiments.scoring import evaluate


@pytest.fixture
def drawn(monkeypatch):
    figures, save = [], Figure.savefig
    monkeypatch.setattr(Figure, "savefig", lambda self, *a, **k: (figures.append(self), save(self, *a, **k)))
    return figures


def test_the_density_is_scipys_kernel_estimate():
    samples = np.random.default_rng(0).beta(20, 30, 2000)
    places, heights = smoothed_density(samples)
    np.testing.assert_allclose(heights, gaussian_kde(samples)(places), atol=0.02)


@pytest.mark.parametrize("groups", [[list("ab"), list("cd")], [list("abcd")]], ids=["varied", "constant"])
def test_each_metric_is_marked_on_its_density(groups, drawn, tmp_path):
    report = evaluate(
        groups, {"1": [list("abc"), ["d"]], "2": [list("ab"), list("cd")]}, plots=tmp_path / "new"
    )
    assert report["plots"] == [str(tmp_path / "new" / name) for name in ("chance.png", "judges.png")]
    marks = [line.get_xdata()[0] for axes in drawn[0].axes for line in axes.lines if line.get_marker() == "s"]
    assert marks == [report[metric] for metric in ("recall", "precision", "fallout", "f")]


def test_an_outline_holds_its_own_points_and_names_stay_text(drawn, tmp_path):
    points = np.array([[0, 0], [1, 0], [9, 9]], float)
    draw_points(points, ["$\\bad$", "b", "c"], [[0, 1], [2]], "Points", tmp_path / "points.svg")
    inside = [patch.get_path().contains_points(points).tolist() for patch in drawn[0].axes[0].patches]
    assert inside == [[True, True, False], [False, False, True]]


def test_an_unknown_picture_format_is_refused(tmp_path):
    with pytest.raises(AdjsparkError, match=".png"):
        draw_points(np.zeros((1, 2)), ["a"], [[0]], "Points", tmp_path / "points.tsv")
