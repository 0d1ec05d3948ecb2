import numpy as np
import pytest
from scipy.sparse import csr_array, random_array

from adjspark.model.svd import principal_axes, times
from adjspark.model.vectors import largest, largest_cells


def sparse(rows, columns, seed, density=0.2):
    return csr_array(random_array((rows, columns), density=density, random_state=seed, dtype=np.float32))


@pytest.mark.parametrize("width", [0, 1, 64, 70, 130])
def test_the_compiled_product_is_scipys(width):
    table, dense = sparse(30, 50, width), np.random.default_rng(width).standard_normal((50, width))
    np.testing.assert_allclose(times(table, dense), table @ dense, atol=1e-5)


@pytest.mark.parametrize("seed", range(3))
def test_axes_are_the_leading_singular_vectors(seed):
    generator = np.random.default_rng(seed)
    table = generator.standard_normal((120, 5)) @ generator.standard_normal((5, 200))
    table += 0.05 * generator.standard_normal(table.shape)
    axes, values = principal_axes(csr_array(table.astype(np.float32)), 5)
    _, exact_values, exact_axes = np.linalg.svd(table)
    np.testing.assert_allclose(values, exact_values[:5], rtol=1e-3)
    np.testing.assert_allclose(np.abs(exact_axes[:5] @ axes), np.eye(5), atol=1e-2)


def test_a_table_of_low_rank_gives_fewer_axes():
    axes, values = principal_axes(csr_array(np.ones((6, 9), np.float32)), 4)
    assert axes.shape == (9, 1)
    assert values == pytest.approx([54**0.5])


def test_largest_agrees_with_a_full_sort():
    table = np.random.default_rng(0).random((9, 30))
    values, columns = largest(table, 4)
    np.testing.assert_array_equal(columns, np.argsort(-table, axis=1)[:, :4])
    np.testing.assert_array_equal(values, -np.sort(-table, axis=1)[:, :4])


def test_the_largest_cells_of_each_row_are_kept():
    table = sparse(12, 20, 0, density=0.3)
    dense = table.toarray()
    expected = np.where(dense >= np.sort(dense, axis=1)[:, [-3]], dense, 0)
    np.testing.assert_array_equal(largest_cells(table, 3).toarray(), expected)
