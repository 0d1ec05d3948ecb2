"""Run folders as released versions wrote them, from made-up text. Add one for each format; change none."""

import tarfile
from pathlib import Path

import adjspark


def unpacked(name, folder):
    with tarfile.open(Path(__file__).with_name("released") / f"{name}.tar.xz") as files:
        files.extractall(folder, filter="data")
    return folder / "run"


def test_a_folder_of_the_first_release_opens_with_each_snapshot(tmp_path):
    """Snapshot 2 was made with `--weights own.json`, which reverses every order."""
    folder = unpacked("format-1-bc6a975", tmp_path)
    first, second = (adjspark.open_run(folder, number) for number in (1, 2))
    assert first.statistics["words"] == 6611
    assert first.nouns("hot") == {"weather": 10, "bath": 9, "water": 9, "soup": 7, "wind": 4, "tea": 2}
    assert str(first.scales[0]) == "terrible < excellent | bad < good"
    assert str(second.scales[0]) == "excellent < terrible | good < bad"
    assert first.order(["good", "bad"]) == [["bad"], ["good"]]
    assert second.order(["good", "bad"]) == [["good"], ["bad"]]
    assert len(second.to_dataframe()) == 19


def test_a_released_folder_opens_whole(tmp_path, no_spark):
    unpacked("format-1", tmp_path)
    run = adjspark.open_run(tmp_path / "run")
    assert run.statistics["words"] == 17_745
    assert run.nouns("hot") == {"soup": 13, "water": 12, "bath": 8, "tea": 4}
    assert str(run.scales[1]) == "filthy < dirty < dusty | tidy < clean < spotless"
    assert run.order(["excellent", "decent"]) == [["decent"], ["excellent"]]
    assert run.poles(["hot", "cold"]) == [["hot"], ["cold"]]
    assert "hot" in run.show("hot").examples[0].text
    assert run.similar("hot").neighbours[0].adjective in run.scales[0].adjectives
    assert b"spotless" in Path(run.report(tmp_path / "report.html")).read_bytes()

    again = adjspark.cluster(tmp_path / "run", seed=1)
    assert again.snapshot.number == 2
    assert run.diff(again).lost_adjectives == []
