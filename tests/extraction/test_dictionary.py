"""Each adjective is counted under one spelling."""

import pytest

from adjspark.extraction.lexicon import load_lexicon
from adjspark.extraction.mentions import mentions
from tests.extraction.evidence import couples, evidence


def base(word):
    return load_lexicon().adjective_base(word)[0]


def test_misspellings_are_counted_with_their_word():
    text = "a huuuuge pool; a confortable bed; helpfull staff; cosy and cozy; hearty and healthy"
    counted = evidence(text)
    assert counted.adjectives == {"huge", "comfortable", "helpful", "cozy", "hearty", "healthy"}
    assert counted["noun"] == couples("huge+pool comfortable+bed helpful+staff")
    assert counted["spelling"] == couples("huge+huuuuge comfortable+confortable helpful+helpfull cozy+cosy")
    assert mentions([text])[0][0][:3] == ("huge", "pool", "huuuuge")


def test_a_misspelling_is_parsed_as_its_word():
    found = mentions(["a luxurius suite", "a definate winner"])
    assert [each[0][:2] for each in found] == [("luxurious", "suite"), ("definite", "winner")]


@pytest.mark.parametrize(
    ("word", "meant"),
    couples(
        "noisey+noisy beautifull+beautiful unconfortable+uncomfortable wierd+weird freindly+friendly"
        " friendy+friendly excelent+excellent accessable+accessible dissapointed+disappointed awsome+awesome"
        " resonable+reasonable suberb+superb goooood+good tiiiny+tiny bestttt+good biger+big"
        " miniscule+minuscule cliche+clichéd"
        " colourful+colorful grey+gray organised+organized cosier+cozy cream-coloured+cream-colored"
        " over-priced+overpriced sub-par+subpar near-by+nearby nextdoor+next-door nontoxic+non-toxic"
    ),
)
def test_one_spelling(word, meant):
    assert base(word) == base(meant) is not None
    assert base(base(word)) == base(word)


@pytest.mark.parametrize(
    "word",
    "hearty healthy holey holy complementary complimentary discrete discreet dingy dinky re-signed insanitary"
    " unsanitary laggy paypal kidproof skunky beachy unscrapable skrundy zebotous blorpy".split(),
)
def test_a_real_or_invented_word_stays_itself(word):
    assert base(word) == word


@pytest.mark.parametrize(
    "word",
    [
        "hotelthe",
        "agreat",
        "roomservice",
        "restuarant",
        "thier",
        "quite",
        "cheep",
        "fashioned",
        "sized",
        "t-shirt",
    ],
)
def test_what_is_no_adjective_is_dropped(word):
    assert base(word) is None
