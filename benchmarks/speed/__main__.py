"""Times cxcheck and its peers in turn, and prints each time beside that of its group's first line.

Run it on an idle machine, and where PyTorch is not installed: spaCy would import it.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from benchmarks.speed import inputs, timing
from benchmarks.speed.timing import CXCHECK, Timing
from checker.languages import LANGUAGES
from checker.reports import FORMATS

STOCK = {"fr": "fr_core_news_md", "en": "en_core_web_sm", "ru": "ru_core_news_lg"}
PROFILES = {"fr": ("technical-fr", "falc"), "en": ("ste", "strict"), "ru": ("technical-ru",)}
STOCK_SCRIPT = """import spacy, sys
list(spacy.load(sys.argv[1]).pipe(open(sys.argv[2], encoding="utf-8").read().split("\\n\\n")))"""
API_SCRIPT = "import checker, sys; checker.check(sys.argv[1])"
FRESH = (CXCHECK, "--no-cache")
PAGE, LONG, EDITED, MILLION = 500, 40_000, 10_000, 1_000_000

#: By name, a command or another way to get a time. The first is the yardstick.
Group = dict[str, Sequence[object] | Callable[[], Timing]]


class Benchmarks:
    def __init__(self, options: Namespace, work: Path) -> None:
        self._options, self._work = options, work
        self._vale = ("vale", "--no-exit", "--config", options.vale.absolute()) if options.vale else None

    def _text(self, language: str, words: int, suffix: str = "md") -> Path:
        prose = inputs.paragraphs(self._options.data, language, words)
        return inputs.write_document(self._work / f"{language}-{words}.{suffix}", prose)

    def site(self) -> Iterator[Group]:
        site = inputs.write_site(self._options.data, self._work / "site")
        group: Group = {"Vale, on the site": (*self._vale, site)} if self._vale else {}
        group |= {"cxcheck --no-cache, on the site": (*FRESH, site), "cached": (CXCHECK, site)}
        group["--profile ste"] = (*FRESH, "--profile", "ste", site)
        if pre_commit := shutil.which("pre-commit"):
            hook = {"id": "cxcheck", "name": "cxcheck", "language": "system", "require_serial": True}
            hook["entry"] = " ".join([*FRESH, "--no-rewrites"])
            (config := self._work / "hook.yaml").write_text(json.dumps({"repos": [{"repo": "local", "hooks": [hook]}]}))
            subprocess.run("git init --quiet && git add .", shell=True, cwd=site, check=True)
            group["through pre-commit, no cache"] = ("env", "-C", site, pre_commit, "run", "-a", "-c", config)
        yield group
        if self._vale:
            page = self._text("en", PAGE)
            yield {
                "Vale, on a page": (*self._vale, page),
                "cxcheck --no-cache": (*FRESH, page),
                "cached": (CXCHECK, page),
            }

    def spacy(self) -> Iterator[Group]:
        for language in self._options.languages:
            for words in (PAGE, LONG):
                text = self._text(language, words, "txt")
                yield {
                    f"{STOCK[language]}, {words} words": (sys.executable, "-c", STOCK_SCRIPT, STOCK[language], text),
                    "cxcheck --no-cache": (*FRESH, text),
                    "checker.check, one process": (sys.executable, "-c", API_SCRIPT, text),
                    "cached": (CXCHECK, text),
                }

    def features(self) -> Iterator[Group]:
        words = self._options.words
        for place, language in enumerate(self._options.languages):
            text = self._text(language, words)
            group: Group = {f"{language}, {words} words of Markdown": (*FRESH, text)}
            group |= {f"--profile {name}": (*FRESH, "--profile", name, text) for name in PROFILES[language]}
            group["--rewrites"] = (*FRESH, "--rewrites", text)
            # Readers and reports do the same work in every language.
            yield group | (self._formats(language, text) if self._options.every or not place else {})

    def _formats(self, language: str, text: Path) -> Group:
        words = self._options.words
        group: Group = {f".{suffix}": (*FRESH, self._text(language, words, suffix)) for suffix in inputs.SUFFIXES[1:]}
        with (trees := self._work / "trees.conllu").open("wb") as file:
            subprocess.run([CXCHECK, "parse", "--format", "conllu", text], stdout=file, check=False)
        group[".conllu"] = (*FRESH, trees)
        group |= {f"--format {name}": (*FRESH, "--format", name, text) for name in FORMATS[1:]}
        for suffix in ("csv", "yaml", "tbx"):
            prose = text.read_text(encoding="utf-8").split("\n\n")
            terms = inputs.write_dictionary(self._work / f"terms.{suffix}", prose, 50_000)
            group[f"50,000 terms in {suffix}"] = (*FRESH, "--glossary", terms, text)
        group["--fix"] = (*FRESH, "--fix", shutil.copy(text, self._work / "fixed.md"))
        commands = (("simplify",), ("terms",), ("corpus", "features"))
        return group | {" ".join(command): (CXCHECK, *command, "--no-cache", text) for command in commands}

    def editing(self) -> Iterator[Group]:
        pages = sorted(inputs.write_site(self._options.data, self._work / "site").rglob("documents/**/*.md"))
        words = re.findall(r"\S+\s*", "\n\n".join(page.read_text(encoding="utf-8") for page in pages))
        (real := self._work / "real.md").write_text("".join(words[:EDITED]), encoding="utf-8")
        yield {
            f"an edit to {EDITED} words of real Markdown": partial(timing.language_server, real),
            "one that adds markup": partial(timing.language_server, real, addition=" *Test {}.*"),
        }
        for language in self._options.languages:
            text, profile = self._text(language, EDITED), PROFILES[language][0]
            yield {
                f"{language}, an edit to {EDITED} words: language server": partial(timing.language_server, text),
                f"the same, --profile {profile}": partial(timing.language_server, text, "--profile", profile),
                "LanguageTool API": partial(timing.http_server, text),
            }

    def start(self) -> Iterator[Group]:
        yield {"--help": (CXCHECK, "--help"), "--version": (CXCHECK, "--version")}

    def million(self) -> Iterator[Group]:
        texts = {words: self._text(self._options.languages[0], words) for words in (MILLION // 10, MILLION)}
        yield {
            f"{words} words in one file": partial(timing.process, (*FRESH, text), 1) for words, text in texts.items()
        }

    def corpus(self) -> Iterator[Group]:
        command = (CXCHECK, "corpus", "fit", self._options.data / "corpus" / "fr")
        yield {"corpus fit": partial(timing.process, command, 1)}


GROUPS = ("start", "site", "spacy", "features", "editing", "million", "corpus")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", default=GROUPS, help=f"of: {', '.join(GROUPS)}")
    parser.add_argument("--languages", nargs="+", default=LANGUAGES, choices=LANGUAGES)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--vale", type=Path, metavar="INI", help="also time Vale, with this configuration")
    parser.add_argument("--words", type=int, default=LONG, help="the size on which features are timed")
    parser.add_argument("--every", action="store_true", help="time readers and reports in every language")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        os.environ["CXCHECK_CACHE_DIR"] = work
        benchmarks = Benchmarks(options, Path(work))
        for group in (group for name in options.groups for group in getattr(benchmarks, name)()):
            yardstick = 0.0
            for name, way in group.items():
                if name == "cached":
                    timing.process(way, 1)
                seconds, memory = way() if callable(way) else timing.process(way, options.runs)
                label, yardstick = f"  {name}" if yardstick else name, yardstick or seconds
                size = f"{memory:6.0f} MB" if memory else ""
                print(f"{label:50} {seconds:7.3f} s {yardstick / seconds:6.2f}× as fast {size}", flush=True)


if __name__ == "__main__":
    main()
