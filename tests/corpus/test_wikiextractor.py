import pytest

from adjspark.errors import AdjsparkError

ARTICLES = "".join(
    f'<doc id="{n}" url="?curid={n}" title="Tea &amp; {n}">\nGreen\n\nTea is hot.\nMilk is cold.\n</doc>\n'
    for n in range(30)
)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_articles_are_read_once_though_the_file_was_split(save, read_in_ranges, line_end):
    result = read_in_ranges(save("wiki_00", ARTICLES.replace("\n", line_end)), 1)
    assert result.texts == ["Green\n\nTea is hot.\n\nMilk is cold."] * 30
    assert result.ids == [str(n) for n in range(30)]


def test_where(save, read):
    assert read(save("wiki_00", ARTICLES), where=(("title", "Tea & 7"),)).ids == ["7"]


def test_a_truncated_file_fails(save, read):
    with pytest.raises(AdjsparkError, match="wiki_00:175: truncated"):
        read(save("wiki_00", ARTICLES[:-12]))
