"""E-mail addresses, phone numbers and card numbers reach no file and no screen."""

import base64
import gzip
import re
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import adjspark
from tests.extraction.evidence import evidence
from tests.runs import unpacked
from tests.synthetic import reviews, write_shards

PRIVATE = re.compile(r"jane|roe@|example\.com|\b7946\b|\b0958\b|\b[14]111\b")
DETAILS = ["jane.roe@example.com", "020 7946 0958", "4111 1111 1111 1111"]


def snippets_in(report):
    packed = re.search(r'id="packed"[^>]*>([^<]+)<', Path(report).read_text())[1]
    return gzip.decompress(base64.b64decode(packed)).decode()


@pytest.mark.parametrize("detail", DETAILS)
def test_no_part_is_left_wherever_the_edge_of_a_snippet_falls(detail):
    for distance in range(10):
        between = "and so " * (distance // 2) + "on " * (distance % 2)
        for text in (f"The rude clerk {between}{detail} again", f"He gave {detail} {between}to a rude clerk"):
            snippets = [row["text"] for row in evidence(text).examples]
            assert snippets and not PRIVATE.search(" ".join(snippets))


def test_not_even_a_snippets_hash_depends_on_them():
    first, second = (evidence(f"A rude clerk rang 020 7946 095{digit}.").examples for digit in "01")
    assert first == second and first[0]["text"] == "A rude clerk rang [phone]."


def test_a_field_or_an_id_that_holds_one_is_masked(tmp_path, no_spark):
    records = [record | {"who": "0123456789"} for record in reviews(100)]
    records += [{"id": DETAILS[0], "who": f"at {detail}", "text": "A greedy clerk."} for detail in DETAILS]
    run = adjspark.find_scales(
        write_shards(tmp_path / "in", records, shards=1),
        tmp_path / "run",
        by="who",
        min_count=1,
        keep_repeats=True,
    )
    assert set(run.about("clerk", by="who").table.who) == {
        "0123456789",
        "at [email]",
        "at [phone]",
        "at [card]",
    }
    assert {example.document for example in run.examples("greedy")} == {"[email]"}
    assert not PRIVATE.search(snippets_in(run.report()))


def test_they_are_neither_stored_nor_exported(tmp_path, no_spark):
    private = [{"id": "private", "text": f"For $120 a greedy clerk copied {detail}"} for detail in DETAILS]
    corpus = write_shards(tmp_path / "in", reviews(100) + private, shards=1)
    run = adjspark.find_scales(corpus, tmp_path / "run", min_count=1)
    assert {example.text for example in run.examples("greedy")} == {
        f"For $120 a greedy clerk copied [{kind}]" for kind in ("email", "phone", "card")
    }
    stored = [pa.ipc.open_stream(path).read_all() for path in tmp_path.rglob("*.examples.arrows")]
    stored += map(pq.read_table, tmp_path.rglob("examples/*.parquet"))
    stored += map(pq.read_table, tmp_path.rglob("*.passages.parquet"))
    texts = [str(table["text"].to_pylist()) for table in stored]
    for text in (*texts, snippets_in(run.report()), str(list(run.to_dataframe().example))):
        assert "greedy clerk" in text and not PRIVATE.search(text)


@pytest.mark.parametrize("is_clustered_again", [False, True])
def test_a_format_1_folders_snippets_are_masked_when_shown(tmp_path, no_spark, is_clustered_again):
    folder = unpacked("format-1-bc6a975", tmp_path)
    if is_clustered_again:
        adjspark.cluster(folder, min_count=1)
    for run in (adjspark.open_run(folder), adjspark.open_run(folder, 1)):
        reports = map(snippets_in, (run.report(), run.report(tmp_path / "copy.html")))
        export = Path(run.export(tmp_path / "scales.csv")).read_text()
        for text in (*reports, export, str(run.show("greedy")), str(run.examples("greedy"))):
            assert "A greedy clerk copied [card] from my card" in text and not PRIVATE.search(text)
