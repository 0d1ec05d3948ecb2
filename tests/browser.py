"""Headless Chromium, for the report's tests and its screenshot."""

import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@contextmanager
def launched():
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS) as browser,
    ):
        yield browser


@contextmanager
def opened(browser, report, width=1400, height=860, scheme="light"):
    """Fails if the page logs an error or asks for anything but itself."""
    address, faults = Path(report).resolve().as_uri(), []
    with browser.new_page(viewport={"width": width, "height": height}, color_scheme=scheme) as page:
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda request: request.url != address and faults.append(request.url))
        page.goto(address)
        assert not faults, faults
        yield page
    assert not faults, faults
