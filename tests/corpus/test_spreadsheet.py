import pytest

from adjspark.corpus.spreadsheet import read_rows, read_table
from adjspark.errors import AdjsparkError

REQUIRED = ["group", ("word", "adjective")]


@pytest.mark.parametrize(
    "content",
    [
        "group\tword\n1\thot\n2\tnaïve\n",
        '\ufeff"Group";"Adjective"\r\n1;hot \r\n;\r\n2;naïve',
        "My groups,,\r\rword,note,GROUP\rhot,,1\rword,note,GROUP\rnaïve,,2\r",
        "group,word\n1,hot\nword,group\nnaïve,2\n",
    ],
)
def test_tables_as_spreadsheets_save_them(save, content):
    table = read_table(save("a.csv", content), REQUIRED)
    assert (table.column("group"), table.column("word")) == (["1", "2"], ["hot", "naïve"])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("set,word\n1,hot\n", "columns group, word or adjective, but line 1 has set, word"),
        ("", "it is empty"),
        ("group,word\n1,hot,cold\n", "a.csv:2: 3 cells"),
        ('group,word\n1,"hot\n2,cold\n', "a.csv:2: a quote"),
        ("group,word,word\n", "two columns"),
        ("group,word\n1,naïve".encode("cp1252"), "CSV UTF-8"),
        ("group,word\n1,hot".encode("utf-16-le"), "CSV UTF-8"),
    ],
)
def test_messages_name_the_cause(save, content, message):
    with pytest.raises(AdjsparkError, match=message):
        read_table(save("a.csv", content), REQUIRED)


def test_rows_without_a_known_header(save):
    assert read_rows(save("a.csv", "x;y\n\n1,5;2,5\n")) == [(1, ["x", "y"]), (3, ["1,5", "2,5"])]
    assert read_rows(save("a.txt", "hot\ncold\n")) == [(1, ["hot"]), (2, ["cold"])]
