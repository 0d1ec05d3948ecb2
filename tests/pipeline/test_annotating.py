import json
import os
import shutil

import pandas
import pyarrow as pa
import pytest

import adjspark
from adjspark.errors import AdjsparkError
from adjspark.extraction.mentions import Mention
from adjspark.pipeline import annotating
from adjspark.store.claim import claim
from adjspark.store.paths import StoragePath
from tests.runs import EngineWithoutSpark, files_in, unpacked
from tests.synthetic import reviews, write_shards

TEXTS = ["The <b>floor</b> was very dirty &amp; the soup was not hot.", "", "A cle\ud800an zebotous room."]


@pytest.fixture
def run(review_run):
    return adjspark.open_run(review_run)


@pytest.fixture
def corpus(tmp_path):
    return write_shards(tmp_path / "in", reviews(30, seed=1), shards=3)


@pytest.fixture
def annotate(job, review_run, corpus, tmp_path):
    return lambda *flags, out=tmp_path / "out": job("annotate", review_run, corpus, "-o", out, *flags)


def test_a_row_for_each_mention_with_its_scale_and_valence(run):
    table = run.annotate(iter(TEXTS))
    assert list(table.columns) == ["document", *Mention._fields, "scale", "valence"]
    assert table.document.tolist() == [0, 0, 2, 2]
    found = [mention for each in adjspark.mentions(TEXTS) for mention in each]
    for name in ("adjective", "noun", "negated", "start", "end"):
        assert table[name].tolist() == [getattr(mention, name) for mention in found]
    assert table.scale.fillna("").tolist() == ["cleanliness", "temperature", "cleanliness", ""]
    assert table.valence[0] < run.valence("dirty") < 0 < table.valence[2] == run.valence("clean")
    assert pandas.isna(table.valence[3])


def test_no_texts_and_wrong_ones(run):
    assert run.annotate([]).shape == run.annotate([""]).shape == (0, 11)
    for texts in ("A clean room.", ["A clean room.", None]):
        with pytest.raises(AdjsparkError, match="list of texts|Text 1 is None"):
            run.annotate(texts)


def test_format_1(tmp_path):
    (row,) = adjspark.open_run(unpacked("format-1", tmp_path)).annotate(["A dirty floor."]).itertuples()
    assert row.valence < 0 and row.noun == "floor"


def test_the_job_writes_what_python_gives_with_document_ids(annotate, run, tmp_path, monkeypatch):
    monkeypatch.setattr(annotating, "CHUNK_CHARACTERS", 500)
    summary, records = annotate(), reviews(30, seed=1)
    expected = run.annotate(record["text"] for record in records)
    expected["document"] = [records[number]["id"] for number in expected.document]
    pandas.testing.assert_frame_equal(pandas.read_parquet(tmp_path / "out"), expected)
    assert (summary["exit_code"], summary["documents"], summary["mentions"]) == (0, 30, len(expected))


def test_retried_tasks_and_a_second_job_add_no_rows(annotate, tmp_path, monkeypatch):
    once = EngineWithoutSpark.map
    monkeypatch.setattr(EngineWithoutSpark, "map", lambda *given: once(*given) and once(*given))
    for flags in ([], ["--limit", "4"], ["--where", "stars=5"]):
        summary = annotate(*flags)
        assert len(pandas.read_parquet(tmp_path / "out")) == summary["mentions"]
    assert (summary["documents"], summary["skipped"]) == (6, {"filtered_out": 24})


def test_an_interrupted_job_leaves_nothing_that_reads_as_whole(annotate, tmp_path, monkeypatch):
    def interrupted(engine, function, items):
        function(items[0])
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(EngineWithoutSpark, "map", interrupted)
        assert annotate()["exit_code"] == 130
    assert not (tmp_path / "out" / "_SUCCESS").exists()
    with pytest.raises(pa.ArrowInvalid, match="INCOMPLETE"):
        pandas.read_parquet(tmp_path / "out")
    assert annotate()["mentions"] == len(pandas.read_parquet(tmp_path / "out"))


def test_a_bad_shard_or_no_documents_costs_no_earlier_result(annotate, corpus, tmp_path):
    annotate()
    before = files_in(tmp_path / "out")
    assert "no documents" in annotate("--where", "stars=9")["error"]
    (corpus / "bad.jsonl").write_text(f"{json.dumps({'text': 'A good day.'})}\n" * 300 + "{broken\n" * 99)
    assert "bad.jsonl" in annotate()["error"]
    assert files_in(tmp_path / "out") == before
    assert annotate(out=tmp_path / "new")["exit_code"] == 1
    with pytest.raises(pa.ArrowInvalid):
        pandas.read_parquet(tmp_path / "new")


def test_nothing_else_is_ever_replaced(annotate, job, review_run, corpus, tmp_path):
    annotate()
    (tmp_path / "link").symlink_to(review_run)
    before = files_in(tmp_path) | files_in(review_run)
    for out in (
        corpus,
        corpus / "part-00.jsonl",
        tmp_path,
        review_run,
        tmp_path / "link" / "snapshots" / "9",
    ):
        assert annotate(out=out)["exit_code"] == 1
    part = next((tmp_path / "out").glob("mentions-*"))
    assert (
        "is an input" in job("annotate", review_run, part, "-o", part.parent, "--text-field", "noun")["error"]
    )
    assert files_in(tmp_path) | files_in(review_run) == before


def test_output_inside_the_input_is_not_read_again(annotate, corpus):
    assert annotate(out=corpus / "out")["mentions"] == annotate(out=corpus / "out")["mentions"]


def test_one_job_at_a_time(annotate, tmp_path):
    annotate()
    with claim(StoragePath.at(tmp_path / "out" / "_adjspark")):
        assert annotate()["exit_code"] == 75


def test_a_worker_that_cannot_see_the_output(annotate, tmp_path, monkeypatch):
    once = EngineWithoutSpark.map
    monkeypatch.setattr(
        EngineWithoutSpark, "map", lambda *given: shutil.rmtree(tmp_path / "out") or once(*given)
    )
    assert "A worker cannot see" in annotate()["error"]


def test_counts_without_groups(job, corpus, tmp_path):
    job("extract", corpus, "-o", tmp_path / "counts")
    assert "adjspark cluster" in job("annotate", tmp_path / "counts", corpus, "-o", tmp_path / "out")["error"]
    assert "out" not in os.listdir(tmp_path)


def test_a_treebank_is_not_parsed(job, review_run, tmp_path):
    rows = ["1 zebotous _ ADJ _ _ 2 amod _ _", "2 blorp _ NOUN _ _ 0 root _ _"]
    (tmp_path / "a.conllu").write_text("\n".join(rows).replace(" ", "\t") + "\n\n")
    job("annotate", review_run, tmp_path / "a.conllu", "-o", tmp_path / "out")
    assert pandas.read_parquet(tmp_path / "out").noun.tolist() == ["blorp"]
