import numpy as np
import pyarrow as pa
import pytest

from adjspark.counts.matrices import CountMatrices
from adjspark.english.affixes import plain_forms
from adjspark.model.contexts import choose_contexts
from adjspark.model.features import Grading
from adjspark.model.links import Links, same_stem, smoothed_pmi


def matrices(adjectives, rows):
    columns = zip(("kind", "adjective", "item", "count"), zip(*rows, strict=True), strict=True)
    return CountMatrices.from_counts(adjectives, pa.table(dict(columns)))


@pytest.mark.parametrize("seed", range(3))
def test_contexts_are_positive_pmi_in_unit_rows(seed):
    counts = np.random.default_rng(seed).integers(1, 30, (5, 8))
    words = list("abcde")
    found = matrices(words, [("noun", words[i], f"n{j}", int(n)) for (i, j), n in np.ndenumerate(counts)])
    nouns = next(each for each in choose_contexts([found]) if each.kind == "noun")

    shares = counts.sum(axis=0) ** 0.75 / (counts.sum(axis=0) ** 0.75).sum()
    expected = np.maximum(np.log(counts / counts.sum(axis=1, keepdims=True) / shares), 0)
    expected /= np.linalg.norm(expected, axis=1, keepdims=True)
    np.testing.assert_allclose(nouns.weighted(found).toarray(), expected, atol=1e-5)


def test_link_tables_add_their_kinds_and_line_up_with_any_words():
    rows = [
        ("weaker:if not", "good", "great", 2),
        ("weaker:even", "good", "great", 3),
        ("weaker:even", "good", "superb", 1),
        ("stronger:even", "great", "good", 3),
    ]
    links = Links.of(matrices(["good", "great"], rows), ["superb", "ungood", "great"], by_spelling=True)
    assert links.weaker.toarray().tolist() == [[1, 0, 5], [0, 0, 0]]
    assert links.negated.toarray().tolist() == [[0, 1, 0], [0, 0, 0]]


def test_stacking_is_weighed_against_chance():
    seen, totals = np.array([[1.0, 100.0, 1000.0]]), np.array([1000.0])
    rare, as_expected, common = smoothed_pmi(seen, totals, np.full(3, 1000.0), 9999)[0]
    assert rare < -3
    assert as_expected == pytest.approx(0, abs=1e-6)
    assert common > 2


def test_negative_affixes():
    words = ["unhappy", "careless", "non-toxic", "illegal", "invaluable", "inland", "happy"]
    assert list(map(plain_forms, words)) == [["happy"], ["careful"], ["toxic"], ["legal"], [], [], []]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("interesting", "uninteresting", 1),
        ("bored", "boring", 1),
        ("helpful", "unhelpful", 1),
        ("important", "portable", 0),
        ("general", "generous", 0),
        ("considerate", "considerable", 0),
    ],
)
def test_one_stem(first, second, expected):
    assert same_stem([first], [second])[0, 0] == expected


def test_grading_tells_extreme_adverbs_from_mild():
    rows = [
        ("modifier", "cold", "very", 4),
        ("modifier", "icy", "utterly", 2),
        ("degree", "cold", "comparative", 3),
    ]
    counts = Grading.of(matrices(["cold", "icy"], rows))
    assert [each.tolist() for each in (counts.mild, counts.extreme, counts.graded)] == [
        [4, 0],
        [0, 2],
        [7, 2],
    ]
