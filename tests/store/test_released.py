"""Run folders as released versions wrote them, from made-up text. Add one for each format; change none."""

import json
from pathlib import Path

import adjspark
from tests.runs import files_in, unpacked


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


def test_reading_a_format_1_folder_never_writes_to_it(tmp_path, job):
    folder = unpacked("format-1-bc6a975", tmp_path)
    (folder / "snapshots" / "000001" / "report.html").unlink()
    before = files_in(folder)
    for command in ("report {}", "report {}@1", "show {} hot", "similar {}@1 hot", "export {}"):
        assert job(*command.format(folder).split())["exit_code"] == 0
    assert job("cluster", folder, "--noun", "zebra")["exit_code"] == 1
    assert files_in(folder) == before


def test_a_job_upgrades_it_and_its_old_snapshots_still_open(tmp_path, job):
    folder = unpacked("format-1-bc6a975", tmp_path)
    before = files_in(folder / "snapshots")
    summary = job("run", tmp_path / "reviews.jsonl", "-o", folder)
    assert (summary["snapshot"], summary["redone"]) == (3, [])
    assert json.loads((folder / "adjspark-run.json").read_text()) == {"format": 3}
    assert before.items() < files_in(folder / "snapshots").items()
    assert str(adjspark.open_run(folder, 1).scales[0]) == "terrible < excellent | bad < good"
    assert adjspark.open_run(folder, 2).show("hot").examples


def test_a_format_1_folder_that_has_lost_its_pointer_loses_no_snapshot(tmp_path, job):
    folder = unpacked("format-1-bc6a975", tmp_path)
    (folder / "latest.json").unlink()
    assert adjspark.open_run(folder).snapshot.number == 2
    summary = job("cluster", folder)
    assert (summary["snapshot"], summary["redone"]) == (3, ["latest.json"])


def test_a_folder_of_format_1_gets_todays_scales_with_no_parsing(tmp_path, job):
    folder = unpacked("format-1-bc6a975", tmp_path)
    first, second = (adjspark.open_run(folder, number) for number in (1, 2))
    assert first.valence("filthy") < -0.5 and first.compare("hot", "cold").likeness.from_prior > 0
    assert second.show("hot").group.id == second.scale_of("hot").id
    assert "your own weights" in job("similar", folder, "hot")["error"]
    assert "adjspark fit" in job("cluster", folder, "--weights", tmp_path / "own.json")["error"]

    assert job("cluster", folder)["shards_parsed"] == 0
    scale = adjspark.open_run(folder).scale_of("dirty")
    assert (scale.name, str(scale), scale.id) == ("cleanliness", "filthy < dirty | clean < spotless", 3)


def test_a_folder_of_format_2_opens_whole_and_gains_its_mentions_from_a_run(tmp_path, job):
    folder = unpacked("format-2-a60029c", tmp_path)
    before, run = files_in(folder), adjspark.open_run(folder)
    assert run.statistics["words"] == 4424
    assert str(run.scale_of("soft")) == "soft | firm < hard"
    assert run.scale_of("hard", "bed").name == run.scale_of("hard").name  # it stores no nouns' senses
    assert run.valence("filthy") < -0.5 and run.compare("hard", "soft").are_grouped
    assert run.about("soup").scales[0].name == "temperature"
    assert list(run.annotate(["The soup was not hot."]).scale) == ["temperature"]
    for command in ("show {} hard", "similar {} hot", "grow {} hot cold", "export {}"):
        assert job(*command.format(folder).split())["exit_code"] == 0
    assert b"spotless" in Path(run.report(tmp_path / "report.html")).read_bytes()
    assert "adjspark run" in job("concordance", folder, "hot")["error"]
    assert files_in(folder) == before

    assert job("run", tmp_path / "reviews.jsonl", "-o", folder)["redone"] == []
    assert adjspark.open_run(folder).scale_of("hard", "bed").name == "hardness"
    assert adjspark.open_run(folder).concordance("hot").lines
    assert str(adjspark.open_run(folder, 1).scale_of("soft")) == "soft | firm < hard"
