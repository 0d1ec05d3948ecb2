from types import SimpleNamespace

import numpy as np
import pytest

from adjspark.query.difference import difference
from adjspark.results.groups import Group, Member
from tests.planted import planted_text

WARMTH = {"cold": (0, 0.0), "warm": (1, 0.0), "mild": (1, 0.1), "hot": (1, 0.5)}


@pytest.fixture
def all_moved(monkeypatch):
    """As if every word's use had changed, so that only the restarts decide."""
    monkeypatch.setattr("adjspark.query.difference.changed_uses", lambda *_: [])
    monkeypatch.setattr("adjspark.query.difference.changed_frequencies", lambda _, __, words: set(words))
    monkeypatch.setattr("adjspark.query.difference.by_name", lambda _: {})


def run_of(scales, wavering=()):
    """A stand-in run of ten restarts, half of which leave each wavering word alone."""
    groups = [
        Group(
            number,
            [Member(w, 9, 0.8, 0.9, pole, 0, at) for w, (pole, at) in scale.items()],
            len(scale) > 1,
            0.8,
            1,
            [],
        )
        for number, scale in enumerate(scales, start=1)
    ]
    homes = {word: group.id for group in groups for word in group.adjectives}
    partitions = np.array([[homes[word] for word in sorted(homes)]] * 10)
    for word in wavering:
        partitions[5:, sorted(homes).index(word)] = 99
    return SimpleNamespace(
        totals=SimpleNamespace(adjectives=list),
        groups=groups,
        scales=[group for group in groups if group.is_scale],
        per_million=lambda frequency: frequency * 1000.0,
        settings={},
        corrections=None,
        snapshot=SimpleNamespace(
            manifest={"arrays": ["partitions"]}, facts={"objectives": [0] * 10}, array=lambda _: partitions
        ),
    )


def test_a_word_that_every_restart_adds_is_a_gain(all_moved):
    before, after = run_of([WARMTH, {"icy": (0, 0)}]), run_of([WARMTH | {"icy": (0, 0.4)}])
    (change,) = difference(before, after).changed_scales
    assert (change.gained, change.lost) == (["icy"], [])
    assert difference(after, before).changed_scales[0].lost == ["icy"]


def test_a_word_that_half_of_the_restarts_add_is_noise(all_moved):
    found = difference(run_of([WARMTH, {"icy": (0, 0)}]), run_of([WARMTH | {"icy": (0, 0.4)}], ["icy"]))
    assert (found.changed_scales, found.within_noise) == ([], 1)


def test_only_a_large_change_of_strength_is_reported(all_moved):
    assert not difference(run_of([WARMTH]), run_of([WARMTH | {"hot": (1, 0.9)}])).changed_scales
    (change,) = difference(run_of([WARMTH]), run_of([WARMTH | {"hot": (1, 2.0)}])).changed_scales
    assert [(shift.adjective, shift.before, shift.after) for shift in change.shifts] == [("hot", 0.4, 1.9)]


def test_a_word_that_crosses_is_reported_but_renamed_poles_are_not(all_moved):
    (change,) = difference(run_of([WARMTH]), run_of([WARMTH | {"mild": (0, 0.1)}])).changed_scales
    assert change.changed_pole == ["mild"]
    mirrored = {word: (1 - pole, strength) for word, (pole, strength) in WARMTH.items()}
    assert difference(run_of([WARMTH]), run_of([mirrored])).unchanged_scales == 1


def test_new_words_and_their_scale(all_moved):
    found = difference(run_of([WARMTH]), run_of([WARMTH, {"wet": (0, 0), "dry": (1, 0)}]))
    assert [word.adjective for word in found.new_adjectives] == ["dry", "wet"]
    assert [scale.text for scale in found.new_scales] == ["wet | dry"]


def test_two_samples_of_one_language_differ_only_by_chance(planted, run_on):
    change = planted.diff(run_on(planted_text(seed=1, sentences=3000) + "\n\nThe tea was lukewarm." * 5))
    lists = (change.new_adjectives, change.lost_adjectives, change.new_scales, change.lost_scales)
    assert not any([*lists, change.changed_scales, change.changed_uses])
    assert change.is_like_for_like and change.within_noise == 1


def test_a_word_given_a_new_meaning_is_found(planted, run_on):
    change = planted.diff(run_on(planted_text(seed=1).replace("icy", "frozen").replace("filthy", "icy")))
    assert change.changed_uses[0].adjective == "icy"
    assert set(change.changed_uses[0].less_with) & {"water", "soup", "tea", "bath"}
    assert {scale.after.name: scale.gained for scale in change.changed_scales}["cleanliness"] == ["icy"]
