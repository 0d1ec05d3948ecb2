"""Whatever is deleted from a run folder, or cut short, the next run makes again."""

import shutil
from pathlib import Path

import pytest

import adjspark
from adjspark.cli.main import main
from tests.runs import contents_of, files_in, without_spark
from tests.synthetic import reviews, write_shards

SHARD, DEDUCTION = f"shards/{'?' * 24}", "shards/*-*"
KINDS = [
    "adjspark-run.json",
    "latest.json",
    "latest.copy.json",
    *(f"{SHARD}.{name}" for name in ("counts.arrows", "examples.arrows", "paragraphs.arrows", "json")),
    *(f"{SHARD}.{name}.parquet" for name in ("mentions", "passages")),
    *(f"{DEDUCTION}.{name}" for name in ("counts.arrows", "examples.arrows", "repeats.arrows", "json")),
    *(f"totals/*/{table}/*.parquet" for table in ("counts", "examples", "adjectives", "nouns")),
    *(f"totals/*/{name}.json" for name in ("totals", "shards", "inputs")),
    *(f"snapshots/*/{name}" for name in ("snapshot.json", "*.parquet", "report.html", "*.npy", "*/*")),
]


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    folder = tmp_path_factory.mktemp("undamaged")
    with without_spark():
        corpus = write_shards(folder / "in", reviews(100) + reviews(5), shards=2)
        adjspark.find_scales(corpus, folder / "run")
    return folder


@pytest.fixture
def folder(clean, tmp_path):
    return shutil.copytree(clean / "run", tmp_path / "run")


def cut(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


def results_of(folder):
    run = adjspark.open_run(folder)
    sizes = {path.relative_to(folder): len(content) for path, content in files_in(folder).items()}
    look_ups = run.similar("hot"), run.about("room"), run.concordance("hot")
    return contents_of(folder), run.to_dataframe().to_csv(), look_ups, sizes.keys()


def test_every_kind_of_file_is_tried(clean):
    tried = {path for kind in [*KINDS, "claim.lock"] for path in (clean / "run").glob(kind)}
    assert files_in(clean / "run").keys() <= tried


@pytest.mark.parametrize("damage", [Path.unlink, cut])
@pytest.mark.parametrize("kind", KINDS)
def test_a_damaged_file_is_made_again(job, clean, folder, kind, damage):
    file = min(folder.glob(kind))
    size = file.stat().st_size
    damage(file)
    summary = job("run", clean / "in", "-o", folder)
    assert (summary["status"], summary["snapshot"]) == ("updated", 1)
    assert [file in folder.glob(redone) for redone in summary["redone"]] == [True]
    assert summary["shards_parsed"] == kind.startswith(SHARD)
    assert file.stat().st_size > size // 2
    assert results_of(folder) == results_of(clean / "run")
    assert job("run", clean / "in", "-o", folder)["status"] == "unchanged"


@pytest.mark.parametrize("lost", ["shards", "totals", "snapshots", "latest.*", "[st]*"])
def test_whole_folders_are_made_again_and_the_summary_says_so(no_spark, clean, folder, lost, capsys):
    for path in list(folder.glob(lost)):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    assert main(["run", str(clean / "in"), "-o", str(folder)]) == 0
    shown = capsys.readouterr().out
    assert "Made again what was missing or damaged" in shown and "Nothing changed" not in shown
    assert results_of(folder) == results_of(clean / "run")


def test_a_lost_pointer_costs_no_snapshot(job, clean, folder):
    job("cluster", folder, "--top", 8)
    for pointer in folder.glob("latest.*"):
        pointer.unlink()
    assert job("cluster", folder, "--top", 9)["snapshot"] == 3
    assert adjspark.open_run(folder, snapshot=2).settings["top"] == 8


@pytest.mark.parametrize("name", ["groups.parquet", "snapshot.json"])
def test_a_damaged_earlier_snapshot_stops_no_job(job, folder, name):
    cut(folder / "snapshots" / "000001" / name)
    assert job("cluster", folder, "--top", 8)["snapshot"] == 2
    assert job("prune", folder)["snapshots_kept"] == [2]


def test_cluster_cannot_mend_counts_and_says_what_can(job, folder):
    cut(next(folder.glob("totals/*/nouns/*")))
    assert "repeat `adjspark run`" in job("cluster", folder)["error"]


def test_asking_for_a_cut_report_writes_it_again(folder):
    report = folder / "snapshots" / "000001" / "report.html"
    whole = report.read_bytes()
    cut(report)
    assert Path(adjspark.open_run(folder).report()).read_bytes() == whole
