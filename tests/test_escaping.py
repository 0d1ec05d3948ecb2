import csv

import pytest

from adjspark.escaping import delimited, unescaped


@pytest.mark.parametrize(
    ("cell", "written"),
    [
        ("=1+1", "'=1+1"),
        (" =1", "' =1"),
        ("a;=1+1", "a;'=1+1"),
        ('"@x', "'\"@x"),
        ("＋1", "'＋1"),
        ("a-b", "a-b"),
    ],
)
@pytest.mark.parametrize("is_csv", [True, False])
def test_no_cell_can_run_as_a_formula_and_each_reads_back(cell, written, is_csv):
    lines = delimited([[cell, -1]], is_csv=is_csv).decode("utf-8-sig").splitlines()
    assert list(csv.reader(lines, delimiter="," if is_csv else "\t")) == [[written, "-1"]]
    assert unescaped(written) == cell
