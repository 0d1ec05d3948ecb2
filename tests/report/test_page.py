import csv
import itertools

import pytest
from playwright.sync_api import expect

import adjspark
from adjspark.cli.main import main
from tests.browser import CHROMIUM, opened
from tests.synthetic import reviews, write_shards

needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="needs chromium on the PATH")
HOSTILE = "=1+1</script><img src=x onerror=alert(1)>\x1b[2J"


@needs_chromium
@pytest.mark.parametrize(("width", "scheme"), [(1400, "light"), (360, "dark")])
def test_search_evidence_heat_map_and_facts(review_run, width, scheme):
    run = adjspark.open_run(review_run)
    with opened(run.snapshot.file("report.html").url, width, scheme=scheme) as page:
        boxes = [label.bounding_box() for label in page.locator("main .word").all()]
        assert boxes and page.evaluate("document.documentElement.scrollWidth") <= width
        for a, b in itertools.combinations(boxes, 2):
            assert any(
                a[at] + a[size] <= b[at] + 1 or b[at] + b[size] <= a[at] + 1
                for at, size in (("x", "width"), ("y", "height"))
            )
        page.keyboard.type("/Hotter\n")
        expect(page.locator("#evidence h2")).to_have_text("hot")
        noun = run.show("hot").nouns[0]
        page.locator("#evidence summary").first.click()
        expect(page.locator("#evidence details[open] blockquote")).to_contain_text(noun.example.text)
        page.keyboard.press("Escape")
        page.fill("#search", "spotles s")
        expect(page.locator("#status")).to_contain_text("Did you mean spotless")
        page.fill("#search", "")
        page.get_by_role("button", name="Heat map").first.click()
        page.locator(".heatmap button").first.click()
        expect(page.locator("#evidence")).to_contain_text("likely to measure one property")
        expect(page.locator("#evidence")).to_contain_text("general knowledge adds +")
        page.click("#close")
        page.get_by_role("button", name="This run").click()
        expect(page.locator("#restarts tbody tr")).to_have_count(run.settings["restarts"])


@needs_chromium
def test_a_long_scale_opens_with_its_most_used_words(review_run, tmp_path, monkeypatch):
    monkeypatch.setattr("adjspark.report.contents.WORDS_SHOWN", 2)
    run = adjspark.open_run(review_run)
    scale = run.scales[0]
    with opened(run.report(tmp_path / "report.html")) as page:
        card = page.locator(f"#group-{scale.id}")
        expect(card.locator("h2")).to_contain_text(scale.name)
        expect(card.locator(".word")).to_have_count(len(scale.abridged(2).senses))
        card.get_by_role("button", name="Show all").click()
        expect(card.locator(".word")).to_have_count(len(scale.senses))
        rarest = run.scales[1].adjectives[-1]
        page.keyboard.type(f"/{rarest}\n")
        expect(page.locator("main .word.chosen")).to_have_text(rarest)


@pytest.fixture
def hostile(tmp_path, no_spark):
    records = [{"id": HOSTILE, "text": row["text"].replace("The ", "The \x1b[31m ")} for row in reviews(200)]
    return adjspark.find_scales(write_shards(tmp_path / "in", records, 1), tmp_path / "run")


def test_hostile_text_stays_text_in_the_terminal_and_the_csv(hostile, tmp_path, capsys):
    assert main(["show", str(hostile.folder.place), "hot"]) == 0
    shown = capsys.readouterr().out
    assert "\x1b" not in shown and "\\x1b[2J" in shown
    with open(hostile.export(tmp_path / "out.csv"), encoding="utf-8-sig", newline="") as file:
        assert {row["document"][:5] for row in csv.DictReader(file)} == {"'=1+1"}


@needs_chromium
def test_hostile_text_stays_text_in_the_report(hostile):
    with opened(hostile.report()) as page:
        page.keyboard.type("/hot\n")
        expect(page.locator("#evidence cite").first).to_contain_text("</script><img src=x")
        assert page.locator("img").count() == 0
