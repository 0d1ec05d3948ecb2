from functools import partial

import pytest

import adjspark
from tests.browser import CHROMIUM, launched, opened
from tests.report.corpus import records
from tests.runs import without_spark
from tests.synthetic import write_shards


@pytest.fixture(scope="session")
def hotels(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hotels")
    with without_spark():
        return adjspark.find_scales(
            write_shards(folder / "in", records(), 2), folder / "run", by=["city", "stars"]
        )


@pytest.fixture(scope="module")
def open_report():
    """A module's tests share one browser, since starting it takes longer than most of them."""
    if not CHROMIUM:
        pytest.skip("needs chromium on the PATH")
    with launched() as browser:
        yield partial(opened, browser)


@pytest.fixture(scope="module")
def _page(hotels, open_report):
    with open_report(hotels.report()) as page:
        yield page, page.url


@pytest.fixture
def visit(_page):
    """Loads the report on `hotels` afresh, at an address."""
    page, report = _page

    def visit(address="", width=1400, height=860):
        page.goto("about:blank")
        page.set_viewport_size({"width": width, "height": height})
        page.goto(f"{report}#{address}" if address else report)
        page.wait_for_selector("#title:not(:empty)", state="attached")
        return page

    return visit
