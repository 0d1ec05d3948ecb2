"""A user's own scales hold, and the corpus fills in around them."""

import json
import random
import shutil
from itertools import combinations

import pytest

import adjspark
from adjspark.corpus.scale_list import read_corrections, words_of
from adjspark.errors import AdjsparkError
from tests.planted import RELATIONAL, SCALES

WORDS = [*RELATIONAL, "tepid", *(word for poles in SCALES.values() for pole in poles for word in pole)]


@pytest.fixture
def folder(planted, tmp_path):
    return shutil.copytree(planted.folder.place.url, tmp_path / "run")


@pytest.fixture
def correct(folder, tmp_path, no_spark):
    def correct(text, **settings):
        (tmp_path / "mine.txt").write_text(text)
        return adjspark.cluster(folder, corrections=tmp_path / "mine.txt", restarts=2, **settings)

    return correct


def among(poles, words):
    kept = ([set(tier) & set(words) for tier in pole] for pole in poles)
    return [list(filter(None, pole)) for pole in kept if any(pole)]


def test_name_sides_and_order_hold_against_the_corpus(correct):
    run = correct("Hygiene: spotless < clean | filthy < dirty tepid")
    scale = run.scale_of("dusty")
    assert scale.name == "Hygiene" and scale is run.scale_of("tepid") and "cleanish" in scale.adjectives
    assert "hot" not in scale.adjectives and run.scale_of("hot").name == "temperature"
    assert run.order(["dirty", "filthy", "tepid"]) == [["filthy"], ["dirty", "tepid"]]
    assert run.poles(["dirty", "clean", "dusty"]) == [["dirty", "dusty"], ["clean"]]
    assert run.ordering(["dirty", "filthy", "clean"]).text == "clean | filthy < dirty"
    compared = run.compare("clean", "spotless")
    assert (compared.stronger, compared.restarts_together) == ("clean", 1) and "Hygiene" in compared.reason
    table = run.to_dataframe().set_index("adjective")
    assert table.intensity["clean"] < table.intensity["spotless"] < 0 < table.intensity["filthy"]
    assert run.annotate(["A tepid floor."]).scale[0] == "Hygiene"
    assert run.grow(["dirty", "clean"]) == scale


@pytest.mark.parametrize(
    "settings",
    [{}, {}, {"without": "prior"}, {"method": "paper"}, {"method": "anchor"}, {"clusters": 2}, {"top": 3}],
)
def test_any_file_holds_with_any_method(correct, tmp_path, settings, request):
    chance, lines = random.Random(request.node.name), []
    for number in range(5):
        words = chance.sample(WORDS, chance.randint(1, 6))
        marks = chance.sample(["|", "<", "<", "<", "", "", ""], len(words) - 1)
        lines.append(f"s{number}: " + " ".join(map("{} {}".format, words, [*marks, ""])))
    run = correct("\n".join(lines), **settings)
    given = read_corrections(str(tmp_path / "mine.txt")).scales
    for name, poles in given.items():
        (scale,), words = [scale for scale in run.scales if scale.name == name], words_of(poles)
        assert among(scale.poles, words) == among(poles, words)
        others = [words_of(other) for other in given.values() if other is not poles]
        for pair in combinations(words, 2):
            if not any(set(pair) <= set(other) for other in others):
                assert among(run.ordering(pair).poles, pair) == among(poles, pair)
    assert len(run.to_dataframe().adjective.unique()) == len(run.results.membership)


def test_a_word_on_several_lines_has_its_main_sense_on_the_first(correct):
    run = correct("heat: cold | hot\nzest: good < hot\nfashion: | hot < cool\nalso: cool cold\nlast: hot")
    assert [scale.name for scale, _ in run.results.senses["hot"]][:1] == ["heat"]
    assert {"heat", "zest", "fashion"} <= {scale.name for scale, _ in run.results.senses["hot"]}
    assert all(group.members for group in run.groups)


def test_other_forms_and_words_that_the_corpus_lacks(correct):
    run = correct("merit: Worse < terible | better < excellent < good < blorpy\nnothing: zorpy | blorpy")
    listed = ["bad", "terrible", "good", "excellent"]
    assert among(run.scale_of("good").poles, listed) == [[{"bad"}, {"terrible"}], [{"excellent"}, {"good"}]]
    assert (run.snapshot.facts["missing"], run.snapshot.facts["unmatched_names"]) == (
        ["blorpy", "zorpy"],
        ["nothing"],
    )


def test_a_line_with_a_scale_s_name_adds_to_it_and_gives_its_valence(correct, planted):
    run = correct("quality: good < legal")
    assert set(run.scale_of("legal").adjectives) == {"legal", *planted.scale_of("good").adjectives}
    assert run.valence("legal") > 0.3


def test_keeping_words_off(correct):
    run = correct("heat: cold | hot\nnot heat: Fiery\nnot Cleanliness: dustier blorpy\nnot sise: big")
    assert run.scale_of("fiery") is run.scale_of("dusty") is run.scale_of("dusty", "floor") is None
    assert run.scale_of("dirty").name == "cleanliness" and run.scale_of("big")
    assert "dusty" not in run.grow(["dirty", "clean"]).adjectives
    assert "dusty" in run.grow(["dusty", "clean"]).adjectives
    assert run.snapshot.facts["unmatched_names"] == ["sise"]
    assert correct("not size: small tiny big huge").scale_of("big") is None


def test_a_changed_file_regroups_without_parsing(job, review_corpus, review_run, tmp_path):
    folder, mine = shutil.copytree(review_run, tmp_path / "run"), tmp_path / "mine.txt"
    (tmp_path / "run.toml").write_text('corrections = "mine.txt"\nrestarts = 2')
    for text, status in [
        ("a: hot < warm", "updated"),
        ("a:hot<warm #", "unchanged"),
        ("a: warm < hot", "updated"),
    ]:
        mine.write_text(text)
        summary = job("run", review_corpus, "-o", folder, "--config", tmp_path / "run.toml")
        assert (summary["status"], summary["shards_parsed"]) == (status, 0)
    run = adjspark.open_run(folder)
    assert run.order(["hot", "warm"]) == [["warm"], ["hot"]]
    assert not adjspark.open_run(folder, 2).diff(run).is_like_for_like
    with pytest.raises(AdjsparkError, match="is an input"):
        run.export(mine, "lexicon")
    run.export(tmp_path / "all.json")
    assert "a" in [group["name"] for group in json.loads((tmp_path / "all.json").read_text())["groups"]]


def test_a_bad_line_stops_the_job_before_anything_starts(job, review_corpus, tmp_path, monkeypatch):
    monkeypatch.setattr("adjspark.pipeline.jobs.Engine", None)
    (tmp_path / "mine.txt").write_text("heat: cold | hot\n\nsmall < tiny")
    summary = job("run", review_corpus, "-o", tmp_path / "run", "--corrections", tmp_path / "mine.txt")
    assert "mine.txt, line 3" in summary["error"] and not (tmp_path / "run").exists()
