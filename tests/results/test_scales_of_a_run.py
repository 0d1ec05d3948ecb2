import json
import shutil

import numpy as np
import pytest

import adjspark
from adjspark.errors import AdjsparkError
from adjspark.model import blend, survey
from adjspark.model.judgements import judgements_of
from adjspark.results.groups import Group, Member, groups_from, groups_table
from adjspark.results.selection import load_matrices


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
    group = next(group for group in planted.groups if "legal" in group.adjectives)
    assert set(group.adjectives) == {"economic", "financial", "political", "legal"}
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


def test_stored_judgements_are_those_made_afresh(planted):
    words, fresh = ["hot", "tepid", "cold", "legal"], judgements_of(planted.totals)
    for question in ("same_property", "same_side", "strengths", "gradability"):
        answers = [
            getattr(each, question)(each.portraits(words)) for each in (planted.results.judgements, fresh)
        ]
        np.testing.assert_array_equal(*answers)


def test_a_snapshot_of_another_layout_is_surveyed_again(planted, tmp_path):
    folder = shutil.copytree(str(planted.folder.place), tmp_path / "run")
    (manifest,) = folder.glob("snapshots/*/snapshot.json")
    contents = json.loads(manifest.read_text())
    contents["facts"]["survey"]["layout"] = 0
    manifest.write_text(json.dumps(contents))
    shutil.rmtree(manifest.parent / "survey")
    assert adjspark.open_run(folder).strengths(["hot", "warm"]) == planted.strengths(["hot", "warm"])


def test_odds_do_not_depend_on_the_other_words_or_on_blocks(planted, monkeypatch):
    judgements = planted.results.judgements
    words = judgements.survey.background.portraits.adjectives
    whole = judgements.same_property(judgements.portraits(words))
    np.testing.assert_allclose(
        judgements.same_property(judgements.portraits(words[3:6])), whole[3:6, 3:6], atol=1e-3
    )
    parts = judgements.contributions(*[judgements.portraits(words)] * 2)
    np.testing.assert_allclose(sum(parts.values()), whole, atol=1e-3)

    monkeypatch.setattr(blend, "BLOCK", 4)
    monkeypatch.setattr(blend, "WIDEST", 8)
    monkeypatch.setattr(survey, "ROWS_AT_ONCE", 200)
    in_blocks = judgements_of(planted.totals)
    np.testing.assert_allclose(in_blocks.same_property(in_blocks.portraits(words)), whole, atol=1e-3)


def test_a_word_outside_the_background_is_portrayed_as_one_inside(planted):
    background = planted.results.judgements.survey.background
    outside = background.portray(
        survey.sketch(load_matrices(planted.totals, ["hot"]), background.space.views)
    )
    inside = planted.results.judgements.portraits(["hot"])
    for name in ("sharp", "broad", "smooth", "company", "crowding", "ladder"):
        np.testing.assert_allclose(outside[name], inside[name], atol=1e-3)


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
def test_next_to_no_text_gives_no_scales(text, tmp_path, no_spark):
    (tmp_path / "text.txt").write_text(text + " A big house.")
    run = adjspark.find_scales(tmp_path / "text.txt", tmp_path / "run", min_count=1)
    assert run.scales == []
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
    )
    assert str(group) == "filthy < dirty | clean = tidy < spotless"
    assert groups_from(groups_table([group])) == [group]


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
