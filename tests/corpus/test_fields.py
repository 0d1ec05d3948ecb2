import pytest

from adjspark.errors import AdjsparkError

REVIEWS = [
    {"key": "a", "stars": 5.0, "verified": True, "tags": ["tea"], "meta": {"lang": "en"}, "text": "one"},
    {"key": "b", "stars": 1, "verified": False, "tags": [], "meta": {"lang": "en"}, "text": "two"},
    {"key": "c", "stars": 5, "meta": {"lang": "fr"}, "text": "three"},
]


@pytest.mark.parametrize(
    ("record", "field", "text"),
    [
        ({"reviewText": "hot tea", "text": "no"}, "reviewText", "hot tea"),
        ({"a": {"b": {"c": "hot tea"}}}, "a.b.c", "hot tea"),
        ({"a.b": "hot tea"}, "a.b", "hot tea"),
        ({"turns": [{"said": "hot"}, {}, {"said": "tea"}]}, "turns.said", "hot\n\ntea"),
    ],
)
def test_text_field(save, read, record, field, text):
    assert read(save("a.jsonl", [record]), text_field=field).texts == [text]


@pytest.mark.parametrize("files", [1, 150])
def test_a_missing_text_field_lists_those_present(tmp_path, save, read, files):
    for number in range(files):
        save(f"{number}.jsonl", [{"reviewText": "hot tea", "meta": {"lang": "en"}}])
    with pytest.raises(AdjsparkError, match="no field 'text'.*reviewText, meta.lang.*--text-field"):
        read(tmp_path)


def test_an_object_is_not_text(save, read):
    with pytest.raises(AdjsparkError, match="holds text.en, not text"):
        read(save("a.jsonl", [{"text": {"en": "hot tea"}}]))


def test_records_without_text_are_not_errors(save, read):
    result = read(
        save("cirrus.json", [{"index": {}}, {"text": "hot tea"}, {"text": None}, {"text": " "}] * 9)
    )
    assert (result.counts, result.problems) == ({"documents": 9, "no_text": 27}, [])


@pytest.mark.parametrize(
    ("where", "ids"),
    [
        ([("stars", "5")], "ac"),
        ([("stars", "5.0")], "ac"),
        ([("verified", "true")], "a"),
        ([("tags", "tea")], "a"),
        ([("stars", "5"), ("meta.lang", "en")], "a"),
        ([("key", "b"), ("key", "c")], "bc"),
    ],
)
def test_where(save, read, where, ids):
    result = read(save("a.jsonl", REVIEWS), where=tuple(where), id_field="key")
    assert result.ids == list(ids)
    assert result.counts["filtered_out"] == 3 - len(ids)


def test_options_that_name_no_field(save, read):
    with pytest.raises(AdjsparkError, match="no field 'star'.*stars.*--where"):
        read(save("a.jsonl", REVIEWS), where=(("star", "5"),))
    with pytest.raises(AdjsparkError, match="no field 'uid'"):
        read(save("a.jsonl", REVIEWS), id_field="uid")
    with pytest.raises(AdjsparkError, match="no fields for --where"):
        read(save("a.txt", "hot tea"), where=(("stars", "5"),))
