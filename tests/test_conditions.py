import pytest

from adjspark.conditions import Condition
from adjspark.corpus.field_paths import ABSENT
from adjspark.corpus.field_values import SEPARATOR, cell_of, predicates_by_field
from adjspark.errors import AdjsparkError


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("score<=4", ("score", "4", "<=")),
        ("score >= -4.5", ("score", "-4.5", ">=")),
        ("meta.date<2009-06", ("meta.date", "2009-06", "<")),
        ("score = 9", ("score", "9", "=")),
        ("make!=kia", ("make", "kia", "!=")),
        # Whatever has a plain = first is read as it always was.
        ("a=", ("a", "", "=")),
        ("a==b", ("a", "=b", "=")),
        ("age=<5", ("age", "<5", "=")),
        ("a<b=c>=d", ("a<b", "c>=d", "=")),
        ("city= las vegas", ("city", " las vegas", "=")),
    ],
)
def test_parsing(text, parts):
    assert Condition.parse(text) == parts


@pytest.mark.parametrize("text", ["score", "", "=4", "<=4", ">4", "score<", "score<=four", "score<nan", 4])
def test_a_bad_condition_is_quoted(text):
    with pytest.raises(AdjsparkError, match=repr(text)):
        Condition.parse(text)


@pytest.mark.parametrize(
    ("conditions", "admitted", "refused"),
    [
        (
            ["x<=4"],
            [4, "4.0", 3.5, "-1", "1e-3", [9, 2]],
            [10, "10", 4.01, None, "n/a", "", True, ABSENT, []],
        ),
        (["x>=4.1"], [4.099999904632568, "4.1"], [4.09, float("nan")]),
        (["x>2", "x<5"], [3, [1, 4]], [2, 5, [1, 9]]),
        (["x=1", "x=2", "x>1"], [2.0], [1, 3]),
        (["x!=a", "x!=5"], ["b", None, ABSENT, ["b"]], ["a", 5.0, ["b", "a"]]),
        (["x<=2009"], ["2009-12-31", 2009, "2008-01"], ["2010-01-01", "Jan 2008"]),
        (["x>=2009-06-30T12"], ["2009-06-30 12:00:00", "2009-07-01"], ["2009-06-30T11:59", 20090701]),
    ],
)
def test_a_record_and_its_stored_cell_are_judged_alike(conditions, admitted, refused):
    passes = predicates_by_field(map(Condition.parse, conditions))["x"]
    for values, verdict in ((admitted, True), (refused, False)):
        for value in values:
            assert passes(value) == passes(cell_of(value).split(SEPARATOR)) == verdict, value
