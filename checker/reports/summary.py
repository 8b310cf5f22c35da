"""Counts by file and by rule, without the findings themselves."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, TextIO

from checker.difficulty.levels import file_difficulty
from checker.languages import language_data
from checker.reports.listing import rated
from checker.reports.terminal import COLOURS, Line, Terminal
from checker.result import DIMENSIONS, SEVERITIES, FileResult, Result, distinct_notes, level_name, main_language


def write(result: Result, stream: TextIO) -> None:
    Terminal(stream).write(overview(result))


def overview(result: Result) -> Iterator[Line]:
    """The flagged files, the worst first, then the totals."""
    files = result.files
    words = language_data(main_language(files), "messages")
    if result.is_hardest_first:
        for file in (file for file in files if file.difficulty):
            counts = _counts(Counter(finding.severity for finding in file.findings), words)
            yield [(f"  {rated(file.difficulty or 1, words)}  ", ""), (file.path, "bold"), *counts]
    else:
        yield from _tallies(((file.path, finding.severity) for file in files for finding in file.findings), words)
    yield from totals(f"{words['files']}{len(files)}", files, words)


def totals(title: str, files: Sequence[FileResult], words: Any) -> Iterator[Line]:
    sentences = [sentence for file in files for sentence in file.sentences if sentence.dimensions]
    sizes = words["sizes"].format(
        sentences=len(sentences),
        words=sum(sentence.words for sentence in sentences),
        flagged=sum(bool(sentence.findings) for sentence in sentences),
    )
    baselined = sum(file.baselined for file in files)
    yield [(title, "bold"), (f" — {sizes}{words['baselined'].format(baselined) if baselined else ''}", "")]
    yield from _tallies(((finding.rule, finding.severity) for file in files for finding in file.findings), words)
    if difficulty := file_difficulty([(s.difficulty or 1, s.words, s.kind) for s in sentences]):
        hard = sum(sentence.needs_simplification for sentence in sentences)
        targets = "/".join(sorted({level_name(file.level) for file in files}))
        yield [(f"  {rated(difficulty, words)}", "bold"), (words["above_level"].format(level=targets, count=hard), "")]
        means = {
            name: sum([sentence.dimensions[name] for sentence in sentences]) / len(sentences) for name in DIMENSIONS
        }
        yield [(f"  {words['mean']}", "dim"), *scores(means, words)]
    if fixed := sum(file.fixed for file in files):
        yield [(f"  {words['fixed'].format(fixed)}", "green")]
    yield from ([(f"  {note}", "yellow")] for note in distinct_notes(files))


def scores(dimensions: Mapping[str, float], words: Any, extreme: Collection[str] = ()) -> Line:
    return [
        (f"  {words['dimensions'][name]} {round(score, 1) + 0:+.1f}", "bold magenta" if name in extreme else "dim")
        for name, score in dimensions.items()
    ]


def _tallies(named_severities: Iterable[tuple[str, str]], words: Any) -> Iterator[Line]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for name, severity in named_severities:
        counts[name][severity] += 1
    gravest_first = SEVERITIES[::-1]
    longest = max(map(len, counts), default=0)
    for name in sorted(counts, key=lambda name: [-counts[name][severity] for severity in gravest_first]):
        yield [(f"  {name:<{longest}}", ""), *_counts(counts[name], words)]


def _counts(counts: Counter[str], words: Any) -> Line:
    return [(f"  {words['severities'][s]} ×{counts[s]}", COLOURS[s]) for s in reversed(SEVERITIES) if counts[s]]
