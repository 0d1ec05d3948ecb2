import shutil

import numpy as np
import pytest

import adjspark
from adjspark.errors import AdjsparkError
from adjspark.results.groups import Group, Member, groups_from, groups_tables


def test_the_planted_scales_come_out_whole_and_first(planted, scales):
    found = {
        frozenset(tuple(word for tier in pole for word in tier) for pole in s.poles) for s in planted.scales
    }
    assert found == {frozenset(map(tuple, poles)) for poles in scales}
    assert planted.groups[:4] == planted.scales
    assert [scale.support for scale in planted.scales] == sorted(
        (s.support for s in planted.scales), reverse=True
    )


def test_relational_adjectives_are_an_unordered_set(planted):
    group = next(group for group in planted.groups if "economic" in group.adjectives)
    assert (
        {"economic", "financial"} <= set(group.adjectives) <= {"economic", "financial", "political", "legal"}
    )
    assert planted.scale_of("political") is planted.scale_of("legal") is None
    assert (group.is_scale, group.poles) == (False, [])
    assert set(group.nouns) == {"reform", "system", "crisis", "policy"}
    assert (planted.is_gradable("legal"), planted.is_gradable("Hotter")) == (False, True)


def test_order_and_poles_give_back_the_callers_spelling(planted):
    assert planted.order(["EXCELLENT", "decent", "Good"]) == [["decent"], ["Good"], ["EXCELLENT"]]
    assert planted.order(["best", "good", "better"]) == [["good"], ["better"], ["best"]]
    assert planted.poles(["Hot", "colder", "warm"]) == [["Hot", "warm"], ["colder"]]
    assert planted.poles(["warm", "hot"]) == [["warm", "hot"], []]
    assert (planted.order([]), planted.poles([])) == ([], [[], []])


def test_a_word_too_rare_to_be_grouped_can_still_be_asked_about(planted):
    assert all("tepid" not in group.adjectives for group in planted.groups)
    assert sorted(sum(planted.order(["tepid", "hot"]), [])) == ["hot", "tepid"]
    with pytest.raises(AdjsparkError, match="Not an adjective of this run: 'blorpy'"):
        planted.order(["hot", "blorpy"])


def test_grouping_in_process_gives_the_runs_groups(planted):
    words = [word for group in planted.groups for word in group.adjectives]
    assert planted.group(words) == [group.adjectives for group in planted.groups]
    assert len(planted.group(words, clusters=9)) == 9


def test_any_module_can_be_left_out(planted):
    for module in planted.modules():
        assert planted.group(["hot", "dirty", "cold", "clean"], 2, without=[module]) == [
            ["hot", "cold"],
            ["dirty", "clean"],
        ]
    with pytest.raises(AdjsparkError, match="no module 'nuons'"):
        planted.group(["hot", "cold"], without=["nuons"])


@pytest.mark.parametrize(
    "text", ["A big dog. A small cat.", "It is hot. It is cold.", "A red hat. " * 9 + "It is odd."]
)
def test_next_to_no_text_gives_only_the_scales_that_english_has(text, tmp_path, no_spark):
    (tmp_path / "text.txt").write_text(text + " A big house.")
    run = adjspark.find_scales(tmp_path / "text.txt", tmp_path / "run", min_count=1)
    assert {str(scale) for scale in run.scales} <= {"small | big", "cold | hot"}
    assert adjspark.cluster(tmp_path / "run", min_count=1, without="prior").scales == []
    assert all(np.isfinite(member.gradability) for group in run.groups for member in group.members)


def test_a_scale_reads_from_pole_to_pole_and_survives_its_table():
    places = [("dirty", 0, 0), ("clean", 1, 0), ("filthy", 0, 1), ("spotless", 1, 1), ("tidy", 1, 0)]
    group = Group(
        1,
        [Member(word, 9, 0.5, 0.9, pole, rank, rank / 2) for word, pole, rank in places],
        True,
        0.5,
        1,
        ["floor"],
        "cleanliness",
        [Member("fresh", 9, 0.5, 0.9, 1, 2, 1.0)],
    )
    assert str(group) == "filthy < dirty | clean = tidy < spotless < fresh"
    assert str(group.abridged(2)) == "dirty | clean"
    assert groups_from(groups_tables([group])) == [group]


def test_a_noun_in_er_is_not_taken_for_a_comparative(tmp_path, no_spark):
    (tmp_path / "text.txt").write_text("I had numb fingers and cold feet. It was a live show.")
    run = adjspark.extract(tmp_path / "text.txt", tmp_path / "run")
    assert [word in run for word in ("numb", "number", "live", "liver", "Colder")] == [1, 0, 1, 0, 1]


def test_leaving_out_the_main_module_does_not_join_everything(planted):
    assert len(planted.group(["hot", "dirty", "legal", "huge"], without="contexts")) == 4
    assert len(planted.group(["hot", "cold", "legal"], np.int64(2))) == 2


def test_a_trial_between_two_runs_loses_no_ids(planted, tmp_path, no_spark):
    folder = shutil.copytree(str(planted.folder.place), tmp_path / "run")
    adjspark.cluster(folder, top=2)
    assert adjspark.cluster(folder).groups == planted.groups


def test_a_run_that_fails_in_grouping_moves_nothing(planted, tmp_path, no_spark):
    folder = shutil.copytree(str(planted.folder.place), tmp_path / "run")
    latest = (folder / "latest.json").read_text()
    (tmp_path / "other.txt").write_text("A big dog and a small cat.")
    with pytest.raises(AdjsparkError, match="Too few to group"):
        adjspark.find_scales(tmp_path / "other.txt", folder)
    assert (folder / "latest.json").read_text() == latest


def test_counts_are_the_same_in_memory_and_too_many_stay_on_disk(planted, monkeypatch):
    wanted = {"adjectives": ["hot", "clean"], "kinds": ["noun", "use"]}
    assert (
        planted.totals.in_memory().counts(**wanted).to_pylist() == planted.totals.counts(**wanted).to_pylist()
    )
    monkeypatch.setattr("adjspark.store.totals.MOST_ROWS_HELD", 0)
    assert planted.totals.in_memory() is planted.totals
