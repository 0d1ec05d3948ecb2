import gzip
import random

import pytest


def paragraphs(result):
    return [part.strip() for text in result.texts for part in text.split("\n\n") if part.strip()]


@pytest.mark.parametrize("seed", range(9))
def test_a_book_is_cut_at_paragraphs_and_alike_however_it_is_split(save, read_in_ranges, seed):
    rng = random.Random(seed)
    book = [
        "\n".join("naïve " * rng.randint(0, 9) + "end." for _ in range(rng.randint(1, 5))) for _ in range(99)
    ]
    content = ("\ufeff" + "\n\n".join(book)).replace("\n", ["\n", "\r\n", "\r"][seed % 3]).encode()
    path = save("book.txt", content)
    whole = read_in_ranges(path, 1000)
    assert len(whole.documents) > 10
    assert paragraphs(whole) == book
    for blocks in (1, 2, 5):
        assert vars(read_in_ranges(path, blocks)) == vars(whole)
    assert read_in_ranges(save("book.txt.gz", gzip.compress(content)), 1).texts == whole.texts


@pytest.mark.parametrize("unit", ["Hot tea. Cold milk.\n", "a line\r", "Hot tea. ", "word ", "é" * 700 + " "])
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
