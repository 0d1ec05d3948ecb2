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
    "joined files, in another order": export(ROWS[:3]) + export(row[::-1] for row in [ROWS[0], *ROWS[3:]]),
    "joined files, of other widths": export(ROWS[:2])
    + export([["Text", "ID"], *(row[1::-1] for row in ROWS[2:])]),
    "short rows": export([ROWS[0], *(row[:2] for row in ROWS[1:])]),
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
        (
            "1,2024-01-31,Hot tea.\n2,2024-02-01,cold\n",
            "header seems to be missing.*--columns column1,column2,text",
        ),
        ("id,body,reply\n1,hot,yes\n" + "2,cold\n" * 9, "fields are: id, body, reply"),
        ("Export;\nid;body\n" + '1;"a\nb\nc"\n' * 9, "fields are: id, body\\."),
        ("good,hot tea\nbad,cold tea\n", "--columns if the header is missing"),
        ("id,text\n1,hot\nid;text\n2;cold, wet\n", "a.csv:3: another table begins here"),
        ("id,text,stars\n1,hot,5text,stars,id\ncold,1,2\n", "a.csv:2: another table begins here"),
        ("id,text,stars\n1,hot,5\nid,stars,body\n2,1,cold\n", "fields are: id, stars, body"),
        ("text,text\na,b\n", "two columns are named 'text'"),
        ("id,text\n1,a, b\n2,c, d\n3,e\n", "a.csv:2: 3 cells under 2 columns"),
    ],
)
def test_messages_name_the_cause(save, read, content, message):
    with pytest.raises(AdjsparkError, match=message):
        read(save("a.csv", content))


def test_where(save, read):
    assert read(save("a.csv", "Stars,text\n5,hot\n1,cold\n"), where=(("stars", "1"),)).texts == ["cold"]


def test_where_knows_the_numbers_of_a_column_with_gaps(save, read):
    assert read(save("a.csv", "stars,text\n5.0,hot\n,cold\n"), where=(("stars", "5"),)).texts == ["hot"]


@pytest.mark.parametrize("name", ["a.csv", "part-0"])
@pytest.mark.parametrize("delimiter", ",;\t|")
def test_a_table_without_a_header(save, read, name, delimiter):
    path = save(name, export(ROWS[1:4] * 3, delimiter=delimiter))
    result = read(path, columns=("id", "text", "stars"))
    assert (result.texts, result.ids[:3]) == (TEXTS[:3] * 3, list("012"))
    with pytest.raises(AdjsparkError, match="header seems to be missing.*--columns column1,text,column3"):
        read(path)


def test_named_columns_with_trailing_tabs_and_no_quoting(save, read):
    rows = (
        'Nov 8 2009\tFine, cheap\t"Hot" tea, and more, too\t\r\n\t\tcold milk\t\r\nNov 9 2009\tNo words\r\n'
    )
    result = read(save("inn", rows), columns=("date", "title", "text"))
    assert (result.texts, result.counts["no_text"]) == (['"Hot" tea, and more, too', "cold milk"], 1)


def test_a_header_beats_named_columns(save, read):
    assert read(save("a.csv", EXPORTS["clean"]), columns=("text", "id")).texts == TEXTS
    assert read(save("a.csv", "1,text,hot tea\n"), columns=("id", "type", "text")).texts == ["hot tea"]


def test_a_row_that_stops_before_its_text_has_none(save, read):
    result = read(save("a.csv", "id,name,text\n" + "1,Ann,hot tea\n2,Bo\nr-3\n" * 9))
    assert (result.counts, result.problems) == ({"documents": 9, "no_text": 18}, [])


def test_joined_files_that_share_only_the_text(save, read):
    assert read(save("a.csv", "id,text\n1,hot tea\ntext,author\ncold milk,angry dad\n")).texts == [
        "hot tea",
        "cold milk",
    ]


def test_merged_columns_in_two_cases(save, read):
    assert read(save("a.csv", "Text,text\nhot,\n,cold\n")).texts == ["hot", "cold"]
