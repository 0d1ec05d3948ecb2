import json

import pytest

from adjspark.errors import AdjsparkError
from adjspark.experiments.scoring import evaluate

GOLD = [list("abcde"), list("fg"), list("hi")]
SPLIT = [list("abc"), list("de"), list("fg"), list("hi")]
CLEAN = "judge,group,word\n1,1,hot\n1,1,naïve\n1,2,big\n2,1,hot\n2,2,naïve\n2,2,big\n"


def test_figure_4_with_every_measure():
    report = json.loads(json.dumps(evaluate(SPLIT, GOLD), allow_nan=False))
    assert [report[name] for name in ("recall", "precision", "fallout", "f")] == pytest.approx(
        [0.5, 1, 0, 2 / 3]
    )
    assert report["contingency"] == {"a": 6, "b": 0, "c": 6, "d": 24}
    assert report["adjusted_rand"] == pytest.approx(4 / 7)
    assert report["b_cubed"]["recall"] == report["agreement"]["by_item"]["mean"] == pytest.approx(6.6 / 9)
    assert report["silhouette"]["mean"] == pytest.approx(4 / 9)
    assert report["chance"]["trials"] == 20_000 and report["chance"]["f"]["p"] < 0.05
    assert report["kappa"] is report["each_judge"] is None


def test_a_missing_word_is_reported_and_costs_its_pairs():
    report = evaluate([list("abcd"), list("fg"), list("hi")], GOLD, trials=0)
    assert report["missing"] == ["e"]
    assert report["recall"] == 8 / 12
    assert report["agreement"]["by_item"]["each"]["e"] == 0


def test_words_that_nobody_judged_are_reported_and_change_no_score():
    padded = evaluate([[*SPLIT[0], "x"], *SPLIT[1:], ["y", "z"]], GOLD)
    assert padded == evaluate(SPLIT, GOLD) | {"unjudged": ["x", "y", "z"]}


def test_a_word_that_one_judge_left_out_is_alone_for_that_judge():
    report = evaluate([list("abc")], {"full": [list("abc")], "partial": [list("ab")]}, trials=0)
    assert report["left_out_by_judges"] == {"partial": ["c"]}
    assert report["precision"] == pytest.approx(2 / 3)


def test_overlap_must_be_meant_and_leaves_out_the_measures_of_partitions():
    with pytest.raises(AdjsparkError, match="'a' is in two groups"):
        evaluate([*SPLIT, list("ad")], GOLD)
    report = evaluate([*SPLIT, list("ad")], GOLD, overlapping=True)
    assert report["recall"] == 7 / 12
    assert report["chance"] is report["adjusted_rand"] is None


def test_silhouettes_can_use_a_file_of_distances(tmp_path):
    (tmp_path / "d.csv").write_text("first,second,distance\nc,a,4\nc,b,2\na,b,1\n")
    groups = [["a", "b"], ["c"]]
    report = evaluate(groups, groups, distances=tmp_path / "d.csv", trials=0)
    assert report["silhouette"]["each"] == {"a": 0.75, "b": 0.5, "c": 0}


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "Our judges;;\n\n" + CLEAN.replace(",", ";") + ";;\n",
        CLEAN.replace(",", " \t ").upper(),
        CLEAN.replace("word", "Adjective").replace("judge", "Participant").replace("ï", "i\u0308"),
    ],
)
def test_a_table_from_a_spreadsheet_reads_like_a_clean_one(saved, tmp_path):
    (tmp_path / "clean.csv").write_bytes(CLEAN.encode())
    (tmp_path / "saved.csv").write_bytes(saved.encode())
    groups = [["hot", "naïve"], ["big"]]
    assert evaluate(groups, tmp_path / "saved.csv") == evaluate(groups, tmp_path / "clean.csv")


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("group,word\n", "no rows"),
        ("cluster,word\n1,a\n", "columns group"),
        ("group,word\n1,a\n,b\n", ":3: the group is blank"),
        ("group,word\n1,a\n", "two words"),
        ("group,word\n1,a\n1,b\n2,a\n", "'a' is in two groups"),
        ("judge,group,word\n7,1,a\n7,1,b\n7,2,A\n", "Judge '7' has 'a'"),
        ("group,word\n1,x\n1,y\n", "none of the judges' 2 words"),
    ],
)
def test_a_faulty_table_is_refused_with_its_cause(table, cause, tmp_path):
    (tmp_path / "judges.csv").write_text(table)
    with pytest.raises(AdjsparkError, match=cause):
        evaluate(SPLIT, tmp_path / "judges.csv")


def test_a_flat_list_is_not_taken_for_groups_of_letters():
    with pytest.raises(AdjsparkError, match="list of words"):
        evaluate(["abc", "de"], GOLD)
