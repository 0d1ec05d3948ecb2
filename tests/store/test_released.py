"""Run folders as released versions wrote them, from made-up text. Add one for each format; change none."""

import tarfile
from pathlib import Path

import pytest

import adjspark


@pytest.mark.parametrize(
    "archive", sorted(Path(__file__).with_name("released").iterdir()), ids=lambda a: a.name
)
def test_a_released_folder_opens_whole(archive, tmp_path, no_spark):
    with tarfile.open(archive) as files:
        files.extractall(tmp_path, filter="data")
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
