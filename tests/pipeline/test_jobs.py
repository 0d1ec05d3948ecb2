import errno
import gzip
import json
import os
import shutil
from itertools import count

import pytest

import adjspark
from adjspark import source_code
from adjspark.pipeline import identity
from adjspark.settings import Settings
from adjspark.store.folder import RunFolder
from tests.runs import EngineWithoutSpark, contents_of
from tests.synthetic import reviews, write_shards


@pytest.fixture
def corpus(review_corpus, tmp_path):
    return shutil.copytree(review_corpus, tmp_path / "corpus")


@pytest.fixture
def folder(review_run, tmp_path):
    """A finished run on `review_corpus`, which has been moved since."""
    return shutil.copytree(review_run, tmp_path / "run")


def work(summary):
    return summary["status"], summary["shards_parsed"], summary["shards_reused"], summary["snapshot"]


def forbid(monkeypatch, *methods):
    for method in methods:
        monkeypatch.setattr(EngineWithoutSpark, method, lambda *_: pytest.fail("Spark was needed"))


def test_new_changed_and_removed_shards_give_a_clean_runs_result(job, corpus, tmp_path):
    folder = tmp_path / "run"
    assert work(job("run", corpus, "-o", folder)) == ("updated", 3, 0, 1)
    write_shards(corpus, reviews(50, seed=1), shards=1, prefix="new")
    assert work(job("run", corpus, "-o", folder)) == ("updated", 1, 3, 2)
    (corpus / "part-00.jsonl").unlink()
    assert work(job("run", corpus, "-o", folder)) == ("updated", 0, 3, 3)
    changed = corpus / "part-01.jsonl"
    changed.write_text(changed.read_text().replace(" hot ", " icy "))  # of the same size
    summary = job("run", corpus, "-o", folder)
    assert work(summary) == ("updated", 1, 2, 4)

    clean = job("run", corpus, "-o", tmp_path / "clean")
    assert contents_of(folder) == contents_of(tmp_path / "clean")
    assert summary["documents"] == clean["documents"] == 450
    assert "icy" in adjspark.open_run(folder) and "icy" not in adjspark.open_run(folder, snapshot=3)


def test_a_stored_shard_that_lost_a_file_is_parsed_again(job, review_corpus, folder):
    next(folder.glob("shards/*.counts.arrows")).unlink()
    assert job("run", review_corpus, "-o", folder)["shards_parsed"] == 1


def test_an_unchanged_input_needs_no_spark(job, review_corpus, folder, monkeypatch):
    forbid(monkeypatch, "get_ready", "map", "shuffle")
    assert work(job("run", review_corpus, "-o", folder, "--master", "local[1]")) == ("unchanged", 0, 3, 1)
    assert work(job("extract", review_corpus, "-o", folder)) == ("unchanged", 0, 3, None)
    assert work(job("cluster", folder)) == ("unchanged", 0, 3, 1)


def test_other_grouping_settings_neither_parse_nor_total(job, review_corpus, folder, monkeypatch):
    forbid(monkeypatch, "shuffle")
    assert work(job("run", review_corpus, "-o", folder, "--top", 8)) == ("updated", 0, 3, 2)
    assert work(job("cluster", folder, "--method", "anchor", "--measure", "lin")) == ("updated", 0, 3, 3)
    assert adjspark.open_run(folder, snapshot=2).settings["top"] == 8


def test_other_counting_settings_parse_again(job, review_corpus, folder):
    summary = job("run", review_corpus, "-o", folder, "--where", "stars=1", "--where", "stars=2")
    assert work(summary) == ("updated", 3, 0, 2)
    assert (summary["documents"], summary["skipped"]) == (240, {"filtered_out": 360})


def test_a_word_list_counts_by_its_contents(job, folder, tmp_path):
    words = tmp_path / "words.txt"
    options = ("--adjectives", words, "--method", "paper", "--clusters", 2)
    words.write_text("hot\ncold\nbig\nsmall\npurple\n")
    assert job("cluster", folder, *options)["results"]["missing"] == ["purple"]
    assert job("cluster", folder, *options)["status"] == "unchanged"
    words.write_text("hot\ncold\ngood\nbad\n")
    assert job("cluster", folder, *options)["status"] == "updated"
    groups = {frozenset(group.adjectives) for group in adjspark.open_run(folder).groups}
    assert groups == {frozenset({"hot", "cold"}), frozenset({"good", "bad"})}


def test_noun_chooses_the_adjectives_that_modify_it(job, folder):
    job("cluster", folder, "--noun", "Towels", "--method", "paper")
    grouped = {word for group in adjspark.open_run(folder).groups for word in group.adjectives}
    assert grouped == {"filthy", "dirty", "clean", "spotless", "old"}
    assert "zebra" in job("cluster", folder, "--noun", "zebra")["error"]


@pytest.mark.parametrize(
    "changed, parsed", [("model/weights.json", 0), ("corpus/tables.py", 3), ("english/wordlists.py", 3)]
)
def test_an_upgrade_never_serves_stale_work(
    job, review_corpus, folder, tmp_path, monkeypatch, changed, parsed
):
    upgraded = shutil.copytree(
        source_code.PACKAGE, tmp_path / "adjspark", ignore=shutil.ignore_patterns("__pycache__")
    )
    monkeypatch.setattr(source_code, "PACKAGE", upgraded)
    for name in ("modules_digest", "package_digest"):
        monkeypatch.setattr(identity, name, getattr(source_code, name).__wrapped__)
    assert job("run", review_corpus, "-o", folder)["status"] == "unchanged"
    (upgraded / changed).write_text("# mended")
    assert work(job("run", review_corpus, "-o", folder)) == ("updated", parsed, 3 - parsed, 2)


def test_code_that_has_moved_cannot_drop_out_of_a_key():
    with pytest.raises(FileNotFoundError):
        source_code.modules_digest("adjspark.corpus.reading", "adjspark.language.extraction")


def test_the_key_of_a_shard_follows_only_the_settings_that_change_its_counts():
    usual = identity.counting_identity(Settings())
    assert identity.counting_identity(Settings(model="unused", top=50)) == usual
    assert identity.counting_identity(Settings(examples=False)) != usual


def test_extract_then_cluster_equals_run(job, corpus, clean_contents, tmp_path):
    assert job("extract", corpus, "-o", tmp_path / "run")["snapshot"] is None
    shutil.rmtree(corpus)
    assert adjspark.open_run(tmp_path / "run").nouns("hot")
    with pytest.raises(adjspark.AdjsparkError, match="adjspark cluster"):
        _ = adjspark.open_run(tmp_path / "run").groups
    job("cluster", tmp_path / "run")
    assert contents_of(tmp_path / "run") == clean_contents


def test_limit_takes_the_first_documents_and_a_full_run_builds_on_it(job, review_corpus, tmp_path):
    assert job("run", review_corpus, "-o", tmp_path / "trial", "--limit", 250)["documents"] == 250
    job("run", write_shards(tmp_path / "first", reviews(600)[:250], shards=1), "-o", tmp_path / "clean")
    assert contents_of(tmp_path / "trial") == contents_of(tmp_path / "clean")
    assert work(job("run", review_corpus, "-o", tmp_path / "trial")) == ("updated", 2, 1, 2)


def test_a_run_folder_inside_the_input_is_left_out(job, corpus):
    job("run", corpus, "-o", corpus / "out")
    again = job("run", corpus, "-o", corpus / "out")
    assert again["status"] == "unchanged"
    assert again["left_out"] == [{"path": str(corpus / "out"), "reason": "a run folder"}]


def test_a_truncated_archive_fails_the_run_and_finished_shards_are_kept(job, corpus, tmp_path):
    lines = "".join(json.dumps(record) + "\n" for record in reviews(12_000, seed=2))
    (corpus / "late.jsonl.gz").write_bytes(gzip.compress(lines.encode(), 1)[:-100])
    failure = job("run", corpus, "-o", tmp_path / "run")
    assert failure["exit_code"] == 1 and "late.jsonl.gz" in failure["error"]
    (corpus / "late.jsonl.gz").unlink()
    summary = job("run", corpus, "-o", tmp_path / "run")
    assert (*work(summary), summary["documents"]) == ("updated", 0, 3, 1, 600)


@pytest.mark.parametrize(
    "text, message",
    [
        ("", "no documents"),
        ("We went to the shop and then we came back to the house.", "no adjective-noun pairs"),
        ("Der Hund läuft schnell über die Straße und wir können ihn nicht mehr sehen. " * 9, "not English"),
    ],
)
def test_an_input_without_evidence_is_an_error_that_spoils_nothing(
    job, folder, clean_contents, tmp_path, text, message
):
    useless = write_shards(tmp_path / "useless", [{"text": text}] * 20, shards=1)
    failure = job("run", useless, "-o", folder)
    assert failure["exit_code"] == 1 and message in failure["error"]
    assert contents_of(folder) == clean_contents


@pytest.mark.parametrize(
    "options, message",
    [
        (["--text-field", "body"], "stars"),
        (["--adjectives", "nowhere.txt"], "nowhere.txt"),
        (["--weights", "nowhere.json"], "nowhere.json"),
        (["--parser", "spacy", "--model", "en_core_web_xxl"], "spacy download en_core_web_xxl"),
        (["--method", "paper", "--without", "stax"], "stacks"),
        (["--top", 10**6], "at most 20,000"),
    ],
)
def test_mistakes_are_found_before_spark_starts(job, review_corpus, tmp_path, monkeypatch, options, message):
    forbid(monkeypatch, "get_ready", "map", "shuffle")
    assert message in job("run", review_corpus, "-o", tmp_path / "run", *options)["error"]
    assert not (tmp_path / "run").exists()


def test_a_folder_in_use_is_refused(job, review_corpus, folder):
    with RunFolder.open(folder).claimed():
        for command in (("run", review_corpus, "-o"), ("cluster",), ("prune",)):
            assert job(*command, folder)["exit_code"] == 75


def test_a_worker_that_differs_or_cannot_see_the_folder_reads_nothing(
    job, review_corpus, tmp_path, monkeypatch
):
    def map_after(change):
        def on_the_worker(_, function, items):
            change()
            return [function(item) for item in items]

        monkeypatch.setattr(EngineWithoutSpark, "map", on_the_worker)
        return job("run", review_corpus, "-o", tmp_path / "run")["error"]

    assert "cannot see the run folder" in map_after(lambda: shutil.rmtree(tmp_path / "run"))
    assert not (tmp_path / "run").exists()
    assert "differs from the driver's" in map_after(
        lambda: monkeypatch.setattr(identity, "modules_digest", lambda *_: "old")
    )


def test_a_failure_at_any_write_leaves_the_last_results_and_is_recovered_from(job, tmp_path, monkeypatch):
    corpus = write_shards(tmp_path / "corpus", reviews(60), shards=1)
    job("run", corpus, "-o", tmp_path / "first")
    write_shards(corpus, reviews(60, seed=1), shards=1, prefix="new")
    job("run", corpus, "-o", tmp_path / "clean")
    earlier, clean = contents_of(tmp_path / "first"), contents_of(tmp_path / "clean")

    for allowed in count():
        folder, writes = shutil.copytree(tmp_path / "first", tmp_path / f"run-{allowed}"), count()

        def full_disk(_, writes=writes, allowed=allowed):
            if next(writes) >= allowed:
                raise OSError(errno.ENOSPC, "No space left on device")

        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full_disk)
            summary = job("run", corpus, "-o", folder)
        if summary["exit_code"] == 0:
            break
        assert f"Cannot write {folder}" in summary["error"] and "No space left" in summary["error"]
        assert contents_of(folder) == earlier
        assert job("run", corpus, "-o", folder)["snapshot"] == 2
        assert contents_of(folder) == clean
    assert allowed > 10
