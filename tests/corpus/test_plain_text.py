import gzip
import random
import textwrap

import pytest

from adjspark.errors import AdjsparkError
from tests.synthetic import reviews


def paragraphs(result):
    return [part.strip() for text in result.texts for part in text.split("\n\n") if part.strip()]


@pytest.mark.parametrize("seed", range(9))
def test_a_book_is_cut_at_paragraphs_and_alike_however_it_is_split(save, read_in_ranges, seed):
    rng = random.Random(seed)
    book = [
        "\n".join("naïve " * rng.randint(0, 9) + "and" for _ in range(rng.randint(1, 5))) for _ in range(99)
    ]
    content = ("\ufeff" + "\n\n".join(book)).replace("\n", ["\n", "\r\n", "\r"][seed % 3]).encode()
    path = save("book.txt", content)
    whole = read_in_ranges(path, 1000)
    assert len(whole.documents) > 10
    assert paragraphs(whole) == book
    for blocks in (1, 2, 5):
        assert vars(read_in_ranges(path, blocks)) == vars(whole)
    assert read_in_ranges(save("book.txt.gz", gzip.compress(content)), 1).texts == whole.texts


@pytest.mark.parametrize(
    "unit", ["Tea and\nmilk and\nhot bread.\n", "a line of\r", "Hot tea. ", "word ", "é" * 700 + " "]
)
def test_an_endless_paragraph_is_cut_between_lines_sentences_or_words(save, read_in_ranges, unit):
    path = save("a.txt", unit * (9000 // len(unit)))
    whole = read_in_ranges(path, 1000)
    unit = unit.replace("\r", "\n")
    assert len(whole.texts) > 5
    assert all(text == unit * (len(text) // len(unit)) for text in whole.texts)
    assert "".join(whole.texts) == unit * (9000 // len(unit))
    assert read_in_ranges(path, 1).texts == whole.texts


def test_a_line_with_invalid_bytes_becomes_a_break(save, read_in_ranges):
    path = save(
        "a.txt", b"hot tea\r\n\r\n" * 200 + b"big\r\ncaf\xe9\r\ndog\r\n\r\n" + b"hot tea\r\n\r\n" * 200
    )
    for blocks in (1, 1000):
        result = read_in_ranges(path, blocks)
        assert paragraphs(result)[200:202] == ["big", "dog"]
        assert result.counts["invalid_bytes"] == 1
        assert result.problems[0].startswith(f"{path}:402: ")


def test_a_document_on_each_line(save, read):
    result = read(save("a.txt", "so big\n\ndog days\n"), format="lines")
    assert (result.ids, result.texts) == (["a.txt@0", "a.txt@8"], ["so big", "dog days"])


POSTS = {
    "lower case": [
        "the room was big",
        "dog owners welcome",
        "coffee is hot",
        "water was cold and staff rude",
    ],
    "one unfinished": [
        "no pool to swim in",
        "staff at the desk were kind and very helpful",
        "room big",
        "dog ok",
    ],
    "capitals": ["Loved it, so cosy", "Staff were rude.", "Five stars!", "Rooms are tiny"],
    "mixed": ["Great stay. The bed was soft", "pillow menu!!", "@ann it was big", "dog friendly, I think so"],
    "long": ["we liked the view from the top floor and " * n + "it was big" for n in (1, 7, 2, 12)],
}


@pytest.mark.parametrize("repeats", [1, 500])
@pytest.mark.parametrize("kind", POSTS)
def test_each_post_is_a_paragraph(save, read, kind, repeats):
    posts = POSTS[kind] * repeats
    assert paragraphs(read(save("a.txt", "\r\n".join(posts)))) == posts


@pytest.mark.parametrize("between", ["\n\n", "\n", "\n    "])
@pytest.mark.parametrize("width", [32, 70, 120])
@pytest.mark.parametrize("case", [str, str.lower, str.upper])
def test_wrapped_prose_is_left_as_it_is(save, read, between, width, case):
    texts = [f"We stayed for a week in the spring, and this is what I saw. {r['text']}" for r in reviews(40)]
    book = case(between.join(textwrap.fill(text, width) for text in texts))
    assert read(save("a.txt", book)).texts == [book]


@pytest.mark.parametrize(
    "text",
    [
        "a tall\nman",
        "A paragraph.\n\n" * 9 + "A list:\nOne.\nTwo.\nThree.",
        "He saw one tall\nman there.\n\n" * 50,
        textwrap.fill("one tall man " * 99, 48),
    ],
    ids=len,
)
def test_what_is_not_plainly_posts_is_left_as_it_is(save, read, text):
    assert read(save("a.txt", text)).texts == [text]


def test_careless_commas_do_not_make_a_table(save, read):
    assert read(save("a.txt", "Big,clean room.\n\nHot,sweet tea.\n\nOld,slow lift.")).texts


def test_a_table_is_not_prose_unless_the_user_says_so(save, read):
    path = save("a.txt", "id\tauthor\tbody\n" + "1\tangry dad\thot tea\n" * 5)
    with pytest.raises(AdjsparkError, match="fields are: id, author, body"):
        read(path)
    assert read(path, format="text").texts
