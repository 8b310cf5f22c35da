"""Checks real documents: what is refused, what is misplaced, how much is flagged, and a sample to read."""

import re
import tarfile
import tempfile
import unicodedata
import zlib
from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import fmean

import checker
from checker.readers import read_file

#: One long manual must not fill the sample.
MOST_FROM_A_FILE = 12


def misplaced(file: checker.FileResult) -> int:
    """Findings whose first or last letter is not at their place in the source."""
    lines = read_file(file.path).source.split("\n")
    count = 0
    for f in file.findings:
        first, last = lines[f.line - 1][f.column - 1], lines[f.end_line - 1][f.end_column - 2]
        for shown, source in ((f.text[0], first), (f.text[-1], last)):
            count += (
                shown.isalpha()
                and source.isalpha()
                and unicodedata.normalize("NFKD", source)[0] != unicodedata.normalize("NFKD", shown)[0]
            )
    return count


def print_sample(files: list[checker.FileResult], size: int, language: str) -> None:
    rng = Random(0)
    pool = []
    for file in files:
        found = [(file, s, f) for s in file.sentences for f in s.findings if s.language == language]
        pool += rng.sample(found, min(len(found), MOST_FROM_A_FILE))
    for number, (file, s, f) in enumerate(
        sorted(rng.sample(pool, min(size, len(pool))), key=lambda item: item[2].rule), 1
    ):
        before, after = s.text[: f.offset][-60:], s.text[f.offset + len(f.text) :][:50]
        print(
            number, Path(file.path).suffix, f.rule, f.severity[0], *f.details.values(), f"| {before}[[{f.text}]]{after}"
        )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("--archive", type=Path, default=Path("../shared/data/documents.tar.xz"))
    parser.add_argument("--half", choices=("dev", "test"), help="only half of the files: make choices on dev")
    parser.add_argument("--sample", type=int, default=0, help="print this many random findings")
    parser.add_argument("--profile")
    parser.add_argument("--select", nargs="+", default=(), metavar="RULE")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as work, tarfile.open(arguments.archive) as archive:
        members = [m for m in archive if m.isfile() and re.match(f"documents/{arguments.language}/", m.name)]
        members = [m for m in members if arguments.half in (None, ("dev", "test")[zlib.crc32(m.name.encode()) % 2])]
        archive.extractall(work, members, filter="data")
        paths = [Path(work, member.name) for member in members]
        result = checker.check(paths, profile=arguments.profile, select=arguments.select, jobs=None, on_error=print)
        print(
            f"{len(result.files)} of {len(members)} files read; {sum(map(misplaced, result.files))} findings misplaced"
        )
    quiet = defaultdict(list)
    for file in result.files:
        for sentence in file.sentences:
            is_quiet = not any(finding.is_at_least("warning") for finding in sentence.findings)
            for group in ("all", f"kind: {sentence.kind}", f"source: {Path(file.path).relative_to(work).parts[2]}"):
                quiet[group].append(is_quiet)
    print("Sentences with no warning or error:")
    print(*(f"  {group} {fmean(flags):.1%} of {len(flags)}" for group, flags in sorted(quiet.items())), sep="\n")
    print_sample(result.files, arguments.sample, arguments.language)


if __name__ == "__main__":
    main()
