"""The terminal report: each flagged sentence with its spans, messages and dimensions, then a summary."""

from collections.abc import Iterator
from typing import TextIO

from rich.cells import cell_len

from checker.languages import language_data
from checker.reports.summary import overview, scores, totals
from checker.reports.terminal import COLOURS, Line, Terminal, rows
from checker.result import FileResult, Finding, Result, SentenceResult

_MARKS = {"suggestion": "~", "warning": "^", "error": "^"}
_GUTTER = ("  │ ", "dim")
_INDENT = "    "
#: The sign of the scores that make a sentence hard. Both ends of `verbal` do.
_HARD = {"length": 1, "connexity": -1, "lexical": 1, "subject": 1}
#: Every short sentence is extreme in some way.
_SHORTEST_HARD = 10
_HARDEST_SHOWN = 3


def write(result: Result, stream: TextIO) -> None:
    terminal = Terminal(stream)
    is_one = len(result.files) == 1
    for file in result.files:
        report = _FileReport(file, terminal.width - len(_INDENT))
        terminal.write(report.flagged_sentences())
        if is_one:
            terminal.write(report.summary())
    if not is_one:
        terminal.write(overview(result.files))


class _FileReport:
    def __init__(self, file: FileResult, width: int) -> None:
        self._file, self._width = file, width
        self._words = language_data(file.message_language, "messages")

    def flagged_sentences(self) -> Iterator[Line]:
        for sentence in self._file.sentences:
            if sentence.findings:
                yield [(f"{self._file.path}:{sentence.line}:{sentence.column}", "bold")]
                yield from self._marked(sentence)
                for finding in sentence.findings:
                    yield from self._finding(finding)
                yield from self._dimensions(sentence)
                yield []

    def summary(self) -> Iterator[Line]:
        """The totals, then the hardest sentences that break no rule and so were not shown."""
        yield from totals(self._file.path, [self._file], self._words)
        unseen = [(s, name) for s in self._file.sentences if not s.findings for name in _hard_dimensions(s)[:1]]
        for sentence, name in sorted(unseen, key=lambda pair: -abs(pair[0].dimensions[pair[1]]))[:_HARDEST_SHOWN]:
            label = f"  {sentence.line}:{sentence.column} {self._extreme(sentence, name)}"
            room = max(20, self._width - len(label))
            yield [(label, "dim"), (sentence.text if len(sentence.text) <= room else sentence.text[:room] + "…", "")]

    def _marked(self, sentence: SentenceResult) -> Iterator[Line]:
        """The sentence, with marks under each span. A span that is all of it needs none."""
        text = sentence.text
        marked = [finding for finding in sentence.findings if finding.text != text]
        for start, end in rows(text, self._width):
            yield [_GUTTER, (text[start:end], "")]
            layers: list[tuple[Line, int]] = []
            for finding in marked:
                first, last = max(finding.offset, start), min(finding.offset + len(finding.text), end)
                if first >= last:
                    continue
                # Spans share a row of marks unless they overlap.
                layer = next((index for index, (_, used) in enumerate(layers) if used <= first), len(layers))
                line, used = layers[layer] if layer < len(layers) else ([_GUTTER], start)
                marks = _MARKS[finding.severity] * cell_len(text[first:last])
                line += [(" " * cell_len(text[used:first]), ""), (marks, COLOURS[finding.severity])]
                layers[layer : layer + 1] = [(line, last)]
            yield from (line for line, _ in layers)

    def _finding(self, finding: Finding) -> Iterator[Line]:
        yield [
            (f"  {finding.line}:{finding.column} ", "dim"),
            (self._words["severities"][finding.severity], COLOURS[finding.severity]),
            (f" {finding.rule}", "bold"),
            (f" → {' | '.join(finding.suggestions)}" if finding.suggestions else "", "green"),
        ]
        yield from self._wrapped(finding.message, "")

    def _dimensions(self, sentence: SentenceResult) -> Iterator[Line]:
        if sentence.dimensions:
            yield scores(sentence.dimensions, self._words, sentence.drivers)
        for dimension, features in sentence.drivers.items():
            reasons = ", ".join(self._words["features"][name].format(value) for name, value in features.items())
            yield from self._wrapped(self._extreme(sentence, dimension) + reasons, "dim")

    def _extreme(self, sentence: SentenceResult, dimension: str) -> str:
        return str(self._words["extremes"][dimension][sentence.dimensions[dimension] > 0])

    def _wrapped(self, text: str, style: str) -> Iterator[Line]:
        return ([(_INDENT + text[start:end], style)] for start, end in rows(text, self._width))


def _hard_dimensions(sentence: SentenceResult) -> list[str]:
    """The extreme dimensions that make a sentence hard, the most extreme first."""
    names = sentence.drivers if sentence.words >= _SHORTEST_HARD else {}
    hard = [name for name in names if sentence.dimensions[name] * _HARD.get(name, 0) >= 0]
    return sorted(hard, key=lambda name: -abs(sentence.dimensions[name]))
