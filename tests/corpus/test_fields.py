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
        ({"Review": {"TEXT": "hot tea"}}, "review.text", "hot tea"),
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
        ([("stars", "5.00E+00")], "ac"),
        ([("verified", "TRUE")], "a"),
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


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", [{"pros": "hot", "cons": "wet"}, {"pros": None, "cons": "cold"}, {"pros": "big"}]),
        ("a.csv", "Cons,Pros\nwet,hot\ncold,\n,big\n"),
        ("a.xml", "<r><pros>hot</pros><cons>wet</cons></r><r><cons>cold</cons></r><r><pros>big</pros></r>"),
    ],
    ids=["json", "csv", "xml"],
)
def test_several_text_fields(save, read, name, content):
    assert read(save(name, content), text_field=("pros", "cons")).texts == ["hot\n\nwet", "cold", "big"]
    with pytest.raises(AdjsparkError, match="no field 'con'"):
        read(save(name, content), text_field=("pros", "con"))


def test_a_field_in_several_cases(save, read):
    records = [{"text": "a"}, {"Text": "b"}, {"text": None, "TEXT": "c"}, {"Text": "no", "text": "d"}]
    assert read(save("a.jsonl", records)).texts == list("abcd")


ONE, TWO, THREE = (
    {"key": review["key"], "stars": review["stars"], "text": review["text"]} for review in REVIEWS
)


@pytest.mark.parametrize(
    ("record", "field"),
    [
        ({"reviews": {"a1": [ONE, TWO], "b2": [], "c3": [THREE]}}, "reviews.*.text"),
        ({"reviews": [ONE, TWO, THREE]}, "reviews.*.text"),
        ({"ann": ONE, "bo": TWO, "cy": THREE}, "*.text"),
        ({"inns": [{"by": {"a": ONE, "b": TWO}}, {"by": {"c": THREE}}]}, "inns.by.*.text"),
        ({"x": {"by": [ONE]}, "y": {"by": [TWO, THREE]}}, "*.by.*.text"),
    ],
)
def test_a_star_gives_a_document_for_each_item(save, read, record, field):
    path = save("a.json", [record])
    result = read(path, text_field=field)
    assert (result.texts, len(set(result.ids))) == (["one", "two", "three"], 3)
    assert read(path, text_field=field, id_field="key", where=(("stars", "5"),)).ids == ["a", "c"]
    assert read(path, text_field=field, where=((field.replace("text", "stars"), "1"),)).texts == ["two"]


def test_columns_as_pandas_saves_them(save, read):
    path = save("a.json", [{"id": {"0": 7, "1": 8}, "text": {"0": "hot", "1": "cold"}}])
    result = read(path, text_field="text.*")
    assert (result.texts, result.ids) == (["hot", "cold"], ["a.json@0.1", "a.json@0.2"])
    with pytest.raises(AdjsparkError, match=r"holds text\.\*"):
        read(path)


@pytest.mark.parametrize("field", ["text", "reviews.*.body", "posts.*.text"])
def test_the_fields_of_keyed_records_are_listed_with_a_star(save, read, field):
    with pytest.raises(AdjsparkError, match=r"no field .* reviews\.\*\.text"):
        read(save("a.json", [{"reviews": {"a1": [ONE], "b2": [TWO]}}]), text_field=field)
