"""The terminal report: each flagged sentence with its spans, messages and dimensions, then a summary."""

from collections.abc import Iterator
from typing import TextIO

from rich.cells import cell_len

from checker.languages import language_data
from checker.reports.listing import rated, verdict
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
        report = _FileReport(file, terminal.width - len(_INDENT), result.is_hardest_first)
        terminal.write(report.flagged_sentences())
        if is_one:
            terminal.write(report.summary())
    if not is_one:
        terminal.write(overview(result))


class _FileReport:
    def __init__(self, file: FileResult, width: int, shows_hard: bool) -> None:
        self._file, self._width, self._shows_hard = file, width, shows_hard
        self._words = language_data(file.message_language, "messages")

    def flagged_sentences(self) -> Iterator[Line]:
        for sentence in self._file.sentences:
            if self._is_shown(sentence):
                yield [(f"{self._file.path}:{sentence.line}:{sentence.column}", "bold")]
                yield from self._marked(sentence)
                for finding in sentence.findings:
                    yield from self._finding(finding)
                if sentence.rewrite:
                    yield from self._wrapped(self._words["rewrite"] + sentence.rewrite.text, "green")
                yield from self._dimensions(sentence)
                yield []

    def summary(self) -> Iterator[Line]:
        """The totals, then the hardest sentences that break no rule and so were not shown."""
        yield from totals(self._file.path, [self._file], self._words)
        unseen = [
            s for s in self._file.sentences if not self._is_shown(s) and (s.needs_simplification or _hard_dimensions(s))
        ]
        for sentence in sorted(unseen, key=lambda sentence: -(sentence.difficulty or 0))[:_HARDEST_SHOWN]:
            why = "".join(self._extreme(sentence, name) for name in _hard_dimensions(sentence)[:1])
            label = f"  {sentence.line}:{sentence.column} {rated(sentence.difficulty or 1, self._words)} {why}"
            room = max(20, self._width - len(label))
            yield [(label, "dim"), (sentence.text if len(sentence.text) <= room else sentence.text[:room] + "…", "")]

    def _is_shown(self, sentence: SentenceResult) -> bool:
        return bool(sentence.findings or sentence.rewrite or (self._shows_hard and sentence.needs_simplification))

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
            yield from self._wrapped(
                verdict(sentence, self._words), "magenta" if sentence.needs_simplification else "dim", "  "
            )
            yield scores(sentence.dimensions, self._words, sentence.drivers)
        for dimension, features in sentence.drivers.items() if sentence.words >= _SHORTEST_HARD else ():
            reasons = ", ".join(self._words["features"][name].format(value) for name, value in features.items())
            yield from self._wrapped(self._extreme(sentence, dimension) + reasons, "dim")

    def _extreme(self, sentence: SentenceResult, dimension: str) -> str:
        return str(self._words["extremes"][dimension][sentence.dimensions[dimension] > 0])

    def _wrapped(self, text: str, style: str, indent: str = _INDENT) -> Iterator[Line]:
        return ([(indent + text[start:end], style)] for start, end in rows(text, self._width))


def _hard_dimensions(sentence: SentenceResult) -> list[str]:
    """The extreme dimensions that make a sentence hard, the most extreme first."""
    names = sentence.drivers if sentence.words >= _SHORTEST_HARD else {}
    hard = [name for name in names if sentence.dimensions[name] * _HARD.get(name, 0) >= 0]
    return sorted(hard, key=lambda name: -abs(sentence.dimensions[name]))
