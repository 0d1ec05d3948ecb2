import numpy as np
import pyarrow as pa

from adjspark.counts.matrices import CountMatrices
from adjspark.model.opposites import APART, JoiningSearch, keep_apart
from adjspark.model.portraits import sketch


def test_opposites_that_are_listed_together_measure_two_things():
    words = ["hot", "cold", "wet", "dry", "warm", "cool"]
    seen = [("or", "hot", "cold"), ("or", "wet", "dry"), ("or", "warm", "cool"), ("or", "hot", "cool")]
    seen += [("and", "hot", "dry"), ("and", "hot", "warm")]
    rows = [
        {"kind": f"connective:{name}", "adjective": a, "item": b, "count": 20}
        for name, *pair in seen
        for a, b in (pair, pair[::-1])
    ]
    portraits = sketch(CountMatrices.from_counts(words, pa.Table.from_pylist(rows)), [])
    odds = keep_apart(np.ones((6, 6)), portraits, np.array([[0, 2, 4], [1, 3, 5]]))
    apart = {(words[a], words[b]) for a, b in np.argwhere(np.triu(odds == APART))}
    assert apart == {("hot", "wet"), ("hot", "dry"), ("cold", "wet"), ("cold", "dry")}
    np.testing.assert_array_equal(odds, odds.T)


def joined(labels, opposites, frequencies):
    search = JoiningSearch(lambda *_: (np.array(labels), 0.0), np.array(opposites).T, np.array(frequencies))
    return search(0, 0)[0].tolist()


def test_halves_led_by_opposites_are_joined():
    assert joined([0, 0, 1, 1, 2], [(0, 2)], [90, 10, 90, 10, 5]) == [0, 0, 0, 0, 1]


def test_a_minor_member_does_not_speak_for_its_group():
    assert joined([0, 0, 1, 1], [(1, 2)], [99, 1, 90, 10]) == [0, 0, 1, 1]


def test_a_scale_with_both_poles_takes_no_third():
    assert joined([0, 0, 0, 1], [(0, 1), (2, 3)], [10, 10, 10, 10]) == [0, 0, 0, 1]
