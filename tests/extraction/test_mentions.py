"""What is said of what, through `mentions` and through counting."""

from collections import Counter

import pytest

import adjspark
from adjspark.errors import AdjsparkError
from adjspark.extraction import batches
from adjspark.extraction.mentions import Mention, mentions, pairs
from tests.extraction.evidence import couples, evidence, made_up_documents


def check(text, expected, parser="fast"):
    """An adjective with no noun is written `lovely+`."""
    assert Counter((m.adjective, m.noun or "") for m in mentions([text], parser)[0]) == couples(expected)
    counted = evidence(text, parser=parser)
    assert counted["noun"] + counted["subject"] == Counter(p for p in couples(expected).elements() if p[1])


def each(cases):
    return pytest.mark.parametrize(("text", "expected"), cases.items(), ids=map(ascii, cases))


@each(
    {
        "The carpet is grubby.": "grubby+carpet",
        "The beds, which looked new, felt hard and lumpy.": "new+bed hard+bed lumpy+bed",
        "The staff were kind.": "kind+staff",
        "The view from our balcony was stunning.": "stunning+view",
        "We ordered a soup that was cold.": "cold+soup",
        "The room was small but the bed was comfortable.": "small+room comfortable+bed",
        "Some of the towels seemed dirty.": "dirty+towel",
        "The screen is bright, sharp and huge.": "bright+screen sharp+screen huge+screen",
        "I love how quiet the engine is.": "quiet+engine",
    }
)
def test_a_predicate_finds_its_subject(text, expected, parser):
    check(text, expected, parser)


@each(
    {
        "We found the staff rude.": "rude+staff",
        "They keep the pool clean.": "clean+pool",
        "Service slow but food great.": "slow+service great+food",
        "Rooms tiny, breakfast excellent": "tiny+room excellent+breakfast",
        "Battery life terrible.": "terrible+life",
    }
)
def test_object_complements_and_verbless_notes(text, expected):
    check(text, expected)


@each(
    {
        "The lift was broken and the carpet is stained; we were exhausted": (
            "broken+lift stained+carpet exhausted+"
        ),
        "The mirror was cracked.": "cracked+mirror",
        "You won't be disappointed.": "disappointed+",
        "The water was freezing.": "freezing+water",
        "The sheets were dirty and torn.": "dirty+sheet torn+sheet",
        "The lift was broken by a guest.": "",
        "A guest has broken the lift.": "",
        "The hotel was built in 1920 and is being renovated.": "",
    }
)
def test_a_participle_is_an_adjective_when_it_names_a_state(text, expected, parser):
    check(text, expected, parser)
    assert not any(use == "participle" for _, use in evidence(text, parser=parser)["use"])


@each(
    {
        "That song is so dope": "dope+song",
        "The ending was very cringe.": "cringe+ending",
        "The sauce is too zebotous for me.": "zebotous+sauce",
        "It is a very meh film.": "meh+film",
        "They are really friends.": "",
        "I would really recommend it, but they don't really care.": "",
        "The room was very quite.": "",
    }
)
def test_a_word_counts_where_only_an_adjective_can_stand(text, expected):
    check(text, expected)


@each(
    {
        "It was lovely.": "lovely+",
        "We saw the garden. It was lovely.": "lovely+",
        "We ordered the soup and it was cold.": "cold+soup",
        "The beds were old but they were comfortable.": "old+bed comfortable+bed",
        "The hotel is big but it is easy to find the pool.": "big+hotel easy+",
    }
)
def test_a_pronoun_stands_only_for_a_noun_of_its_own_sentence(text, expected, parser):
    check(text, expected, parser)


@each({"London is huge.": "huge+london", "We thought that Vegas was expensive.": "expensive+vegas"})
def test_a_name_can_be_a_subject(text, expected, parser):
    check(text, expected, parser)


@pytest.mark.parametrize(
    "text",
    [
        "The soup wasn’t hot",
        "it does not have a smooth ride",
        "the lobby is never clean",
        "wasnt very quiet",
        "no hot water",
        "neither cheap nor good",
        "The room was not clean, quiet or safe.",
        "It is not a big, fancy hotel.",
        "We did not find the staff rude.",
        "I don't think the room was clean.",
        "None of the towels were clean.",
        "The bed was far from comfortable.",
        "We were left without hot water.",
        "It was nothing special.",
        "It is not the best hotel.",
        "It doesnt look very sturdy.",
        "The fan is no longer quiet.",
        "The phone does not come with a decent charger.",
        "The sauce was'nt spicy.",
        "The room was not, in my opinion, clean.",
        "Neither the room nor the lobby was clean.",
        "no clean towels or fresh sheets",
    ],
    ids=ascii,
)
def test_negated(text):
    (found,) = mentions([text])
    assert found and all(mention.negated for mention in found)
    assert all(evidence(text)["modifier"][mention.adjective, "not"] for mention in found)


@pytest.mark.parametrize(
    "text",
    [
        "Without a doubt a superb hotel",
        "coffee has never been this smooth",
        "the noisy fan isn't turning",
        "not only clean but quiet",
        "The staff could not have been more helpful.",
        "I have never had a better meal.",
        "We did not like the noisy fan.",
        "No, the room was clean.",
        "There was no lift but the stairs were wide.",
        "We had nothing but good food.",
    ],
)
def test_not_negated(text):
    (found,) = mentions([text])
    assert found and not any(mention.negated for mention in found)
    assert not any(word == "not" for _, word in evidence(text)["modifier"])


@pytest.mark.parametrize(
    "text",
    [
        "not spotless but not dirty",
        "no hot or even warm water",
        "The room was not large, but not small.",
        "It wasn't good or even decent.",
        "It was never cold, if not warm.",
    ],
)
def test_a_negated_pattern_says_nothing_of_strength(text, parser):
    found = evidence(text, parser=parser)
    assert len(found.adjectives) == 2 and found["connective:either"]
    assert not found.strengths


def test_a_list_does_not_join_a_negated_adjective_to_a_plain_one():
    assert not evidence("The room was not clean and very noisy.")["coordination"]


@each(
    {
        "Beds were soft.Staff were rude": "soft+bed rude+staff",
        "the cake was delicious😍": "delicious+cake",
        "great view😍😍the pool was cold": "great+view cold+pool",
        "It is a huge hotelThe lobby is grand": "huge+hotel grand+lobby",
        "The lift , we 're told , is n't fast .": "fast+lift",
    }
)
def test_missing_and_extra_spaces(text, expected):
    check(text, expected)


@each(
    {
        "a long-term plan": "long-term+plan",
        "a high-quality product": "high-quality+product",
        "a 5-star hotel": "5-star+hotel",
        "It was a 10-minute walk.": "10-minute+walk",
        "We saw a low-budget film.": "low-budget+film",
        "The service was top-notch.": "top-notch+service",
        "We went to the check-in desk.": "",
    }
)
def test_a_hyphenated_compound_is_one_adjective(text, expected, parser):
    check(text, expected, parser)


@each(
    {
        "an old fashioned lift": "old-fashioned+lift",
        "a good sized room": "good-sized+room",
        "a run down hotel": "run-down+hotel",
        "a well - known problem": "well-known+problem",
        "We had a non smoking room in a 4 star hotel.": "non-smoking+room 4-star+hotel",
        "The decor is out of date.": "out-of-date+decor",
        "The drinks were over priced.": "overpriced+drink",
        "We run down the stairs.": "",
        "The staff were super friendly.": "friendly+staff",
        "There are no good restaurants.": "good+restaurant",
        "The app is easy to use.": "easy-to-use+app",
        "We had a very good time.": "good+time",
        "The linen was of very high quality.": "high+quality",
        "The room was great - clean too.": "great+room clean+room",
    }
)
def test_an_open_compound_is_as_if_hyphenated(text, expected):
    check(text, expected)


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_line_end_before_a_capital_is_a_break(end, parser):
    text = "Color: dark blue\nSize chart\nMaterial: soft\nPrice list".replace("\n", end)
    assert not pairs([text], parser)[0] or {pair.noun for pair in pairs([text], parser)[0]} == {"blue"}
    assert {m.noun for m in mentions([text], parser)[0]} <= {None, "color", "material", "blue"}
    assert pairs([f"We saw a big{end}house."], parser)[0]


def test_a_mention_has_its_words_as_written_and_its_adverb():
    assert adjspark.mentions(["", "The Beds were not very comfortable.", "It was spotlessly clean."]) == [
        [],
        [Mention("comfortable", "bed", "comfortable", "Beds", True, "very", 23, 34)],
        [Mention("clean", None, "clean", None, False, "spotlessly", 18, 23)],
    ]
    assert evidence("It was zebotously clean.", "It was sooo clean.")["modifier"] == couples(
        "clean+zebotously clean+so"
    )


@pytest.mark.parametrize(
    "before",
    ["", "<p>Tom &amp; I</p><!-- x -->", "\ufeffA cafe\u0301 😀 \ud83d. ", "A beau-\ntiful ﬁsh\nSo. "],
    ids=ascii,
)
@pytest.mark.parametrize(
    "word", ["nai\u0308ve", "ﬁne", "cliche\u0301d", "na&iuml;ve", "old  fashioned"], ids=ascii
)
def test_offsets_are_those_of_the_text_as_given(before, word):
    text = f"{before}The <b>plans</b> were very {word}&nbsp;indeed."
    *_, last = mentions(["A big house.", text])[1]
    assert text[last.start : last.end] == last.adjective_text == word
    assert last.noun_text == "plans"


def test_offsets_hold_across_batches(monkeypatch):
    monkeypatch.setattr(batches, "BATCH_CHARACTERS", 100)
    texts = [f"The house was big{gap}. " * 40 for gap in ("", " &amp; old", "")]
    for text, found in zip(texts, mentions(texts), strict=True):
        assert [m.start for m in found if m.adjective == "big"] == list(range(14, len(text), len(text) // 40))


def test_counting_and_mentions_agree(parser):
    documents = made_up_documents(7, 60)
    found = [m for each in mentions([document.text for document in documents], parser) for m in each]
    counted = evidence(*documents, parser=parser)
    assert counted.statistics["adjectives"] == len(found)
    assert counted["noun"] + counted["subject"] == Counter((m.adjective, m.noun) for m in found if m.noun)
    adverbs = Counter(
        (m.adjective, word) for m in found for word in (m.modifier, m.negated and "not") if word
    )
    assert counted["modifier"] == adverbs


def test_only_a_premodifier_makes_a_pair():
    text = "The old carpet is grubby."
    assert [pair[:2] for pair in pairs([text])[0]] == [("old", "carpet")]
    assert evidence(text)["subject"] == couples("grubby+carpet")


@pytest.mark.parametrize(
    ("texts", "message"), [("a big house", "list of texts"), (["a", None], "Text 1 is None")]
)
def test_what_is_not_a_list_of_texts_is_refused(texts, message):
    with pytest.raises(AdjsparkError, match=message):
        mentions(texts)


@pytest.mark.parametrize(
    ("text", "modifier"),
    [
        ("The bed was kind of hard.", "kind of"),
        ("It was sort of noisy.", "sort of"),
        ("It was not quite big enough.", "enough"),
        ("We like this kind of cheap hotel.", None),
    ],
)
def test_degree_that_is_not_an_adverb_before(text, modifier):
    assert adjspark.mentions([text])[0][-1].modifier == modifier
