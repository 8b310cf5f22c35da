"""Times whole processes, cxcheck's and its peers' in turn, and prints the best of a few runs.

Run it where PyTorch is not installed: spaCy would import it.
"""

import json
import lzma
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pathlib import Path

STOCK = {"fr": "fr_core_news_md", "en": "en_core_web_sm", "ru": "ru_core_news_lg"}
STOCK_SCRIPT = """import spacy, sys
list(spacy.load(sys.argv[1]).pipe(open(sys.argv[2], encoding="utf-8").read().split("\\n\\n")))"""
API_SCRIPT = "import checker, sys; checker.check(sys.argv[1])"
CXCHECK = (str(Path(sys.executable).with_name("cxcheck")), "--fail-on", "never")
SIZES = {"page": 500, "40,000 words": 40_000}


def write_text(data: Path, language: str, words: int, path: Path) -> None:
    """Teaching texts that may not be trained on, then documentation."""
    paragraphs: list[str] = []
    for genre, is_open in (("pedagogical", False), ("documentation", True)):
        with lzma.open(data / "corpus" / language / f"{genre}.jsonl.xz", "rt", encoding="utf-8") as lines:
            paragraphs += [
                p
                for record in map(json.loads, lines)
                if record["open"] == is_open
                for p in record["text"].split("\n\n")
            ]
    with path.open("w", encoding="utf-8") as file:
        for paragraph in paragraphs:
            if words > 0:
                words -= len(paragraph.split())
                file.write(paragraph + "\n\n")


def measure(command: Sequence[object], runs: int) -> tuple[float, float]:
    """The best time in seconds, and the largest process's peak memory in MB."""
    times, memory = [], 0
    for _ in range(runs):
        started = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        times.append(time.perf_counter() - started)
        memory = max(memory, usage.ru_maxrss)
        if status:
            raise SystemExit(f"{command} failed")
    return min(times), memory / 1024


def comparisons(
    data: Path, work: Path, languages: Sequence[str], vale: Path | None
) -> Iterator[dict[str, Sequence[object]]]:
    """Commands that do the same work. The first of each group is the yardstick."""
    for language in languages:
        for size, words in SIZES.items():
            write_text(data, language, words, text := work / f"{language}-{words}.txt")
            yield {
                f"{language}, {size}: {STOCK[language]}": (sys.executable, "-c", STOCK_SCRIPT, STOCK[language], text),
                "  cxcheck --no-cache": (*CXCHECK, "--no-cache", text),
                "  cxcheck --no-cache --jobs 1": (*CXCHECK, "--no-cache", "--jobs", 1, text),
                "  checker.check": (sys.executable, "-c", API_SCRIPT, text),
                "  cxcheck, cached": (*CXCHECK, text),
            }
    site = work / "site"
    with tarfile.open(data / "documents.tar.xz") as archive:
        pages = [
            member for member in archive if member.name.startswith("documents/en/") and member.name.endswith(".md")
        ]
        archive.extractall(site, pages, filter="data")
    words = sum(len(path.read_text(encoding="utf-8").split()) for path in site.rglob("*.md"))
    peer = {"Vale": (shutil.which("vale"), "--no-exit", "--config", vale, site)} if vale else {}
    yield peer | {
        f"site of {len(pages)} pages, {words} words: --no-cache": (*CXCHECK, "--no-cache", site),
        "  cached": (*CXCHECK, site),
    }
    if pre_commit := shutil.which("pre-commit"):
        hook = {"id": "cxcheck", "name": "cxcheck", "language": "system", "require_serial": True}
        hook["entry"] = " ".join([*CXCHECK, "--no-cache"])
        (config := work / "hook.yaml").write_text(json.dumps({"repos": [{"repo": "local", "hooks": [hook]}]}))
        subprocess.run("git init --quiet && git add .", shell=True, cwd=site, check=True)
        yield {"the site, through pre-commit": ("env", "-C", site, pre_commit, "run", "-a", "-c", config)}
    yield {"--help": (*CXCHECK, "--help")}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=list(STOCK))
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--vale", type=Path, metavar="INI", help="also time Vale, with this configuration")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        os.environ["CXCHECK_CACHE_DIR"] = work
        for group in comparisons(arguments.data, Path(work), arguments.languages, arguments.vale):
            yardstick = 0.0
            for name, command in group.items():
                seconds, memory = measure(command, arguments.runs)
                yardstick = yardstick or seconds
                print(f"{name:50} {seconds:6.2f} s {yardstick / seconds:6.1f}× {memory:6.0f} MB", flush=True)


if __name__ == "__main__":
    main()
