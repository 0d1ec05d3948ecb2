from decimal import Decimal

import pytest

import adjspark
from tests.runs import counts_of

SCHEMA = (
    "id string, stars double, price decimal(4,2), tags array<string>, verified boolean, "
    "meta map<string,string>, Pros string, replies array<struct<text:string>>"
)
ROWS = [
    (
        "a",
        5.0,
        Decimal("4.50"),
        ["tea", "inn"],
        True,
        {"lang": "en"},
        "She drank the hot tea.",
        [("It is a big dog.",)] * 2,
    ),
    ("b", 4.5, Decimal("5"), ["inn"], False, {"lang": "fr"}, "He has a red car.", []),
    ("c", None, None, None, None, None, "We saw an old house.", None),
]


@pytest.mark.parametrize(
    ("settings", "documents"),
    [
        ({"where": ["stars=5", "tags=tea", "verified=True", "price=4.5", "meta.lang=en"]}, 1),
        ({"where": ["stars=4.5", "stars=null"]}, 2),
        ({"text_field": ["pros", "replies.*.text"]}, 5),
    ],
)
def test_a_dataframe_gives_the_same_records_as_a_file(spark, tmp_path, settings, documents):
    frame, settings = spark.createDataFrame(ROWS, SCHEMA).coalesce(1), {"text_field": "pros"} | settings
    frame.write.parquet(str(tmp_path / "rows"))
    for corpus, folder in ((frame, "frame"), (tmp_path / "rows", "file")):
        assert adjspark.extract(corpus, tmp_path / folder, **settings).statistics["documents"] == documents
    assert counts_of(tmp_path / "frame") == counts_of(tmp_path / "file")
