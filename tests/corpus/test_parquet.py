import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from adjspark.errors import AdjsparkError

TEXTS = [f"hot tea {n}" for n in range(200)]


@pytest.fixture
def write(tmp_path):
    def write(columns, **settings):
        pq.write_table(pa.table(columns), tmp_path / "a.parquet", **settings)
        return tmp_path / "a.parquet"

    return write


@pytest.mark.parametrize("group_rows", [17, 1000])
def test_each_row_falls_to_one_range(write, read_in_ranges, monkeypatch, group_rows):
    monkeypatch.setattr("adjspark.corpus.parquet._BATCH_ROWS", 7)
    path = write({"text": [*TEXTS, None]}, row_group_size=group_rows)
    for blocks in (1, 2, 1000):
        result = read_in_ranges(path, blocks)
        assert (result.texts, result.counts["no_text"]) == (TEXTS, 1)
        assert result.ids == [f"a.parquet#{n + 1}" for n in range(200)]


def test_other_columns_are_not_read(write, read):
    path = write({"id": range(200), "text": TEXTS, "html": TEXTS}, use_dictionary=False)
    with path.open("r+b") as file:
        file.seek(pq.read_metadata(path).row_group(0).column(2).data_page_offset)
        file.write(b"\xff" * 100)
    assert read(path).texts == TEXTS
    with pytest.raises(AdjsparkError, match="damaged"):
        read(path, text_field="html")


def test_nested_fields_and_where(write, read):
    path = write({"page": [{"lang": "en", "parts": [{"t": "a"}, {"t": "b"}]}, {"lang": "fr", "parts": []}]})
    assert read(path, text_field="page.parts.t", where=(("page.lang", "en"),)).texts == ["a\n\nb"]
    with pytest.raises(AdjsparkError, match="fields are: page.lang, page.parts.t"):
        read(path)


def test_text_stored_as_bytes(write, read):
    result = read(write({"text": [*map(str.encode, TEXTS), b"caf\xe9"]}))
    assert (result.texts, result.counts["invalid_bytes"]) == (TEXTS, 1)


@pytest.mark.parametrize("length", [0, 4, 300, -1])
def test_a_truncated_file_fails(write, save, read, length):
    with pytest.raises(AdjsparkError, match="cut.parquet is truncated"):
        read(save("cut.parquet", write({"text": TEXTS}).read_bytes()[:length]))


def test_fields_in_another_case_and_under_a_star(write, read):
    reviews = pa.array(
        [[("a1", {"t": "hot"}), ("b2", {"t": "cold"})]], pa.map_(pa.string(), pa.struct({"t": pa.string()}))
    )
    path = write({"Text ": ["tea"], "reviews": reviews, "stars": pa.array([4.1], pa.float32())})
    assert read(path, where=(("stars", "4.1"),)).texts == ["tea"]
    assert read(path, text_field="reviews.*.t").texts == ["hot", "cold"]
    assert read(path, text_field="reviews.b2.t").texts == ["cold"]
