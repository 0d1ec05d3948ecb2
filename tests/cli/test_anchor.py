import json
from pathlib import Path

import pytest

from adjspark.cli.main import main


@pytest.fixture(autouse=True)
def tables(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("points.csv").write_text("name,x,y\na,0,0\nb,1,0\nc,100,0\nd,120,0\n")
    Path("senses.csv").write_text(
        ",heart,liver#1,liver#2,steak\nheart,,,,\nliver#1,1,,,\nliver#2,50,49,,\nsteak,51,50,1,\n"
    )


@pytest.mark.parametrize(
    ("options", "groups"),
    [
        ("--points points.csv --window 0.5", ["a b", "c d"]),
        ("--points points.csv --window 0.5 --sub-window 0 --pair-limit 10", ["a b", "c", "d"]),
        ("--points points.csv --baseline thorisson", ["a b c d"]),
        ("--points points.csv --baseline powerset", ["a b", "c d"]),
        ("--distances senses.csv --window 0.5 --senses", ["heart liver", "liver steak"]),
    ],
)
def test_every_algorithm_and_extension_is_reachable(options, groups, capsys):
    assert main(["anchor", *options.split(), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["groups"] == [group.split() for group in groups]


def test_hostile_names_stay_text_and_the_table_reads_back(capsys):
    Path("points.csv").write_text("name,x,y\n=1+1,0,0\n\x1b[2Jb,1,0\n")
    Path("gold.csv").write_text("group,word\n1,=1+1\n1,\x1b[2Jb\n")
    assert main(["anchor", "--points", "points.csv", "-o", "groups.csv", "--plot", "points.png"]) == 0
    assert capsys.readouterr().out == "  1  =1+1, \\x1b[2Jb\n"
    assert "1,'=1+1\n" in Path("groups.csv").read_text(encoding="utf-8")
    assert Path("points.png").read_bytes().startswith(b"\x89PNG")
    assert main(["evaluate", "groups.csv", "--judges", "gold.csv", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["f"] == 1


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--points points.csv -o ./points.csv", "is an input"),
        ("--points nowhere.csv", "Cannot read nowhere.csv"),
        ("--points points.csv --baseline powerset --window 0.2", "baseline takes no"),
        ("--distances senses.csv --plot senses.png", "needs --points"),
        ("--run out", "--adjectives or --nouns"),
    ],
)
def test_a_mistake_is_named(options, cause, capsys):
    assert main(["anchor", *options.split()]) == 1
    assert cause in capsys.readouterr().err
