"""Retakes docs/report.png. After scripts/demo.sh: .venv/bin/python -m scripts.screenshot [REPORT]"""

import sys

import adjspark
from tests.browser import launched, opened

report = sys.argv[1] if sys.argv[1:] else adjspark.open_run("out/demo").report()
with launched() as browser, opened(browser, report) as page:
    page.locator(".axis .word").first.click()
    page.locator("#evidence summary").first.click()
    page.screenshot(path="docs/report.png")
