"""What the panel says of a word and of a pair."""

import re

import pytest
from playwright.sync_api import expect

JARGON = re.compile(
    r"logDice|cohesion|objective|step \d|strength \d|pole\b|valence|gradable|attributive", re.I
)


@pytest.mark.parametrize("pair", [("good", "great"), ("great", "good"), ("tiny", "huge"), ("nice", "bad")])
def test_a_pair_has_the_reason_and_the_shared_nouns_of_compare(visit, hotels, pair):
    page, compared = visit("word={}&with={}".format(*pair)), hotels.compare(*pair, top=6)
    expect(page.locator("#evidence .why")).to_contain_text(compared.reason)
    expect(page.locator("#evidence .why")).to_contain_text(f"adds {compared.likeness.from_prior:+.1f}")
    rows = [row.split() for row in page.locator(".shared .row").all_inner_texts()]
    assert rows and rows == [[use.noun, *map(str, use.counts)] for use in compared.shared_nouns]
    expect(page.locator(".heatmap .chosen")).to_be_in_viewport()


def test_a_pair_is_reached_from_a_word_a_card_or_the_search(visit):
    page = visit("word=hot")
    page.locator("#panel section", has_text="Compare with").get_by_text("cold").click()
    expect(page.locator("#title")).to_have_text("hot and cold")
    page.locator(".card", has_text="excellent").get_by_role("button", name="Compare words").click()
    page.get_by_role("link", name="good and bad").press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("#title")).to_have_text(re.compile("good and (?!bad)"))
    page.keyboard.type("/Tiny vs bigger\n")
    expect(page.locator("#evidence")).to_contain_text("They are on opposite sides")
    page.keyboard.type("/tiny hot\n")
    expect(page.locator("#evidence")).to_contain_text("adjspark compare RUN tiny hot")


def test_the_words_are_plain(visit):
    for address in ("word=hard", "word=quiet", "word=good&with=bad", "guide=open", "view=run"):
        assert not JARGON.search(visit(address).inner_text("body"))
    expect(visit("word=warm").locator(".standing")).to_contain_text("milder than hot")


def test_a_snippet_shows_where_it_was_cut(visit, hotels):
    page = visit("word=quiet")
    page.locator("#evidence summary").first.click()
    text = hotels.show("quiet").nouns[0].example.text
    assert page.inner_text("#evidence [open] blockquote").splitlines()[0] == text
    cut = visit("word=dreary").inner_text("#evidence blockquote").splitlines()[0]
    assert re.fullmatch(r"…\sI felt .* dreary .*\s…", cut)
