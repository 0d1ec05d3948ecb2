from decimal import Decimal

import pytest

import adjspark
from adjspark.pipeline import repeats
from tests.runs import counts_of
from tests.synthetic import reviews, write_shards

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


def test_a_dataframe_is_counted_by_its_fields(spark, tmp_path):
    frame = spark.createDataFrame(ROWS, SCHEMA).drop("id")
    run = adjspark.extract(
        frame, tmp_path, text_field="pros", by=["tags", "meta.lang", "price"], where="stars>4"
    )
    for field, expected in (("tags", {"inn": 2, "tea": 1}), ("meta.lang", {"en": 1, "fr": 1})):
        assert {row.value: row.documents for row in run.about("tea", "car", by=field).subsets} == expected
    assert [line.right for line in run.concordance("hot", where="price<5").lines] == [" tea."]
    with pytest.raises(adjspark.AdjsparkError, match="no column 'make'. Set by to"):
        adjspark.extract(frame, tmp_path, text_field="pros", by="make")


def test_repeats_are_shuffled_and_taken_off_a_frame_that_is_evaluated_once(spark, tmp_path, monkeypatch):
    def rows_once(batches):
        for batch in batches:
            (tmp_path / f"read-{batch['id'][0]}").touch(exist_ok=False)
            yield batch

    monkeypatch.setattr(repeats, "PARAGRAPHS_PER_BUCKET", 2 * repeats.OPENING_COST)
    records = [record | {"id": str(n)} for n, record in enumerate(reviews(40) + reviews(70) + reviews(10))]
    frame = spark.createDataFrame([(each["id"], each["text"]) for each in records], "id string, text string")
    frame = frame.repartition(4).mapInArrow(rows_once, frame.schema)
    assert adjspark.extract(frame, tmp_path / "frame").statistics["repeats"] == 50
    assert not (tmp_path / "frame" / "staging").exists()
    adjspark.extract(write_shards(tmp_path / "in", records, 1), tmp_path / "file")
    assert counts_of(tmp_path / "frame") == counts_of(tmp_path / "file")
