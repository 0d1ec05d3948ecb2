import numpy as np
import pyarrow as pa
import pytest

from adjspark.counts.matrices import CountMatrices
from adjspark.model import links, prefixes
from adjspark.model.grading import grading_counts
from adjspark.model.views import choose_views


def profiles(adjectives, rows):
    columns = zip(("kind", "adjective", "item", "count"), zip(*rows, strict=True), strict=True)
    return CountMatrices.from_counts(adjectives, pa.table(dict(columns)))


@pytest.mark.parametrize("seed", range(3))
def test_a_view_is_positive_pmi_in_unit_rows(seed):
    counts = np.random.default_rng(seed).integers(1, 30, (5, 8))
    words = list("abcde")
    found = profiles(words, [("noun", words[i], f"n{j}", int(n)) for (i, j), n in np.ndenumerate(counts)])
    view = next(view for view in choose_views([found]) if view.kind == "noun")

    shares = counts.sum(axis=0) ** 0.75 / (counts.sum(axis=0) ** 0.75).sum()
    expected = np.maximum(np.log(counts / counts.sum(axis=1, keepdims=True) / shares), 0)
    expected /= np.linalg.norm(expected, axis=1, keepdims=True)
    np.testing.assert_allclose(view.weigh(found).toarray(), expected, atol=1e-5)


def test_a_context_of_one_adjective_is_no_column():
    found = profiles(
        ["a", "b"], [("noun", "a", "shared", 1), ("noun", "b", "shared", 1), ("noun", "a", "own", 9)]
    )
    assert {view.kind: view.columns for view in choose_views([found])}["noun"] == ["shared"]


def test_link_tables_add_their_kinds_and_line_up_with_any_words():
    rows = [
        ("weaker:if not", "good", "great", 2),
        ("weaker:even", "good", "great", 3),
        ("weaker:even", "good", "superb", 1),
        ("stronger:even", "great", "good", 3),
    ]
    table = links.link_table(profiles(["good", "great"], rows), links.WEAKER)
    assert links.row_totals(table).tolist() == [6, 0]
    seen = links.with_codes(table, links.codes_of(["superb", "absent", "great"]))
    assert seen.toarray().tolist() == [[1, 0, 5], [0, 0, 0]]


def test_stacking_is_weighed_against_chance():
    seen, totals = np.array([[1.0, 100.0, 1000.0]]), np.array([1000.0])
    rare, as_expected, common = links.surprise(seen, totals, np.full(3, 1000.0), 9999, 0.5)[0]
    assert rare < -4
    assert as_expected == pytest.approx(0, abs=1e-6)
    assert common > 2


def test_negative_affixes():
    words = ["unhappy", "happy", "careless", "careful", "invaluable", "valuable", "non-toxic", "toxic"]
    pairs = {(words[a], words[b]) for a, b in prefixes.negations(words, words).T}
    assert pairs == {("unhappy", "happy"), ("careless", "careful"), ("non-toxic", "toxic")}
    assert prefixes.same_stem(["intolerable"], ["tolerant", "total"]).tolist() == [[1, 0]]


def test_grading_tells_extreme_adverbs_from_mild():
    rows = [
        ("modifier", "cold", "very", 4),
        ("modifier", "icy", "utterly", 2),
        ("degree", "cold", "comparative", 3),
    ]
    counts = grading_counts(profiles(["cold", "icy"], rows))
    assert [counts[name].tolist() for name in ("mild", "extreme", "inflected")] == [[4, 0], [0, 2], [3, 0]]
