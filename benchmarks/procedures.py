"""Scores cxcheck and its peers on procedure pages with known, model-labelled breaches of ASD-STE100's grammar.

benchmarks/procedures/README.md gives the marks, the scoring and the peers' set-up.
"""

import json
import re
import subprocess
import tempfile
from argparse import ArgumentParser
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import checker

HERE = Path(__file__).with_suffix("")
MARK = re.compile(r" \{([a-z? ]+)\}$")
MARKUP = re.compile(r"^(?:#+|>|-|\d+\.) |[*`]")
LABEL = re.compile(r"^(?:note|warning|caution|danger): ", re.IGNORECASE)
#: Breaches of a whole paragraph: tools report them on any of its sentences.
PARAGRAPH_KINDS = ("paragraph", "safety")
OTHER = "other"

CXCHECK = {
    "noun-chain": "cluster",
    "complex-tense": "tense",
    "ing-form": "ing",
    "passive-voice": "passive",
    "light-verb": "nominal",
    "nominalised-subject": "nominal",
    "contraction": "contraction",
    "long-coordination": "list",
    "missing-article": "article",
    "long-sentence": "length",
    "long-paragraph": "paragraph",
    "several-instructions": "several",
    "instruction-mood": "mood",
    "late-condition": "condition",
    "instruction-in-note": "note",
    "safety-instruction": "safety",
    "semicolon": "semicolon",
    "phrasal-verb": "phrasal",
}
STE100 = {
    "2.1": "cluster",
    "3.2": "tense",
    "3.4": "tense",
    "3.5": "ing",
    "3.6": "passive",
    "5.1": "length",
    "8.1": "semicolon",
    "9.3": "phrasal",
}
STE100_VOCABULARY = ("1.1", "1.2", "1.14")
KINDS = tuple(dict.fromkeys(CXCHECK.values()))

#: A page's name, a line from 1, and a kind of breach.
Breach = tuple[str, int, str]


@dataclass
class Key:
    """The pages without their marks, and what the marks said."""

    pages: dict[str, list[str]]
    breaches: set[Breach]
    #: Readings that the standard leaves open: neither a miss nor a false alarm.
    debatable: set[Breach]

    def place(self, page: str, line: int, kind: str) -> Breach:
        lines = self.pages[page]
        while kind in PARAGRAPH_KINDS and line > 1 and lines[line - 2] and not lines[line - 1][:1].isdigit():
            line -= 1
        return page, line, kind

    def counted(self, findings: Iterable[Breach]) -> set[Breach]:
        """The findings that are right or wrong. One of another kind is wrong only on a compliant sentence."""
        excused = {(page, line, OTHER) for page, line, _ in self.breaches}
        return {self.place(*finding) for finding in findings} - self.debatable - excused


def read_key(folder: Path) -> Key:
    key = Key({}, set(), set())
    for path in sorted(folder.glob("*.md")):
        lines = path.read_text(encoding="utf-8").splitlines()
        key.pages[path.name] = [MARK.sub("", line) for line in lines]
        for number, line in enumerate(lines, 1):
            for label in mark[1].split() if (mark := MARK.search(line)) else ():
                if (kind := label.removeprefix("?")) not in KINDS:
                    raise SystemExit(f"{path}:{number}: unknown kind {kind}")
                (key.breaches if kind == label else key.debatable).add(key.place(path.name, number, kind))
    return key


def output_of(*command: object) -> str:
    return subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, check=True, encoding="utf-8").stdout


def run_cxcheck(pages: Sequence[Path], profile: str) -> Iterator[Breach]:
    for file in checker.check(pages, profile=profile).files:
        for finding in file.findings:
            if finding.is_at_least("warning"):
                yield Path(file.path).name, finding.line, CXCHECK.get(finding.rule, OTHER)


def run_vale(pages: Sequence[Path], program: Path) -> Iterator[Breach]:
    report = output_of(program, "--no-exit", "--no-global", "--output=JSON", "--config", HERE / "vale/vale.ini", *pages)
    for path, alerts in json.loads(report).items():
        for alert in alerts:
            yield Path(path).name, alert["Line"], alert["Check"].removeprefix("STE.").split("-")[0]


def run_ste100(key: Key, program: Path, work: Path) -> Iterator[Breach]:
    """It reads only plain text, so it gets the prose alone, with a full stop to end each heading and list item."""
    text = ""
    places: list[tuple[str, int]] = []
    for page, lines in key.pages.items():
        for number, line in enumerate(lines, 1):
            if prose := LABEL.sub("", MARKUP.sub("", line)):
                prose = prose.rstrip(".:") + ".\n"
                text += prose
                places += [(page, number)] * len(prose)
    (path := work / "prose.txt").write_text(text, encoding="utf-8")
    for violation in json.loads(output_of(program, path, "--format", "json"))["violations"]:
        if violation["rule"] not in STE100_VOCABULARY:
            page, number = places[violation["start"]]
            yield page, number, STE100.get(violation["rule"], OTHER)


def score(found: set[Breach], key: Key, kinds: Collection[str]) -> str:
    reported, true = ({breach for breach in breaches if breach[2] in kinds} for breaches in (found, key.breaches))
    right = len(reported & true)
    precision, recall = (f"{right / len(whole):.0%}" if whole else "-" for whole in (reported, true))
    return f"{precision:>5} {recall:>5} {len(reported ^ true):4} = {len(reported - true):3} + {len(true - reported):3}"


def print_table(key: Key, found: dict[str, set[Breach]], attempted: dict[str, set[str]]) -> None:
    rows: dict[str, Collection[str]] = {kind: [kind] for kind in (*KINDS, OTHER)}
    rows["all"] = (*KINDS, OTHER)
    rows |= {f"kinds of {peer}": kinds for peer, kinds in attempted.items()}
    print("Precision, recall, errors = false alarms + misses")
    print(f"{'':24}{'breaches':>8}", *(f"{tool:>28}" for tool in found), sep=" |")
    for name, kinds in rows.items():
        total = sum(kind in kinds for _, _, kind in key.breaches)
        print(f"{name:24}{total:8}", *(score(breaches, key, kinds) for breaches in found.values()), sep=" |")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=("dev", "test"), required=True)
    parser.add_argument("--profile", default="ste")
    parser.add_argument("--ste100", type=Path, metavar="PROGRAM", help="also score ste100-checker")
    parser.add_argument("--vale", type=Path, metavar="PROGRAM", help="also score Vale")
    parser.add_argument("--errors", action="store_true", help="list each false alarm and miss")
    arguments = parser.parse_args()
    key = read_key(HERE / arguments.split)
    attempted: dict[str, set[str]] = {}
    with tempfile.TemporaryDirectory() as work:
        pages = [Path(work, name) for name in key.pages]
        for page in pages:
            page.write_text("\n".join(key.pages[page.name]) + "\n", encoding="utf-8")
        found = {"cxcheck": key.counted(run_cxcheck(pages, arguments.profile))}
        if arguments.ste100:
            found["ste100-checker"] = key.counted(run_ste100(key, arguments.ste100, Path(work)))
            attempted["ste100-checker"] = set(STE100.values())
        if arguments.vale:
            found["Vale"] = key.counted(run_vale(pages, arguments.vale))
            attempted["Vale"] = {rule.stem.split("-")[0] for rule in (HERE / "vale/STE").glob("*.yml")}
    for tool, breaches in found.items() if arguments.errors else ():
        for name, line, kind in sorted(breaches ^ key.breaches):
            error = "false alarm" if (name, line, kind) in breaches else "miss"
            print(f"{tool}: {name}:{line}: {error}, {kind}: {key.pages[name][line - 1]}")
    print_table(key, found, attempted)


if __name__ == "__main__":
    main()
