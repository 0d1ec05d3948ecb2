import pytest

from adjspark.extraction.markup import clean
from adjspark.extraction.spacy_parser import PIECE

CLEANED = {
    "a<br />b<P class=x>c": "a\n\nb\n\nc",
    'a <a href="x">big</a> <EM>dog</EM>': "a big dog",
    "a<td nowrap>b": "a\n\nb",
    "<!DOCTYPE html>a": "\n\na",
    "a<script>if (b < c) red(car)</script>d": "a\n\nd",
    "a<!-- <b>old</b> text -->b": "a\n\nb",
    "&amp; &amp;amp; &#233; &#xE9; &quot;": '& & é é "',
    "a <b and c> d, 1 < 2 > 0, AT&T": "a <b and c> d, 1 < 2 > 0, AT&T",
    "a beau-\r\n  tiful well-\nknown": "a beautiful well-known",
}


@pytest.mark.parametrize("text", CLEANED)
def test_clean(text):
    assert clean(text) == CLEANED[text]


# No clock is read: at a million characters, a quadratic pattern would not finish.
@pytest.mark.parametrize("opening", ["", "<a ", "<a b=", "<script>", "<!--", "&", "a-\n"])
@pytest.mark.parametrize(
    "unit", ["<", "<a ", "<a b=", "<script>", "<!--", "<td ", "amp;", "&a", " ", "a", "-"]
)
def test_unclosed_markup_takes_linear_time_and_spares_what_follows(opening, unit):
    text = opening + unit * (1_000_000 // len(unit))
    assert clean(text + "< a big house").endswith("< a big house")


def test_endless_line_end_hyphens():
    assert clean("qz-\n" * 100_000 + "qz") == "qz-" * 100_000 + "qz"


@pytest.mark.parametrize("unit", ["a ", ". ", "a. " + "b " * 1600, "a" * 200 + " ", "a\n"])
def test_pieces_for_spacy_are_short_and_lose_nothing(unit):
    text = unit * (1_000_000 // len(unit))
    pieces = PIECE.findall(text)
    assert max(map(len, pieces)) <= 3002
    assert " ".join(pieces).split() == text.split()
