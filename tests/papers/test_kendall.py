import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from scipy.sparse import csr_array
from scipy.stats import kendalltau

from adjspark.papers.kendall import kendall_tau


def by_scipy(table):
    return np.nan_to_num([[kendalltau(x, y).statistic for y in table] for x in table])


@settings(deadline=None, derandomize=True, max_examples=150)
@given(
    arrays(np.int64, array_shapes(min_dims=2, max_dims=2, min_side=2, max_side=7), elements=st.integers(0, 4))
)
def test_small_tables_agree_with_scipy(table):
    np.testing.assert_allclose(kendall_tau(csr_array(table)), by_scipy(table), rtol=0, atol=1e-9)


@pytest.mark.parametrize("seed", range(3))
def test_zipfian_tables_agree_with_scipy(seed):
    generator = np.random.default_rng(seed)
    table = generator.zipf(1.5, (12, 900)) * (generator.random((12, 900)) < generator.random((12, 1)))
    np.testing.assert_allclose(kendall_tau(csr_array(table)), by_scipy(table), rtol=0, atol=1e-9)


def test_more_pairs_of_nouns_than_32_bits_hold():
    table = np.random.default_rng(0).integers(0, 3, (2, 120_000))
    table[1] += table[0]
    np.testing.assert_allclose(kendall_tau(csr_array(table)), by_scipy(table), rtol=0, atol=1e-9)


@pytest.mark.parametrize("table", [np.zeros((2, 0)), np.zeros((2, 3)), [[1], [2]], [[2, 2], [3, 3]]])
def test_rows_with_no_variation_have_no_correlation(table):
    assert not kendall_tau(csr_array(np.array(table))).any()
