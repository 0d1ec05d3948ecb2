"""The views by noun and by subset give the numbers that `about` and `contrast` give."""

import pytest
from playwright.sync_api import expect

from adjspark.report import topics
from tests.report.corpus import CITIES, HOSTILE


def rows_of(table):
    return table.locator("tbody tr").evaluate_all(
        "rows => rows.map((row) => [...row.cells].map((cell) => cell.textContent).filter(Boolean))"
    )


def cells_of(subset):
    if subset.too_few:
        return [str(subset.documents), "too few to tell"]
    share = f"{subset.unfavourable:.1%} {100 * subset.low:.1f}–{subset.high:.1%}"
    return [str(subset.documents), share, f"{subset.valence:+z.2f}".replace("-", "−")]


def test_a_noun_has_its_scales_with_the_negated_uses_apart(visit, hotels):
    page, topic = visit("noun=Rooms"), hotels.about("room")
    expect(page.locator(".topic")).to_contain_text(f"{topic.mentions:,} times, in {topic.overall.documents} ")
    assert page.locator(".use h2").all_inner_texts() == [use.name for use in topic.scales]
    card, use = page.locator(".use").first, topic.scales[0]
    assert set(card.locator(".axis .word").all_text_contents()) == {f"{w} {n}" for w, n in use.counts.items()}
    assert card.locator(".cloud .word").all_text_contents() == [f"not big {use.negated['big']}"]
    expect(card.locator("blockquote").first).to_contain_text(use.examples[0].text)
    card.locator(".word", has_text="tiny").click()
    expect(page.locator("#title")).to_have_text("tiny")
    expect(card.locator(".chosen")).to_contain_text("tiny")


def test_a_noun_has_a_row_for_each_value(visit, hotels):
    page = visit("noun=room")
    city, stars = (page.locator("details.card", has_text=f"By {field}") for field in ("city", "stars"))
    subsets = hotels.about("room", by="city").subsets
    assert any(subset.too_few for subset in subsets)
    assert rows_of(city) == [[subset.value or "(none)", *cells_of(subset)] for subset in subsets]
    assert [row[0] for row in rows_of(stars)] == ["1", "2", "10"]


@pytest.mark.parametrize("city", ["Leeds", HOSTILE, ""])
def test_a_subset_has_its_telling_adjectives_and_its_nouns(visit, hotels, city):
    page = visit("view=subsets")
    page.get_by_role("link", name=city or "(none)").click()
    expect(page.locator(".topic")).to_contain_text(f"city: {city or '(none)'}{CITIES[city]} documents")
    found = hotels.contrast(f"city={city}", f"city!={city}")
    assert city != "Leeds" or found.first[0].adjective == "noisy"
    rows = page.locator(".shared").first.locator(".row").all_inner_texts()
    assert [row.split() for row in rows] == [
        [*prefix, word.adjective, str(word.count), str(word.other_count), f"{word.ratio:.1f}×"]
        for prefix, words in (([], found.first), (["not"], found.first_negated))
        for word in words
    ]
    (subset,) = (each for each in hotels.about("room", by="city").subsets if each.value == city)
    assert ["room", *cells_of(subset)] in rows_of(page.locator(".verdicts"))
    assert page.locator("img").count() == 0


def test_a_rarer_noun_has_the_same_counts(hotels, monkeypatch):
    def counts(nouns):
        return {(noun, scale): use[:2] for noun in nouns for scale, use in nouns[noun]["scales"].items()}

    judged = topics.topics(hotels.results)["nouns"]
    monkeypatch.setattr(topics, "NOUNS_JUDGED", 1)
    tallied = topics.topics(hotels.results)["nouns"]
    assert counts(tallied) == counts(judged) and "overall" not in tallied["offer"]


def test_a_huge_table_is_not_read(hotels, monkeypatch):
    monkeypatch.setattr(topics, "MOST_MENTIONS", 10)
    found = topics.topics(hotels.results)
    assert not found["nouns"] and "over 10 mentions" in found["note"]
