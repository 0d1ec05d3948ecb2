import pytest

from adjspark.errors import AdjsparkError
from adjspark.experiments.orders import evaluate_order

GOLD = {"heat": [["warm"], ["hot"], ["torrid"]], "size": [["big", "large"]]}


@pytest.mark.parametrize(
    "table",
    [
        "scale,rank,adjective\nheat,0,warm\nheat,1,hot\nsize,0,big\nsize,0,large\nsize,1,vast\n",
        "Word;Strength\nwarm;0,2\nHot;0,7\nbig;0,3\nlarge;0,3\nvast;0,9\n",
    ],
)
def test_a_table_is_scored_with_its_missing_words_wrong(table, tmp_path):
    (tmp_path / "order.csv").write_text(table)
    report = evaluate_order(tmp_path / "order.csv", GOLD)
    assert (report["accuracy"], report["tau_b"], report["pairs"]) == pytest.approx((2 / 4, -1 / 3, 4))
    assert (report["missing"], report["unjudged"]) == (["torrid"], ["vast"])


def test_a_run_is_asked_to_order_only_the_words_that_it_counted():
    class ByLength:
        totals = None

        def __contains__(self, word):
            return word != "large"

        def order(self, words):
            assert "large" not in words
            return [[word] for word in sorted(words, key=len)]

    report = evaluate_order(ByLength(), GOLD)
    assert (report["accuracy"], report["missing"]) == (2 / 4, ["large"])


def test_scales_under_other_names_are_refused_rather_than_scored_zero():
    with pytest.raises(AdjsparkError, match="name the scales as the gold does"):
        evaluate_order({"1": GOLD["heat"]}, GOLD)


def test_a_word_with_two_ranks_is_refused(tmp_path):
    (tmp_path / "order.csv").write_text("rank,word\n1,hot\n2,hot\n")
    with pytest.raises(AdjsparkError, match=":3: 'hot' already has another rank"):
        evaluate_order(tmp_path / "order.csv", GOLD)
