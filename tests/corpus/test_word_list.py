import pytest

from adjspark.corpus.word_list import read_word_list
from adjspark.errors import AdjsparkError


@pytest.mark.parametrize(
    "text",
    [
        "hot\ncold\nice-cold\n",
        "\ufeffhot \r\n\r\ncold\r\nice-cold\r\nhot",
        "# about heat\nhot\ncold\nice-cold\n",
        "My list\n\nword\nhot\ncold\nword\nice-cold",
        "adjective,count\nhot,2\ncold,1\nice-cold,1\nTotal,4",
        "hot, cold, ice-cold",
        "hot cold ice-cold",
        "hot\t12\ncold\t9\nice-cold\t1\n",
        'My list;\n\nNote;Adjective\nnice;"hot"\n;cold\nrare;ice-cold\n;\n',
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(tmp_path, text):
    (tmp_path / "words").write_bytes(text.encode())
    assert read_word_list(str(tmp_path / "words")) == ["hot", "cold", "ice-cold"]


@pytest.mark.parametrize(
    "text",
    [
        "hot\nword\ncold",
        "hot, word, cold",
        "Words\nhot\nword\ncold",
        "hot,3\nword,2\ncold,1",
        "hot\n\nword\n\ncold",
    ],
)
def test_a_list_may_hold_the_word_word(tmp_path, text):
    (tmp_path / "words").write_text(text)
    assert read_word_list(str(tmp_path / "words")) == ["hot", "word", "cold"]


@pytest.mark.parametrize(
    "text", ["", "hot\n", "adjective,count\n", "".join(f"w{number}\n" for number in range(20_001))], ids=len
)
def test_too_few_or_too_many_words_are_refused(tmp_path, text):
    (tmp_path / "words").write_text(text)
    with pytest.raises(AdjsparkError, match="from 2 to 20,000"):
        read_word_list(str(tmp_path / "words"))
