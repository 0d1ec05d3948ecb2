import datetime

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from adjspark.corpus import field_values
from adjspark.errors import AdjsparkError

WET = "WARC/1.0\r\nWARC-Type: conversion\r\nWARC-Date: 5\r\nContent-Length: 4\r\n\r\ntea\n\r\n\r\n"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", '{"text": "tea", "Date": 5.0}\n'),
        ("a.jsonl", '{"text": "tea\\ud800", "date": 5, "x": NaN}\n'),
        ("a.json", '[\n{"text": "tea",\n "date": "5"}\n]'),
        ("a.csv", "date,text\n5.0,tea\n"),
        ("a.tsv", "date\ttext\n5\ttea\n"),
        ("a.xml", "<doc><date>5</date><text>tea</text></doc>\n" * 3),
        ("wiki_00", '<doc id="1" url="u" title="t" date="5">\ntea\n</doc>\n'),
        ("a.wet", WET),
    ],
)
def test_every_reader_with_fields_gives_their_values(save, read, name, content):
    assert {document.cells for document in read(save(name, content), by=("date",)).documents} == {("5",)}


def test_parquet_types(tmp_path, read):
    row = {"text": ["tea"], "stars": pa.array([4.1], pa.float32()), "day": [datetime.date(2009, 6, 1)]}
    pq.write_table(pa.table(row | {"meta": [{"tags": ["b", "a"]}]}), tmp_path / "a.parquet")
    result = read(tmp_path / "a.parquet", by=("stars", "day", "meta.tags"), where=[("day", "2009", "<=")])
    assert result.documents[0].cells == ("4.1", "2009-06-01", "a\x1fb")


def test_lists_gaps_and_items_under_a_star(save, read):
    items = [{"text": "a", "tag": ["x", ["x", True]]}, {"text": "b", "tag": None}, {"text": "c"}]
    path = save("a.jsonl", [{"inn": "Rex", "reviews": items}])
    documents = read(path, text_field="reviews.*.text", by=("inn", "tag")).documents
    assert [document.cells for document in documents] == [("Rex", "true\x1fx"), ("Rex", "null"), ("Rex", "")]


def test_a_field_that_no_record_has_is_an_error(save, read):
    with pytest.raises(AdjsparkError, match="no field 'star'.*stars.*--by"):
        read(save("a.jsonl", [{"text": "tea", "stars": 1}]), by=("star",))
    with pytest.raises(AdjsparkError, match="no fields for --by"):
        read(save("a.txt", "hot tea"), by=("stars",))


def test_the_limit_is_on_values_and_not_on_their_lists(save, read, monkeypatch):
    monkeypatch.setattr(field_values, "MOST_VALUES", 4)
    records = [{"text": "tea", "tags": [first, second]} for first in "abcd" for second in "abcd"]
    assert len(read(save("a.jsonl", records), by=("tags",)).documents) == 16
    with pytest.raises(AdjsparkError, match="'tags' has more values than the limit of 4"):
        read(save("a.jsonl", [*records, {"text": "tea", "tags": "e"}]), by=("tags",))
