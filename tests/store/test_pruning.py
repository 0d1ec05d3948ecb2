import shutil

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import adjspark
from tests.runs import contents_of


@pytest.fixture
def folder(review_run, tmp_path):
    return shutil.copytree(review_run, tmp_path / "run")


def files_quoting(folder, phrase):
    def text_of(path):
        if path.suffix == ".parquet":
            return str(pq.read_table(path).to_pylist())
        if path.suffix == ".arrows":
            return str(pa.ipc.open_stream(path).read_all().to_pylist())
        return path.read_bytes().decode(errors="ignore")

    return [path for path in folder.rglob("*") if path.is_file() and phrase in text_of(path)]


def test_pruning_keeps_the_newest_snapshots_and_all_they_need(job, folder, review_corpus):
    first_two = sorted(review_corpus.iterdir())[:2]
    job("cluster", folder, "--seed", 1)
    job("run", *first_two, "-o", folder)
    before = contents_of(folder)

    pruned = job("prune", folder, "--keep", 2)
    assert (pruned["snapshots_removed"], pruned["totals_removed"], pruned["shards_removed"]) == ([1], 0, 1)
    assert adjspark.open_run(folder, snapshot=2).statistics["documents"] == 600
    assert adjspark.open_run(folder, snapshot=2).nouns("hot")
    with pytest.raises(adjspark.AdjsparkError, match="no snapshot 1. It has: 2, 3"):
        adjspark.open_run(folder, snapshot=1)

    assert job("prune", folder)["totals_removed"] == 1
    assert contents_of(folder) == before
    assert job("run", *first_two, "-o", folder)["status"] == "unchanged"
    assert job("cluster", folder, "--seed", 2)["snapshot"] == 4


def test_turning_examples_off_and_pruning_leaves_no_snippet(job, folder, review_corpus):
    leftover = folder / "shards" / ".unfinished-by-a-killed-task"
    leftover.write_text("They gave us some")
    assert len(files_quoting(folder, "gave us some")) > 1
    job("run", review_corpus, "-o", folder, "--no-examples")
    assert job("prune", folder, "--keep", 5)["snapshots_with_examples"] == [1]
    assert job("prune", folder)["snapshots_with_examples"] == []
    assert files_quoting(folder, "gave us some") == []


def test_pruning_refuses_what_would_lose_data(job, folder, tmp_path):
    (tmp_path / "mine" / "snapshots" / "000001").mkdir(parents=True)
    assert "not a run folder" in job("prune", tmp_path / "mine")["error"]
    assert (tmp_path / "mine" / "snapshots" / "000001").exists()
    assert "at least 1" in job("prune", folder, "--keep", 0)["error"]


def test_damaged_results_are_not_kept_in_the_place_of_whole_ones(job, folder):
    job("cluster", folder, "--seed", 1)
    (folder / "snapshots" / "000002" / "groups.parquet").unlink()
    assert "First repeat `adjspark run`" in job("prune", folder)["error"]
    assert adjspark.open_run(folder, snapshot=1).groups


@pytest.mark.parametrize("use", ["to_dataframe", "nouns", "gradability", "report"])
def test_a_snapshot_that_is_pruned_while_open_says_so(job, folder, review_corpus, use):
    run = adjspark.open_run(folder)
    assert "hot" in run and (use == "to_dataframe" or run.groups)
    job("run", *sorted(review_corpus.iterdir())[:2], "-o", folder)
    job("prune", folder)
    with pytest.raises(adjspark.AdjsparkError, match="has been pruned"):
        getattr(run, use)(*["hot"] * (use in ("nouns", "gradability")))
    assert not (folder / "snapshots" / "000001").exists()
