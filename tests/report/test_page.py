"""Reports on unusual runs."""

import csv
import shutil

import pytest
from playwright.sync_api import expect

import adjspark
from adjspark.cli.main import main
from tests.runs import unpacked
from tests.synthetic import reviews, write_shards

HOSTILE = "=1+1</script><img src=x onerror=alert(1)>\x1b[2J"


def test_a_long_scale_opens_with_its_most_used_words(review_run, tmp_path, monkeypatch, open_report):
    monkeypatch.setattr("adjspark.report.contents.WORDS_SHOWN", 2)
    run = adjspark.open_run(review_run)
    scale = run.scales[0]
    with open_report(run.report(tmp_path / "report.html")) as page:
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


def test_hostile_text_stays_text_in_the_report(hostile, open_report):
    with open_report(hostile.report()) as page:
        page.keyboard.type("/hot\n")
        expect(page.locator("#evidence cite").first).to_contain_text("</script><img src=x")
        assert page.locator("img").count() == 0


def test_a_run_with_no_examples_says_so(review_corpus, tmp_path, no_spark, open_report):
    with open_report(adjspark.find_scales(review_corpus, tmp_path, examples=False).report()) as page:
        for query in ("hot", "hot cold", "water"):
            page.keyboard.type(f"/{query}\n")
            expect(page.get_by_text("This run kept no examples").first).to_be_visible()
            assert page.locator("blockquote").count() == 0


@pytest.mark.parametrize("adjectives", [("red", "blue", "green"), ("red", "annual")])
def test_a_run_with_no_scales_says_so(run_on, open_report, adjectives):
    run = run_on(
        "\n\n".join(f"We saw the {each} {each[0]}-box. We had a {each} car." for each in adjectives * 9)
    )
    assert not run.scales
    with open_report(run.report()) as page:
        expect(page.locator("#status")).to_contain_text("No group has the evidence to be called a scale")
        page.locator("main .word", has_text="red").click()
        expect(page.locator("#title")).to_have_text("red")
        for tab in page.locator("nav a").all():
            tab.click()
            expect(tab).to_have_attribute("aria-current", "true")
        page.get_by_role("link", name="Subsets").click()
        expect(page.locator("main")).to_contain_text("--by FIELD")


def test_without_the_table_of_mentions_a_noun_says_what_is_missing(
    review_run, tmp_path, no_spark, open_report
):
    folder = shutil.copytree(review_run, tmp_path / "run")
    shutil.rmtree(folder / "shards")
    with open_report(adjspark.cluster(folder, seed=1).report()) as page:
        page.keyboard.type("/water\n")
        expect(page.locator(".topic")).to_contain_text("adjspark run")


@pytest.mark.parametrize("name", ["format-1", "format-1-bc6a975"])
def test_a_format_1_folder_shows_what_it_has(tmp_path, open_report, name):
    run = adjspark.open_run(unpacked(name, tmp_path))
    with open_report(run.report(tmp_path / "report.html")) as page:
        page.keyboard.type("/hot\n")
        expect(page.locator("#evidence")).to_contain_text("On the scale")
        page.keyboard.type("/hot cold\n")
        expect(page.locator("#title")).to_have_text("hot and cold")
        page.keyboard.type("/soups\n")
        expect(page.locator(".topic")).to_contain_text("Repeat adjspark run for negation")
        expect(page.locator(".use .word").get_by_text(f"hot {run.nouns('hot')['soup']}")).to_be_visible()
        page.get_by_role("link", name="This run").click()
        expect(page.locator("#restarts tbody tr")).to_have_count(run.settings["restarts"])


def test_the_users_own_scale_is_found_by_name_and_compared_in_its_sense(
    hotels, tmp_path, no_spark, open_report
):
    (tmp_path / "own.txt").write_text("Bed Feel: soft | firm < hard\nEffort: easy | difficult\n")
    folder = shutil.copytree(hotels.folder.place.url, tmp_path / "run")
    run = adjspark.cluster(folder, corrections=str(tmp_path / "own.txt"))
    with open_report(run.report()) as page:
        page.keyboard.type("/bed feel\n")
        expect(page.locator(".card:focus h2")).to_contain_text("Bed Feel")
        page.keyboard.type("/firm hard\n")
        expect(page.locator(".why")).to_contain_text(
            f"adds {run.compare('firm', 'hard').likeness.from_prior:+.1f}"
        )
