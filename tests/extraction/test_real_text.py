"""Text as corpora really hold it, through both parsers and both ways in."""

import textwrap
from collections import Counter

import pytest

from adjspark.errors import AdjsparkError
from adjspark.extraction.batches import BATCH_CHARACTERS
from adjspark.extraction.mentions import Pair, pairs
from tests.extraction.evidence import couples, evidence

PHRASES = {
    "the tall man's wife": "tall+man",
    "the tall man’s wife": "tall+man",
    "the young boys' room": "young+boy",
    "the old woman's big dog": "old+woman big+dog",
    "a non-toxic paint": "non-toxic+paint",
    "a non‑toxic paint": "non-toxic+paint",
    "an ice-cold beer": "ice-cold+beer",
    "a well-known actor": "well-known+actor",
    "an old-fashioned idea": "old-fashioned+idea",
    "an anti-social neighbour": "anti-social+neighbour",
    "a thought-provoking film": "thought-provoking+film",
    "a better plan": "good+plan",
    "the worst cases": "bad+case",
    "the happiest children": "happy+child",
    "hot and cold water": "hot+water cold+water",
    "a large or small dog": "large+dog small+dog",
    "a big red ball": "big+ball red+ball",
    "the 19th century": "19th+century",
    "many other things": "",
    "several such cases": "",
    "their own house": "",
    "New York": "",
    "the Red Cross": "",
    "the White House": "",
    "a naïve plan": "naïve+plan",
    "a nai\u0308ve plan": "naïve+plan",
    "a big\xa0house": "big+house",
    "a big\r\nhouse": "big+house",
    "a big&nbsp;house": "big+house",
    "a <b>big</b> house": "big+house",
    "a **big** house": "big+house",
    "a big hou\ud83dse": "big+house",
    "a beau\xadtiful house": "beautiful+house",
    "a beau-\ntiful house": "beautiful+house",
    "an ice-\ncold beer": "ice-cold+beer",
    "a ﬁne house": "fine+house",
}
TEXTS = {
    "a non-toxic paint; an ice-cold beer; a well-known actor": (
        "non-toxic+paint ice-cold+beer well-known+actor"
    ),
    "a better plan; the worst cases": "good+plan bad+case",
    "many other things; their own house; New York; the Red Cross": "",
    "GREAT PRODUCT BUT TERRIBLE BATTERY": "great+product terrible+battery",
    "Heavy Rain Hits Small Towns": "heavy+rain small+town",
    "Heavy Rain Hits Small Towns\nThe storm came on Monday.": "heavy+rain small+town",
    "NEW YORK IS A BIG CITY": "big+city",
    "THE RED CROSS SENT WARM BLANKETS": "warm+blanket",
    "I bought a HUGE table.": "huge+table",
    "terrible<br /><br />The battery": "",
    "It is terrible&lt;br /&gt;Battery life is short.": "",
    "a big house &amp; a small garden": "big+house small+garden",
    "It was big\n\nhouses are good": "",
    "It was big\r\n \r\nhouses are good": "",
    "\ufeffGreat product": "great+product",
    "Read http://example.org/a_big_house now.": "",
    "": "",
}


def check(text, expected, parser):
    assert Counter(pair[:2] for pair in pairs([text], parser)[0]) == couples(expected)
    assert evidence(text, parser=parser)["noun"] == couples(expected)


@pytest.mark.parametrize("frame", ["{}", "We talked about {} again."])
@pytest.mark.parametrize("phrase", PHRASES, ids=ascii)
def test_phrase(phrase, frame, parser):
    check(frame.format(phrase), PHRASES[phrase], parser)


@pytest.mark.parametrize("text", TEXTS, ids=ascii)
def test_text(text, parser):
    check(text, TEXTS[text], parser)


def test_a_pair_has_base_forms_and_the_words_as_written(parser):
    found = pairs(["", "We need better plans.", "GREAT PRODUCT BUT TERRIBLE BATTERY"], parser)
    assert found[:2] == [[], [Pair("good", "plan", "better", "plans")]]
    assert found[2][0] == Pair("great", "product", "GREAT", "PRODUCT")


def test_pairs_refuses_a_bare_string_and_an_unknown_parser():
    with pytest.raises(AdjsparkError, match="list of texts"):
        pairs("a big house")
    with pytest.raises(AdjsparkError, match="fast or spacy"):
        pairs(["a big house"], "slow")


def test_degrees_are_counted(parser):
    found = evidence("a better plan", "the worst cases", "a good plan", parser=parser)
    assert found["degree"] == couples("good+comparative bad+superlative")


def test_a_coordination_is_no_stack(parser):
    found = evidence("hot and cold water", "a big red ball", parser=parser)
    assert found["coordination"] == found["connective:and"] == couples("hot+cold cold+hot")
    assert found["stack"] == couples("big+red red+big")


def test_no_pair_spans_documents(parser):
    assert pairs(["We bought a big", "house today"], parser) == [[], []]


def test_a_wrapped_book_counts_as_the_unwrapped_one(parser):
    paragraphs = ["The old man had a small boat and a very heavy net, which was wet and cold. " * 9] * 2
    wrapped = "\r\n\r\n".join(textwrap.fill(text, 70).replace("\n", "\r\n") for text in paragraphs)
    found = evidence(wrapped, parser=parser)
    assert found["noun"]["small", "boat"] == 18
    assert found.counts == evidence("\n\n".join(paragraphs), parser=parser).counts


@pytest.mark.parametrize(
    "token", ["http://example.org/" + "😀" * 5000, "a:" * 16_000], ids=["emoji", "colons"]
)
def test_an_overlong_token_alone_is_dropped_and_counted(token, parser):
    text = f"We have a big house. {token} They have a small dog."
    check(text, "big+house small+dog", parser)
    found = evidence(text, parser=parser)
    assert found.statistics["overlong_tokens"] == 1
    assert max(len(example["text"]) for example in found.examples) < 100


@pytest.mark.parametrize("gap", [" ", "\n\n"])
def test_a_six_million_character_document_loses_no_pair(gap):
    found = evidence(f"We saw a big house over there.{gap}" * 200_000, examples=False)
    assert found["noun"] == {("big", "house"): 200_000}


def test_a_document_longer_than_a_batch(parser):
    text = ("We saw a big house over there." + " " * 1000) * 600
    assert len(text) > 2 * BATCH_CHARACTERS
    assert len(pairs([text], parser)[0]) == evidence(text, parser=parser)["noun"]["big", "house"] == 600
