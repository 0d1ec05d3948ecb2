import csv
import io
import random

import pytest

from adjspark.errors import AdjsparkError

TEXTS = ['good, "cheap"; tea', "two\n\nparagraphs", "naïve plan", "text"]


def export(rows, **dialect):
    buffer = io.StringIO()
    csv.writer(buffer, **dialect).writerows(rows)
    return buffer.getvalue()


ROWS = [["id", "text", "stars"], *([n, text, 5] for n, text in enumerate(TEXTS))]
EXPORTS = {
    "clean": export(ROWS),
    "semicolons": "sep=;\n" + export(ROWS, delimiter=";"),
    "tabs": export(ROWS, delimiter="\t"),
    "BOM and quotes": "\ufeff" + export(ROWS, quoting=csv.QUOTE_ALL),
    "CR": export(ROWS).replace("\r\n", "\n").replace("\n", "\r"),
    "header in another case": export([["ID", " Text ", "Stars"], *ROWS[1:]]),
    "title": export([["Text", "", ""], ['Reviews, "2024"'], [], *ROWS]),
    "empty rows": export([*ROWS[:2], [], ["", "", ""], *ROWS[2:], ["", "", ""]]),
    "empty columns": export([["", *row, "", ""] for row in ROWS]),
    "joined files": export(ROWS[:3]) + "\ufeff" + export([ROWS[0], *ROWS[3:]]),
}


@pytest.mark.parametrize("kind", EXPORTS)
def test_exports_read_as_the_clean_file(save, read, kind):
    result = read(save("a.csv", EXPORTS[kind]))
    assert (result.texts, result.ids, result.counts) == (TEXTS, list("0123"), {"documents": 4})


@pytest.mark.parametrize("delimiter", ",;\t|")
def test_whatever_the_csv_module_writes_comes_back(save, read, delimiter):
    rng = random.Random(0)
    texts = ["<" + "".join(rng.choices('ab ,;|"\n\\', k=rng.randrange(20))) + ">" for _ in range(500)]
    rows = [["id", "text"], *enumerate(texts)]
    assert read(save("a.csv", export(rows, delimiter=delimiter))).texts == texts


@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
def test_byte_ranges_change_nothing(save, read_in_ranges, name):
    path = save(name, EXPORTS["clean"] * 90 + '9,"never closed,5\n' + EXPORTS["clean"] * 90)
    whole = read_in_ranges(path, 1000)
    assert (whole.texts, whole.counts["malformed"]) == (TEXTS * 180, 1)
    for blocks in (1, 7):
        assert vars(read_in_ranges(path, blocks)) == vars(whole)


@pytest.mark.parametrize("rows", ["1,text,hot tea\n2,image,a dog\n", "a,text,hot tea\nb,text,a dog\n"])
def test_a_cell_that_says_text_is_not_the_header(save, read, rows):
    with pytest.raises(AdjsparkError, match="fields are: id, type, body"):
        read(save("a.csv", "id,type,body\n" + rows))
    assert len(read(save("b.csv", ",type,text\n" + rows)).texts) == 2


def test_a_table_saved_under_another_name(save, read):
    assert read(save("a.txt", EXPORTS["tabs"])).texts == TEXTS
    assert read(save("part-0", "n,Review\n1,hot tea\n"), text_field="review").texts == ["hot tea"]
    assert read(save("b.txt", "Call, text, or write\n")).texts == ["Call, text, or write\n"]


def test_one_column_with_bare_commas(save, read):
    result = read(save("a.csv", 'text\ngood, cheap tea\n"hot, sweet tea"\n'))
    assert (result.texts, result.ids) == (["good, cheap tea", "hot, sweet tea"], ["a.csv:2", "a.csv:3"])


def test_tsv_without_quoting(save, read):
    texts = ['"Great" film', '"never closed', "plain", 'a screen of 5"', '"last']
    assert read(save("a.tsv", "id\ttext\n" + "".join(f"1\t{text}\n" for text in texts))).texts == texts


@pytest.mark.parametrize("later", ["2,hot tea\n", '2,"hot tea"\n'])
@pytest.mark.parametrize("fault", ['1,"never closed\n', "1,bare, comma\n", "fragment\n"])
def test_a_broken_row_loses_only_itself(save, read, fault, later):
    path = save("a.csv", "id,text\n" + fault + later * 30)
    result = read(path)
    assert result.texts == ["hot tea"] * 30
    assert result.counts["malformed"] == 1
    assert result.problems[0].startswith(f"{path}:2: ")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Export\nid;Review\n1;hot tea\n2;a, b\n", "fields are: id, Review. .*--text-field"),
        ("text,text\na,b\n", "two columns are named 'text'"),
        ("id,text\n1,a, b\n2,c, d\n3,e\n", "a.csv:2: 3 cells under 2 columns"),
    ],
)
def test_messages_name_the_cause(save, read, content, message):
    with pytest.raises(AdjsparkError, match=message):
        read(save("a.csv", content))


def test_where(save, read):
    assert read(save("a.csv", "Stars,text\n5,hot\n1,cold\n"), where=(("stars", "1"),)).texts == ["cold"]
