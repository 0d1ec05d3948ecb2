import csv
import json
import shutil
import subprocess
import sys
from collections import Counter

import pytest
from statsmodels.stats.proportion import proportion_confint

import adjspark
from adjspark.cli.main import main
from adjspark.errors import AdjsparkError
from adjspark.query.about import about_each
from adjspark.query.subsets import wilson
from tests.planted import planted_text
from tests.runs import unpacked


def test_a_nouns_spellings_are_one_topic(run_on):
    nouns = ["decor", "décor", "wifi", "wi-fi", "harbor", "harbour", "air conditioning", "air-conditioning"]
    text = "\n\n".join(f"We liked the good {noun}." for noun in [*nouns, "alley", "ally"])
    run = run_on(f"{planted_text(sentences=300)}\n\n{text}")
    assert [(run.about(noun).mentions, run.about(noun).note) for noun in nouns] == [(2, None)] * len(nouns)
    assert run.about("alley").mentions == 1


def test_scales_come_most_used_first_with_negation_apart(guest_run, guest_mentions):
    found, own = guest_run.about("Towels", "CARPET"), guest_mentions.query("noun in ('towel', 'carpet')")
    first = found.scales[0]
    assert first.name == guest_run.scale_of("dirty").name and found.mentions == len(own)
    on_scale = own[own.scale == first.name]
    assert first.counts == Counter(on_scale[~on_scale.negated].adjective)
    assert first.negated == Counter(on_scale[on_scale.negated].adjective) and first.negated["clean"] > 50
    assert list(first.counts.values()) == sorted(first.counts.values(), reverse=True)
    assert first.valence == pytest.approx(on_scale.valence.mean(), abs=1e-3)
    assert first.poles == [["filthy", "dirty"], ["clean", "spotless"]]
    assert first.examples and all(example.document in set(own.id) for example in first.examples)
    assert found.table[["count", "negated"]].to_numpy().sum() == found.mentions


def test_a_compound_is_a_noun_and_its_head_still_finds_it(guest_run):
    compound, head = (
        dict(guest_run.about(noun).table[["adjective", "count"]].values) for noun in ("Front Desks", "desk")
    )
    assert compound == {"excellent": head["excellent"]} and head["tiny"] > 50
    with pytest.raises(AdjsparkError, match="No adjective is said of back desk"):
        guest_run.about("back desk")


@pytest.mark.parametrize(("by", "column"), [("Meta.City", "city"), ("score", "score"), ("tags", "tags")])
def test_the_table_by_a_field_equals_a_plain_computation(guest_run, guest_mentions, by, column):
    every = guest_mentions.explode(column).fillna({column: "", "valence": 0}).astype({column: str})
    table = guest_run.about("towel", "carpet", by=by).table.set_index(by)
    assert set(table.index) == set(every[column]) and table.documents.is_monotonic_decreasing
    for value, mentions in every.groupby(column):
        own = mentions.query("noun in ('towel', 'carpet')")
        means, row = own.groupby("document").valence.mean().round(4), table.loc[value]
        unfavourable = int((means < -0.1).sum())
        assert (row.documents, row.mentions) == (len(means), len(own))
        assert (row.of_documents, row.too_few) == (mentions.document.nunique(), len(means) < 20)
        expected = unfavourable / len(means), *proportion_confint(unfavourable, len(means), method="wilson")
        assert (row.unfavourable, row.low, row.high, row.valence) == pytest.approx(
            (*expected, means.mean()), abs=2e-4
        )


@pytest.mark.parametrize(("successes", "trials"), [(0, 1), (1, 1), (0, 50), (3, 7), (50, 50), (12345, 10**7)])
def test_intervals_equal_those_of_statsmodels(successes, trials):
    assert wilson(successes, trials) == pytest.approx(
        proportion_confint(successes, trials, method="wilson"), abs=1e-7
    )


def test_a_topic_may_be_narrowed_to_a_scale_or_be_one(guest_run, guest_mentions):
    scale = guest_run.scale_of("tiny")
    on_scale = guest_mentions[guest_mentions.scale == scale.name]
    for name in ("Tinier", scale.name, str(scale.id)):
        assert guest_run.about(scale=name).overall.documents == on_scale.document.nunique()
    narrowed = guest_run.about("desk", scale="tiny", where="score<=4", by="score")
    assert [use.name for use in narrowed.scales] == [scale.name] and len(narrowed.subsets) == 4
    assert narrowed.mentions == len(on_scale.query("noun == 'desk' and score <= 4"))


def test_many_nouns_at_once_are_answered_as_each_alone(guest_run):
    found = about_each(guest_run.results, ["towel", "zebra", "desk", "film"], by="tags")
    assert found.pop("zebra").mentions == 0
    assert found == {noun: guest_run.about(noun, by="tags") for noun in found}


def test_the_command_prints_json_csv_and_text(guest_run, job, capsys, tmp_path):
    command = ["about", guest_run.folder.place.url, "carpet", "zebra", "--by", "meta.city"]
    assert [each["too_few"] for each in job(*command)["subsets"]] == [False, False, True]
    assert job(*command, "-o", tmp_path / "a.csv")["file"] == str(tmp_path / "a.csv")
    rows = list(csv.DictReader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines()))
    assert (rows[-1]["meta.city"], rows[-1]["too_few"]) == ("'=bern", "True")
    assert main([*command, "--csv"]) == 0
    assert capsys.readouterr().out.encode() == (tmp_path / "a.csv").read_bytes()
    assert main(command) == 0
    shown = capsys.readouterr().out
    assert "too few to tell" in shown and "filthy" in shown and "No adjective is said of zebra" in shown


@pytest.mark.parametrize("view", ["about carpet", "contrast score=1 score=9", "concordance hot"])
def test_no_view_writes_over_the_corpus_or_the_run(guest_run, job, view):
    name, *words = view.split()
    folder = guest_run.folder.place.url
    for kept in (f"{folder}/../in/part-00.jsonl", f"{folder}/shards/a.csv"):
        assert "would be lost" in job(name, folder, *words, "-o", kept)["error"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Give a noun"),
        ([" "], "Give a word"),
        (["zebra"], "No adjective is said of zebra"),
        (["room", "--by", "make"], "not counted by 'make', only by score, meta.city, tags"),
        (["room", "--where", "score"], "FIELD=VALUE"),
        (["room", "--where", "score>10"], "room where score>10"),
        (["--scale", "zebra"], "no scale 'zebra'"),
        (["room", "--csv"], "--csv or --json"),
    ],
)
def test_mistakes_are_named(guest_run, job, arguments, message):
    assert message in job("about", guest_run.folder.place, *arguments)["error"]


@pytest.mark.parametrize("format", [1, 2])
def test_a_folder_without_the_table_answers_what_it_can(job, guest_run, tmp_path, format):
    if format == 1:
        folder = unpacked("format-1", tmp_path)
    else:
        folder = shutil.copytree(guest_run.folder.place.url, tmp_path / "run")
        shutil.rmtree(folder / "shards")
        (manifest,) = folder.glob("totals/*/totals.json")
        contents = json.loads(manifest.read_text())
        del contents["settings"]["by"]
        manifest.write_text(json.dumps(contents))
    run = adjspark.open_run(folder)
    found = run.about("Soups")
    assert found.scales[0].counts["hot"] >= run.nouns("hot")["soup"] and found.scales[0].examples
    assert found.overall is None and "Repeat `adjspark run`" in found.note
    assert main(["about", str(folder), "soup"]) == 0
    for name, *words in (
        ["about", "soup", "--by", "score"],
        ["about", "tomato soup"],
        ["contrast", "score<4", "score>4"],
        ["concordance", "hot"],
    ):
        assert "Repeat `adjspark run`" in job(name, folder, *words)["error"]


def test_the_views_import_nothing_slow(guest_run):
    script = (
        "import sys, adjspark; run = adjspark.open_run(sys.argv[1]); run.about('towel', by='tags'); "
        "run.contrast('score<5', 'score>5'); run.concordance('hot'); import adjspark.model.prior; "
        "print(*{'pandas', 'pyspark', 'numba', 'scipy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, guest_run.folder.place.url]).split() == []
