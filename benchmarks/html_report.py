"""Measures the HTML report of a 100,000-word site: its cost, its size, and how fast it answers in Chromium."""

import shutil
import tarfile
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

import checker
from checker.readers import SUFFIXES, read_file
from checker.reports import write_report

WORDS = 100_000
#: What is clicked, in turn.
ACTIONS = {
    "switch a severity off": "input[value='severity:suggestion']",
    "keep one rule": ".only[value^='rule:']",
    "hide the other sentences": "[name=only-flagged]",
    "show every finding": "#show-all",
    "show the other sentences": "[name=only-flagged]",
    "open the hardest sentence": "[data-opens]",
    "open the next": "#next",
}
_PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def site(folder: Path) -> Iterator[Path]:
    words = 0
    for path in sorted(folder.rglob("*")):
        if words < WORDS and path.suffix in SUFFIXES:
            words += sum(len(block.text.split()) for block in read_file(str(path)).blocks)
            yield path


def browser_times(report: Path) -> Iterator[tuple[str, float]]:
    """Processor seconds of the page's main thread, up to the next painted frame."""
    with sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def spent() -> float:
            page.evaluate(_PAINTED)
            metrics = tools.send("Performance.getMetrics")["metrics"]
            return float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration"))

        page.goto(report.as_uri())
        yield "load", spent()
        for name, selector in ACTIONS.items():
            before = spent()
            page.evaluate("selector => document.querySelector(selector).click()", selector)
            yield name, spent() - before


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    with tempfile.TemporaryDirectory() as work, tarfile.open(parser.parse_args().data / "documents.tar.xz") as archive:
        archive.extractall(work, filter="data")
        paths, report = list(site(Path(work, "documents", "fr"))), Path(work, "report.html")
        started = time.process_time()
        result = checker.check(paths, trees=True)
        checked = time.process_time()
        with report.open("w", encoding="utf-8") as stream:
            write_report(result, "html", stream)
        print(f"check {checked - started:.2f} s, report {time.process_time() - checked:.2f} s")
        words = sum(sentence.words for file in result.files for sentence in file.sentences)
        size = report.stat().st_size / 1e6
        print(f"{len(paths)} files, {words} words, {len(list(result.findings))} findings, {size:.1f} MB")
        for name, seconds in browser_times(report):
            print(f"{name}: {1000 * seconds:.0f} ms")


if __name__ == "__main__":
    main()
