import pytest

import adjspark
from adjspark.cli.main import main
from adjspark.corpus.scale_list import read_corrections
from adjspark.errors import AdjsparkError
from tests.planted import planted_text
from tests.results.test_senses import text_with
from tests.runs import unpacked


def test_both_poles_grow_from_one_seed_as_the_stored_scale_has_them(planted):
    grown, stored = planted.grow(["Dirtier"]), planted.scale_of("dirty")
    assert (grown.name, grown.poles, grown.valences) == (stored.name, stored.poles, stored.valences)


def test_words_that_were_not_grouped_are_found(run_on):
    assert {"icy", "tepid", "warm"} <= set(run_on(planted_text(), top=2).grow(["hot", "cold"]).adjectives)


def test_the_seeds_choose_the_sense(run_on):
    run = run_on(text_with("hard", (200, 0)))
    firmness, difficulty = run.grow(["hard", "soft"]), run.grow(["hard", "easy"])
    assert (firmness.name, difficulty.name) == ("hardness", "difficulty")
    assert "firm" in firmness.poles[1][0] and "tricky" not in firmness.adjectives
    assert "tricky" in difficulty.poles[1][0] and "firm" not in difficulty.adjectives


def test_no_seed_is_dropped_and_order_agrees(planted):
    grown = planted.grow(["dirty", "legal", "huge"])
    assert {"dirty", "legal", "huge"} <= set(grown.intensities)
    for word, weaker in (("huge", "big"), ("filthy", "dirty")):
        assert abs(grown.intensities[word]) > abs(grown.intensities[weaker])


def test_a_seed_without_degrees_brings_no_words_onto_a_scale(planted):
    assert set(planted.grow(["dirty", "economic"]).adjectives) == {
        *planted.grow(["dirty"]).adjectives,
        "economic",
    }


def test_words_without_degrees_make_a_set(planted):
    assert not planted.grow(["economic", "financial"]).is_scale


@pytest.mark.parametrize(
    ("words", "message"), [([], "1 to 500"), (["hot", "blorpy"], "blorpy"), ("hot", "list")]
)
def test_bad_seeds(planted, words, message):
    with pytest.raises(AdjsparkError, match=message):
        planted.grow(words)


def test_the_command_prints_a_line_for_the_corrections(planted, job, capsys, tmp_path):
    grown, command = planted.grow(["hot"]), ["grow", planted.folder.place.url, "hot"]
    assert job(*command)["poles"] == grown.poles
    main(command)
    (tmp_path / "mine.txt").write_text(capsys.readouterr().out.splitlines()[-1])
    assert read_corrections(str(tmp_path / "mine.txt")).scales == {grown.name: grown.poles}


def test_format_1(tmp_path):
    grown = adjspark.open_run(unpacked("format-1", tmp_path)).grow(["dirty", "clean"])
    assert "filthy" in grown.poles[0][-1] and grown.valences["filthy"] < 0
