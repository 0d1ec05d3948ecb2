import numpy as np
import pytest
from scipy.sparse import csr_array

from adjspark.counts.matrices import CountMatrices, ItemTable
from adjspark.papers.dissimilarity import paper_distances

WORDS = ["big", "large", "red", "unseen"]
PROFILES = CountMatrices(
    WORDS,
    {
        "noun": ItemTable(csr_array([[3, 2, 1], [9, 4, 0], [0, 1, 2], [0, 0, 0]]), ["box", "dog", "rose"]),
        "stack": ItemTable(csr_array([[2, 1], [0, 0], [0, 0], [0, 0]]), ["big", "red"]),
    },
)


def test_one_sighting_of_a_stack_vetoes_the_pair():
    expected = [[0, 0, 10, 0.5], [0, 0, 1, 0.5], [10, 1, 0, 0.5], [0.5, 0.5, 0.5, 0]]
    np.testing.assert_allclose(paper_distances(PROFILES), expected, atol=1e-12)


def test_either_module_can_be_left_out():
    assert paper_distances(PROFILES, without=["stacks"])[0] == pytest.approx([0, 0, 1, 0.5])
    assert paper_distances(PROFILES, without=["nouns"])[0].tolist() == [0, 0.5, 10, 0.5]
