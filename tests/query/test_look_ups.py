import json
import math
import shutil
from pathlib import Path

import pandas
import pyarrow as pa
import pytest

import adjspark
from adjspark.cli.main import main
from adjspark.counts.margins import adjective_totals, noun_totals
from adjspark.counts.schemas import COUNTS, EXAMPLES
from adjspark.pipeline.group_ids import matches
from adjspark.query.sketches import sketches
from adjspark.results.words import counted_forms
from adjspark.store.paths import StoragePath
from adjspark.store.totals import Totals
from tests.synthetic import reviews


def test_log_dice_follows_its_definition(review_run):
    run = adjspark.open_run(review_run)
    for noun in run.show("Hotter").nouns:
        totals = sum(run.nouns("hot").values()) + run.totals.nouns([noun.word])["frequency"][0].as_py()
        assert noun.log_dice == pytest.approx(14 + math.log2(2 * noun.count / totals), abs=0.006)
        assert noun.word in noun.example.text


def test_similar_and_compare_agree(review_run, job):
    nearest = job("similar", review_run, "hot")["neighbours"][0]
    pair = job("compare", review_run, "hot", nearest["adjective"])
    assert sum(pair["likeness"]["contributions"].values()) == pytest.approx(nearest["log_odds"], abs=0.02)


def test_an_unknown_word_gets_near_matches(review_run, job):
    assert "did you mean spotless" in job("show", review_run, "spotlike")["error"]


def test_a_look_up_takes_any_spelling_and_show_lists_those_counted(tmp_path, no_spark, capsys):
    texts = [review["text"] for review in reviews(200)]
    texts += ["The bed was cosy.", "We had a cozy room.", "The pool was huuuuge and over-priced."]
    pandas.DataFrame({"text": texts}).to_csv(tmp_path / "reviews.csv")
    run = adjspark.find_scales(tmp_path / "reviews.csv", tmp_path / "run")
    assert [run.show(word).adjective for word in ("Cosier", "over priced", "spotles")] == [
        "cozy",
        "overpriced",
        "spotless",
    ]
    (subject,) = run.show("cosy").subjects
    assert (subject.word, subject.example.text) == ("bed", "The bed was cosy.")
    assert main(["show", str(tmp_path / "run"), "cosy"]) == 0
    assert "Spelt cozy 1, cosy 1" in capsys.readouterr().out


def test_counts_of_format_1_keep_their_spellings_and_hide_their_placeholders(tmp_path):
    rows = [("use", "cosy", "other", 2), ("modifier", "cosy", "*sly", 1), ("modifier", "cosy", "very", 1)]
    counts = pa.Table.from_pylist([dict(zip(COUNTS.names, row, strict=True)) for row in rows], COUNTS)
    totals = Totals(StoragePath.at(tmp_path), "old")
    tables = {"counts": counts, "adjectives": adjective_totals(counts), "nouns": noun_totals(counts)}
    for name, table in (tables | {"examples": EXAMPLES.empty_table()}).items():
        totals.write_part(name, 0, table)
    totals.finish(parts=1, shard_keys=[], statistics={}, settings={})
    assert counted_forms(totals, ["cosier"]) == {"cosier": "cosy"}
    assert [row.word for row in sketches(totals, ["cosy"])["cosy"].modifiers] == ["very"]


def test_one_shared_word_does_not_make_one_group():
    assert matches({"a": 1, "b": 1, "c": 2, "d": 2}, {"a": 7, "b": 7, "c": 8, "e": 8}) == {7: 1}


def test_ids_are_kept_and_never_reused(review_run, tmp_path, job):
    folder = shutil.copytree(review_run, tmp_path / "run")
    first = {frozenset(group.adjectives): group.id for group in adjspark.open_run(folder).groups}
    assert {frozenset(g.adjectives): g.id for g in adjspark.cluster(folder, seed=5).groups} == first
    change = job("diff", folder)
    assert not (change["changed_scales"] or change["new_scales"] or change["lost_scales"])
    (tmp_path / "words").write_text("hot\ncold\n")
    adjspark.cluster(folder, adjectives=tmp_path / "words")
    assert "big" in [word["adjective"] for word in job("diff", f"{folder}@1", folder)["lost_adjectives"]]
    (tmp_path / "words").write_text("hot\nbig\n")
    assert adjspark.cluster(folder, adjectives=tmp_path / "words", clusters=1).groups[0].id > max(
        first.values()
    )
    assert {frozenset(g.adjectives): g.id for g in adjspark.cluster(folder).groups} == first


def test_the_exports_agree_and_spare_the_input(review_run, review_corpus, tmp_path):
    run = adjspark.open_run(review_run)
    words = list(run.to_dataframe().adjective)
    assert list(pandas.read_csv(run.export(tmp_path / "a.csv")).adjective) == words
    assert list(pandas.read_parquet(run.export(tmp_path / "a.parquet")).adjective) == words
    assert len(json.loads(Path(run.export(tmp_path / "a.json")).read_text())["groups"]) == len(run.groups)
    with pytest.raises(adjspark.AdjsparkError, match="would be lost"):
        run.export(review_corpus / "part-00.jsonl", "csv")


def test_the_lexicon_has_a_row_for_each_chosen_word_although_they_form_no_scale(
    planted, tmp_path, no_spark, capsys
):
    folder = shutil.copytree(str(planted.folder.place), tmp_path / "run")
    (tmp_path / "words.txt").write_text("filthy\nlegal\nhuge\nblorpy\n")
    assert not adjspark.cluster(folder, adjectives=tmp_path / "words.txt").scales
    assert main(["export", str(folder), "-o", str(tmp_path / "lexicon.tsv")]) == 0
    assert "left out: blorpy" in capsys.readouterr().err
    valences = pandas.read_csv(tmp_path / "lexicon.tsv", sep="\t").set_index("adjective").valence
    assert set(valences.index) == {"filthy", "legal", "huge"} and valences["filthy"] < -0.5
