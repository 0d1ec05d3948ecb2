from math import log

import numpy as np
import pytest
from scipy.sparse import csr_array

from adjspark.papers import lin


def by_definition(table):
    features = [
        {
            context: log(lift)
            for context, count in enumerate(row)
            if count and (lift := count * table.sum() / (row.sum() * table[:, context].sum())) > 1
        }
        for row in table
    ]

    def similarity(a, b):
        shared = sum(a[context] + b[context] for context in a.keys() & b.keys())
        return 1 if a is b else shared and shared / (sum(a.values()) + sum(b.values()))

    return [[similarity(a, b) for b in features] for a in features]


@pytest.mark.parametrize("seed", range(5))
def test_matches_the_definition_for_rows_and_for_columns(seed, monkeypatch):
    monkeypatch.setattr(lin, "_BLOCK", 4)
    table = np.random.default_rng(seed).poisson(0.8, (9, 14))
    table[2] = 0
    np.testing.assert_allclose(lin.lin_similarity(csr_array(table)), by_definition(table), atol=1e-12)
    np.testing.assert_allclose(lin.lin_similarity(csr_array(table).T), by_definition(table.T), atol=1e-12)
