import json
from pathlib import Path

import numpy as np
import pytest

import adjspark
from adjspark.cli.main import main


@pytest.fixture(autouse=True)
def tables(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    partitions = np.random.default_rng(0).integers(4, size=(85, 15))
    rows = [f"{judge}\t{group}\tw{word}\n" for (judge, word), group in np.ndenumerate(partitions)]
    Path("judges.tsv").write_text("".join(["judge\tgroup\tword\n", *rows]))
    Path("groups.csv").write_text(
        "group,adjective\n" + "".join(f"{word % 3},w{word}\n" for word in range(15))
    )
    Path("order.csv").write_text("scale,rank,adjective\nheat,0,warm\nheat,1,hot\n")


def test_one_command_gives_the_full_report_and_its_plots(capsys):
    assert main(["evaluate", "groups.csv", "--judges", "judges.tsv", "--plots", "plots"]) == 0
    text = capsys.readouterr().out
    for part in (
        "85 judges",
        "against the others",
        "20,000 random",
        "Kappa",
        "Rand",
        "B-cubed",
        "Silhouette",
    ):
        assert part in text
    assert sorted(path.name for path in Path("plots").iterdir()) == ["chance.png", "judges.png"]


def test_the_json_is_what_python_returns(capsys):
    assert (
        main(["evaluate", "groups.csv", "--judges", "judges.tsv", "--json", "--beta", "2", "--seed", "7"])
        == 0
    )
    report = json.loads(capsys.readouterr().out)
    assert report == adjspark.evaluate("groups.csv", "judges.tsv", beta=2, seed=7)
    assert all(0 < report[metric] < 1 for metric in ("recall", "precision", "fallout", "f"))


def test_an_ordering_is_scored(capsys):
    assert main(["evaluate", "order.csv", "--order", "order.csv"]) == 0
    assert "Three-way accuracy  1.000" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (". --judges judges.tsv", "not a run folder"),
        ("groups.csv --judges judges.tsv --clusters 3", "not a run folder"),
        ("groups.csv --judges judges.tsv --beta 0", "Beta"),
        ("groups.csv --judges judges.tsv --trials -1", "trials"),
        ("groups.csv --judges judges.tsv --plots order.csv", "Cannot write"),
        ("order.csv --order order.csv --trials 5", "--trials goes with --judges"),
    ],
)
def test_a_mistake_is_named(options, cause, capsys):
    assert main(["evaluate", *options.split()]) == 1
    assert cause in capsys.readouterr().err
