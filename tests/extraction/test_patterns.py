import pytest

from adjspark.extraction.patterns import CONNECTIVE, PATTERNS, kinds_of
from tests.extraction.evidence import couples, evidence, parsed

# De Melo and Bansal's patterns, written out apart from the table under test.
INTENSITY = {
    "good, but not great": "but not",
    "good, if not great": "if not",
    "good, though not great": "though not",
    "good, although not great": "though not",
    "good, even great": "even",
    "good, and even great": "even",
    "good, or even great": "even",
    "good, and/or even great": "even",
    "good, almost great": "almost",
    "good, and almost great": "almost",
    "good, or almost great": "almost",
    "not only good, but great": "not only",
    "not just good, but great": "not only",
    "not great, just good": "not, just",
    "not great, but just good": "not, just",
    "not great, still good": "not, still",
    "not great, but still good": "not, still",
    "great, or very good": "or very",
}
FRAMES = ["{}", "The food was {}.", "They serve {} food.", "The food was cheap, {}."]


def claim(pattern, weaker="good", stronger="great"):
    return {(f"weaker:{pattern}", weaker, stronger), (f"stronger:{pattern}", stronger, weaker)}


@pytest.mark.parametrize("frame", FRAMES)
@pytest.mark.parametrize("wording", INTENSITY)
def test_intensity_pattern_with_and_without_commas(wording, frame, parser):
    for text in (frame.format(wording), frame.format(wording.replace(",", ""))):
        assert evidence(text, parser=parser).strengths == claim(INTENSITY[wording]), text


@pytest.mark.parametrize(
    "text",
    [
        "It is good (if not great).",
        "It is good -- if not great.",
        "GOOD, IF NOT GREAT",
        "good,\nif not great",
    ],
)
def test_intensity_pattern_however_it_is_set(text, parser):
    assert evidence(text, parser=parser).strengths == claim("if not")


def test_a_contracted_negation_opens_a_pattern(parser):
    assert evidence("It isn't great, just good.", parser=parser).strengths == claim("not, just")


@pytest.mark.parametrize("text", ["tired, even exhausted", "I was tired, even exhausted."])
def test_a_participle_in_a_pattern_is_an_adjective_in_that_form(text, parser):
    found = evidence(text, parser=parser)
    assert found.adjectives == {"tired", "exhausted"}
    assert found.strengths == claim("even", "tired", "exhausted")


@pytest.mark.parametrize(
    "text",
    ["It is good but not very original.", "It is good. Even great films fail.", "good\n\nif not great"],
)
def test_no_claim_about_strength(text, parser):
    assert not evidence(text, parser=parser).strengths


@pytest.mark.parametrize(
    ("name", "wording"),
    [(name, wording) for name, (_, *wordings) in PATTERNS.items() for wording in wordings],
)
def test_every_wording_counts_under_its_own_name(name, wording):
    words = wording.replace("X,", "X ,").split()
    adjectives = {"X": "warm/ADJ/dep/0", "Y": "hot/ADJ/dep/0", "/": "SLASH"}
    document = parsed(" ".join(adjectives.get(word, word) for word in words))
    found = evidence(document._replace(text=document.text.replace("SLASH", "/    ")))
    for_x, for_y = kinds_of(name)
    assert {key for key in found.counts if ":" in key[0]} == {(for_x, "warm", "hot"), (for_y, "hot", "warm")}
    assert for_x.startswith("connective:") == (PATTERNS[name][0] == CONNECTIVE)
    assert found["coordination"] == couples("warm+hot hot+warm")


def test_a_list_joins_all_its_members():
    found = evidence(parsed("hot/ADJ/amod/5 +, warm/ADJ/conj/0 and cold/ADJ/conj/0 water/NOUN/root/5"))
    assert found["coordination"] == couples("hot+warm warm+hot warm+cold cold+warm hot+cold cold+hot")
    assert found["noun"] == couples("hot+water warm+water cold+water")
    assert not found["stack"]


@pytest.mark.parametrize("link", ["+,", "to"])
def test_a_comma_or_to_does_not_join_two_phrases(link):
    found = evidence(parsed(f"is similar/ADJ/root/1 {link} modern/ADJ/amod/4 cars/NOUN/obl/1"))
    assert found.adjectives == {"similar", "modern"}
    assert not found["coordination"]
