"""Remakes images/report.png. Run `python -m docs.make_screenshot` from the root, with Chromium and Playwright."""

import io
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

import checker
from checker.reports import write_report


def main() -> None:
    report = io.StringIO()
    write_report(checker.check("examples/pump.md", level="A2", rewrites=True, trees=True), "html", report)
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 900})
        page.set_content(report.getvalue())
        page.click(".sentence:has-text('is checked')")
        page.screenshot(path=Path(__file__).parent / "images" / "report.png")


if __name__ == "__main__":
    main()
