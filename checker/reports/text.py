"""The terminal report: each flagged sentence with its spans, messages and dimensions, then a summary."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any, TextIO

from rich.cells import cell_len
from rich.console import Console
from rich.style import Style

from checker.languages import LANGUAGES, language_data
from checker.reports.printable import printable
from checker.result import DIMENSIONS, SEVERITIES, FileResult, Finding, Result, SentenceResult

#: Runs of text, each with its style.
Line = list[tuple[str, str]]

_COLOURS = {"suggestion": "cyan", "warning": "yellow", "error": "red"}
_MARKS = {"suggestion": "~", "warning": "^", "error": "^"}
_WIDEST = 110
_INDENT = "    "
_HEAVIEST = 3


def write(result: Result, stream: TextIO, language: str | None) -> None:
    console = Console(file=stream)
    width = max(40, min(console.width, _WIDEST)) if console.is_terminal else 100
    is_styled = console.color_system is not None and not console.no_color and not console.legacy_windows
    lines: list[Line] = []
    for file in result.files:
        if len(result.files) == 1 or any(file.findings):
            lines += _Writer(language or file.language, width).file(file)
    if len(result.files) > 1:
        common = Counter(file.language for file in result.files).most_common(1)[0][0]
        lines += _Writer(language or common, width).totals(result.files)
    # Lines are already laid out. Rich's own layout would take longer than the check.
    for line in lines:
        runs = (
            Style.parse(style).render(printable(text)) if style and is_styled else printable(text)
            for text, style in line
        )
        stream.write("".join(runs) + "\n")


def _rows(text: str, width: int) -> Iterator[tuple[int, int]]:
    """The range of each row of wrapped text."""
    for row in re.finditer(rf"(?=[^ ])(?:.{{1,{width}}}(?= |$)|.{{{width}}})", text):
        yield row.span()


class _Writer:
    def __init__(self, language: str, width: int) -> None:
        self._words: Any = language_data(language if language in LANGUAGES else "en", "messages")
        self._width = width

    def file(self, file: FileResult) -> Iterator[Line]:
        for sentence in file.sentences:
            if sentence.findings:
                yield [(f"{file.path}:{sentence.line}:{sentence.column}", "bold")]
                yield from self._source(sentence)
                for finding in sentence.findings:
                    yield from self._finding(finding)
                yield from self._dimensions(sentence)
                yield []
        yield from self._summary(file.path, file.sentences)
        yield from self._heaviest(file.sentences)
        yield []

    def totals(self, files: Sequence[FileResult]) -> Iterator[Line]:
        title = f"{self._words['files']}{len(files)}"
        yield from self._summary(title, [sentence for file in files for sentence in file.sentences])

    def _source(self, sentence: SentenceResult) -> Iterator[Line]:
        """The sentence, with a row of marks under each span. A span that is all of it needs none."""
        marked = [finding for finding in sentence.findings if finding.text != sentence.text]
        for start, end in _rows(sentence.text, self._width - len(_INDENT)):
            yield [("  │ ", "dim"), (sentence.text[start:end], "")]
            layers: list[tuple[Line, int]] = []
            for finding in marked:
                first, last = max(finding.offset, start), min(finding.offset + len(finding.text), end)
                if first >= last:
                    continue
                # Spans share a row of marks unless they overlap.
                layer = next((index for index, (_, used) in enumerate(layers) if used <= first), len(layers))
                line, used = layers[layer] if layer < len(layers) else ([("  │ ", "dim")], start)
                marks = _MARKS[finding.severity] * cell_len(sentence.text[first:last])
                line += [(" " * cell_len(sentence.text[used:first]), ""), (marks, _COLOURS[finding.severity])]
                layers[layer : layer + 1] = [(line, last)]
            yield from (line for line, _ in layers)

    def _finding(self, finding: Finding) -> Iterator[Line]:
        severity = self._words["severities"][finding.severity]
        title = [
            (f"  {finding.line}:{finding.column} ", "dim"),
            (severity, _COLOURS[finding.severity]),
            (f" {finding.rule}", "bold"),
        ]
        yield [*title, (f" → {' | '.join(finding.suggestions)}", "green")] if finding.suggestions else title
        yield from self._wrapped(finding.message, "")

    def _dimensions(self, sentence: SentenceResult) -> Iterator[Line]:
        yield self._scores(sentence.dimensions, sentence.drivers)
        for dimension, features in sentence.drivers.items():
            reasons = ", ".join(self._words["features"][name].format(value) for name, value in features.items())
            yield from self._wrapped(f"{self._extreme(dimension, sentence.dimensions[dimension])}{reasons}", "dim")

    def _scores(self, scores: dict[str, float], extreme: Any = ()) -> Line:
        names = self._words["dimensions"]
        return [
            (f"  {names[name]} {round(score, 1) + 0:+.1f}", "bold magenta" if name in extreme else "dim")
            for name, score in scores.items()
        ]

    def _extreme(self, dimension: str, score: float) -> str:
        low, high = self._words["extremes"][dimension]
        return str(high if score > 0 else low)

    def _summary(self, title: str, sentences: Sequence[SentenceResult]) -> Iterator[Line]:
        findings = [finding for sentence in sentences for finding in sentence.findings]
        sizes = self._words["sizes"].format(
            sentences=len(sentences),
            words=sum(sentence.words for sentence in sentences),
            flagged=sum(bool(sentence.findings) for sentence in sentences),
        )
        yield [(title, "bold"), (f" — {sizes}", "")]
        counts = Counter((finding.rule, finding.severity) for finding in findings)
        rules = Counter(finding.rule for finding in findings)
        longest = max(map(len, rules), default=0)
        for rule, _ in rules.most_common():
            tally = [
                (f"  {self._words['severities'][s]} ×{counts[rule, s]}", _COLOURS[s])
                for s in SEVERITIES[::-1]
                if counts[rule, s]
            ]
            yield [(f"  {rule:<{longest}}", ""), *tally]
        if sentences:
            means = {name: fmean(sentence.dimensions[name] for sentence in sentences) for name in DIMENSIONS}
            yield [(f"  {self._words['mean']}", "dim"), *self._scores(means)]

    def _heaviest(self, sentences: Sequence[SentenceResult]) -> Iterator[Line]:
        """Sentences that break no rule and would otherwise not be seen, though a dimension is extreme."""
        heavy = [
            (abs(sentence.dimensions[name]), index, name)
            for index, sentence in enumerate(sentences)
            for name in sentence.drivers
            if not sentence.findings
            and sentence.words >= 10
            and (name == "verbal" or (sentence.dimensions[name] < 0) == (name == "connexity"))
        ]
        for _, index, name in sorted(heavy, reverse=True)[:_HEAVIEST]:
            sentence = sentences[index]
            label = f"  {sentence.line}:{sentence.column} {self._extreme(name, sentence.dimensions[name])}"
            room = max(20, self._width - len(label))
            yield [
                (label, "dim"),
                (sentence.text if len(sentence.text) <= room else sentence.text[: room - 1] + "…", ""),
            ]

    def _wrapped(self, text: str, style: str) -> Iterator[Line]:
        text = printable(text)
        return ([(_INDENT + text[start:end], style)] for start, end in _rows(text, self._width - len(_INDENT)))
