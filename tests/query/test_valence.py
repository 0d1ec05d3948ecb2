import numpy as np
import pytest

import adjspark
from adjspark.query.valence import senses_and_valences
from tests.planted import planted_text
from tests.runs import unpacked


def valences(run, *phrases):
    found = [mention for (mention,) in adjspark.mentions(f"The lamp was {phrase}." for phrase in phrases)]
    columns = ([getattr(m, name) for m in found] for name in ("adjective", "noun", "negated", "modifier"))
    return senses_and_valences(run.results, *columns)[1].tolist()


@pytest.mark.parametrize(
    "rising",
    [
        "very dirty < dirty < a bit dirty < 0 < not dirty < clean < very clean",
        "way too dirty < dirty < a little dirty < 0 < less dirty",
        "dirty < kind of dirty < 0 < sort of clean < clean",
        "bad < not good < not very good < 0 < not bad < fairly good < good",
        "not good < not excellent < 0 < not terrible < not bad",
        "too big < 0 < not too big",
        "not too clean < 0 < not too bad",
        "not big enough < 0 < big enough",
        "less clean < 0 < clean enough < clean",
        "a bit big < 0",
    ],
)
def test_negation_and_degree(planted, rising):
    found = [0 if phrase == "0" else valences(planted, phrase)[0] for phrase in rising.split(" < ")]
    assert np.abs(found).max() <= 1 and (np.diff(found) > 0).all(), found


def test_the_noun_decides_whether_an_amount_is_welcome(planted):
    welcome = "Prices are low. The quality is high. There was a short wait. The fees were not high."
    unwelcome = "Prices are high. The quality is low. We had a long wait. It has a huge flaw. Tiny portions."
    assert list(np.sign(planted.annotate([welcome, unwelcome]).valence)) == [1] * 4 + [-1] * 5
    assert planted.annotate(["It has a small flaw."]).valence[0] <= 0


def test_a_plain_mention_has_the_stored_valence_and_needs_no_model(planted):
    run = adjspark.open_run(planted.folder.place.url)
    assert valences(run, "filthy", "good") == [run.valence("filthy"), run.valence("good")]
    assert "model" not in vars(run.results)


def test_the_prior_knows_a_word_that_was_never_counted(planted):
    assert valences(planted, "atrocious")[0] < -0.5 and valences(planted, "delightful")[0] > 0.5


@pytest.mark.parametrize("modifier", [None, "too", "enough", "bit", "less", "very"])
def test_an_unknown_word_has_no_valence(planted, modifier):
    _, found = senses_and_valences(
        planted.results, ["zebotous"] * 2, [None] * 2, [False, True], [modifier] * 2
    )
    assert np.isnan(found).all()


def test_the_model_places_a_common_word_that_is_neither_grouped_nor_in_the_prior(run_on):
    run = run_on(planted_text().replace("terrible", "zebotous"), top=5)
    assert valences(run, "zebotous") == [pytest.approx(run.valence("zebotous"), abs=0.001)]


def test_no_mentions(planted):
    assert senses_and_valences(planted.results, [], [], [], [])[1].shape == (0,)


def test_format_1(tmp_path):
    run = adjspark.open_run(unpacked("format-1", tmp_path))
    assert np.sign(valences(run, "dirty", "not dirty", "clean")).tolist() == [-1, 1, 1]
