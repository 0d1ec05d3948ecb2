"""Every view has an address, and a link leaves its target in view and focused."""

import pytest
from playwright.sync_api import expect


def word(page, adjective):
    return page.locator("main .word").get_by_text(adjective, exact=True)


def view(page):
    """All that is shown but the cards, which are made as they are scrolled to."""
    parts = ("#panel", "#status", "nav [aria-current=true]", "main .chosen", "#page :is(h2, .word) >> nth=0")
    return page.url, page.input_value("#search"), [page.locator(part).all_text_contents() for part in parts]


def test_back_forward_and_reload_show_each_view_again(visit):
    page = visit("view=scales")
    steps = [
        *(lambda each=each: word(page, each).click() for each in ("good", "tiny", "hot")),
        lambda: page.locator("#panel .cloud").get_by_text("warm").click(),
        lambda: page.keyboard.press("Escape"),
        lambda: page.keyboard.type("/rooms"),
        lambda: page.keyboard.press("Enter"),
        lambda: page.get_by_role("link", name="Leeds").click(),
        lambda: page.get_by_role("link", name="This run").click(),
        lambda: page.get_by_role("link", name="Guide").click(),
    ]
    seen = [view(page)]
    for step in steps:
        step()
        page.wait_for_function("before => location.href !== before", arg=seen[-1][0])
        seen.append(view(page))
    for expected in reversed(seen[:-1]):
        page.go_back()
        assert view(page) == expected
    for expected in seen[1:]:
        page.go_forward()
        page.reload()
        page.wait_for_selector("#title:not(:empty)")
        assert view(page) == expected


def test_an_address_never_shows_another_words_evidence(visit):
    page = visit("word=hot")
    for address, title in [("word=zebra", "zebra"), ("word=Colder", "cold"), ("view=x", "How to read this")]:
        page.evaluate("address => { location.hash = address }", address)
        expect(page.locator("#title")).to_have_text(title)
        expect(page.locator("#evidence")).not_to_contain_text("hot water")


@pytest.mark.parametrize("text", ["<img src=x onerror=alert(1)>%1B%E2%80%AE%", "constructor", "__proto__"])
def test_an_address_stays_text(visit, text):
    page = visit("word=hot")
    for key in ("word", "word=hot&with", "noun", "search", "where", "group", "view"):
        page.evaluate("address => { location.hash = address }", f"{key}={text}")
        assert page.locator("img").count() == 0
        assert not {"\x1b", "\u202e"} & set(page.inner_text("body") + page.title())


@pytest.mark.parametrize("width", [1400, 320])
def test_also_fits_leads_to_the_other_scale_and_back(visit, hotels, width):
    (second, _), page = hotels.results.senses["hard"][1], visit("word=hard", width, 500)
    also_fits = page.locator("#panel p", has_text="Also fits").get_by_role("link", name=second.name)
    also_fits.click()
    card = page.locator(f"#group-{second.id}")
    expect(card).to_be_focused()
    expect(card).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#group-1")).to_be_attached()
    page.go_back()
    expect(also_fits).to_be_focused()


@pytest.mark.parametrize("width", [1400, 320])
def test_go_to_shows_the_word_on_its_scale_and_close_returns_there(visit, hotels, width):
    first, second = hotels.scales[-1].adjectives[:2]
    page = visit(f"search={first}&word={first}", width)
    page.locator("#panel section", has_text="Joined by").locator("summary", has_text=second).click()
    page.get_by_role("link", name=f"Go to {second}").click()
    expect(page.locator("#title")).to_have_text(second)
    expect(page.locator("#panel")).to_be_focused()
    page.keyboard.press("Escape")
    expect(word(page, second)).to_be_focused()
    expect(word(page, second)).to_be_in_viewport(ratio=1)


def test_back_and_reload_keep_the_place_in_a_long_page(visit):
    page = visit()
    page.evaluate("scrollTo(0, 1500)")
    page.wait_for_function("history.state?.scroll === 1500")
    page.get_by_role("link", name="This run").dispatch_event("click")
    expect(page.locator("#restarts")).to_be_visible()
    for way_back in (page.go_back, page.reload):
        way_back()
        page.wait_for_function("scrollY === 1500")
