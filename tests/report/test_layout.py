"""Everything is within reach on a narrow screen, and can be read in either theme."""

import itertools
from pathlib import Path

import pytest
from playwright.sync_api import expect

VIEWS = [
    "",
    "search=hot&word=hot",
    "word=good&with=bad",
    "noun=room",
    "view=nouns",
    "view=subsets",
    "where=city=Leeds",
    "view=run",
    "guide=open",
]
FAINT_TEXT = Path(__file__).with_name("faint_text.js").read_text()


@pytest.mark.parametrize("width", [320, 700, 1000])
def test_nothing_overlaps_or_runs_off_the_side(visit, width):
    page = visit("", width)
    boxes = page.locator("main .word").evaluate_all("all => all.map((word) => word.getBoundingClientRect())")
    assert boxes
    for a, b in itertools.permutations(boxes, 2):
        assert (
            min(
                a["right"] - b["left"], b["right"] - a["left"], a["bottom"] - b["top"], b["bottom"] - a["top"]
            )
            <= 1
        )
    for address in VIEWS:
        page.evaluate("address => { location.hash = address }", address)
        for box in ("html", "#panel"):
            assert page.locator(box).evaluate("box => box.scrollWidth <= box.clientWidth"), (address, box)


@pytest.mark.parametrize("width", [320, 700])
def test_the_guide_the_tabs_and_close_stay_in_reach(visit, width):
    page = visit("", width, 500)
    page.evaluate("scrollTo(0, 2000)")
    for control in page.locator(".toolbar a").all():
        expect(control).to_be_in_viewport(ratio=0.99)
    page.get_by_role("link", name="Guide").dispatch_event("click")
    expect(page.locator("#guide dt").first).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="Guide")).to_be_focused()
    assert page.evaluate("scrollY") == 2000
    page.keyboard.type("/good\n")
    page.locator("#evidence .row").last.scroll_into_view_if_needed()
    assert page.evaluate("document.getElementById('panel').scrollTop") > 0
    expect(page.locator("#close")).to_be_in_viewport(ratio=1)
    page.keyboard.press("/")
    expect(page.locator("#search")).to_be_focused()


def test_a_heat_map_keeps_its_labels_as_it_scrolls(visit):
    page = visit("", 320, 400)
    page.locator(".card", has_text="excellent").get_by_role("button", name="Compare words").click()
    page.locator(".heatmap a").last.focus()
    assert page.locator(".scroller").evaluate("box => box.scrollLeft > 0 && box.scrollTop > 0")
    page.locator(".scroller").scroll_into_view_if_needed()
    for labels in ("tbody th", "thead th"):
        expect(page.locator(f".heatmap {labels}").last).to_be_in_viewport(ratio=0.99)


def test_the_theme_is_kept(visit):
    page, colour = visit(), "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(colour)
    page.click("#theme")
    dark = page.evaluate(colour)
    page.reload()
    assert page.evaluate(colour) == dark != light
    page.click("#theme")
    page.reload()
    assert page.evaluate(colour) == light


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_all_text_has_a_contrast_of_4_5(visit, theme):
    page = visit()
    page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme)
    for address in VIEWS:
        page.evaluate("address => { location.hash = address }", address)
        page.locator(".heatmap a").evaluate_all(
            "cells => cells.forEach((cell, at) => cell.style.setProperty('--chance', `${at % 101}%`))"
        )
        assert page.evaluate(FAINT_TEXT) == [], address
