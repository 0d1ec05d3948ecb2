import pytest

from adjspark.corpus.scale_list import Corrections, read_corrections
from adjspark.errors import AdjsparkError

CLEAN = (
    "# Mine\nGood Taste: bland dull < vile | tasty < divine\n\nheat: warm < hot |\nnot price: free cheap\n"
)
EXPECTED = Corrections(
    {"Good Taste": [[["bland", "dull"], ["vile"]], [["tasty"], ["divine"]]], "heat": [[["warm"], ["hot"]]]},
    {"price": ["free", "cheap"]},
)


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "mine.txt").write_bytes(text.encode(encoding))
        return read_corrections(str(tmp_path / "mine.txt"))

    return read


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n") + "\x1a",
        CLEAN.replace("\n", "\r").strip(),
        CLEAN.replace(" ", "\xa0").replace("\n", "\t;;\n"),
        CLEAN.replace("heat", "\ufeffheat"),
        CLEAN.replace(" < ", "<").replace(" | ", "|").replace(":", " :"),
        CLEAN.replace("bland dull", "Bland, DULL").replace("not price", "Not Price"),
        CLEAN.replace("bland dull", "bland = dull").replace("hot |", "hot  # or hotter"),
        CLEAN.replace("warm < hot |", "| warm < hot").replace("free cheap", "free\nnot price: cheap"),
    ],
)
def test_however_it_was_typed_or_saved(read, text):
    assert read(text) == EXPECTED


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("small < tiny | big", "name and a colon"),
        (": small | big", "name and a colon"),
        ("small | big: size", "name and a colon"),
        ("size: |", "no words"),
        ("size: small | medium | big", "more than two poles"),
        ("size: small < < tiny", "a word on each side"),
        ("size: small < | big", "a word on each side"),
        ("size: tiny > small", "'>' is not a word"),
        ("size: small | big < Small", "'small' is on it twice"),
        ("HEAT: cold", "also named"),
        ("not size: small | big", "no order or poles"),
        ("not heat: hot", "both on and kept off"),
        ("price: free", "both on and kept off"),
    ],
)
def test_a_bad_line_is_named_with_its_number(read, line, message):
    with pytest.raises(AdjsparkError, match=f"mine.txt, line 506: .*{message}"):
        read(CLEAN + "\r\n" * 500 + line)


def test_an_unreadable_or_huge_file(read):
    for text, encoding, message in [
        (CLEAN, "utf-16", "Save it as UTF-8"),
        ("\r\n", "utf-8-sig", "is empty"),
        ("\n" * 2001, "utf-8", "over the limit"),
        ("a: " + "b" * 100_000, "utf-8", "over the limit"),
    ]:
        with pytest.raises(AdjsparkError, match=message):
            read(text, encoding)
