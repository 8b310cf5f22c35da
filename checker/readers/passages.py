"""What the scanners of markup share: lines, and text gathered from scattered places of a source."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple, Protocol

from checker.errors import CxcheckError
from checker.readers.bare_addresses import split_addresses
from checker.readers.blocks import BlockBuilder

MAX_DEPTH = 200
_CSV_CELL = re.compile(r'[ \t]*+(?:"((?:[^"]|"")*+)"|([^,\n]+))')


class Line(NamedTuple):
    """A line, or a part of one, without the white space around it."""

    text: str
    start: int
    indent: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def cut(self, start: int, end: int | None = None) -> "Line":
        return _stripped(self.text[start:end], self.start + start, self.indent + start)


def _stripped(text: str, start: int, indent: int = 0) -> Line:
    margin = text[: len(text) - len(text.lstrip())]
    return Line(text.strip(), start + len(margin), indent + len(margin.expandtabs()))


def lines_of(text: str, start: int = 0) -> list[Line]:
    """The lines of a text that lies at `start` in the source."""
    return [_stripped(line[0], start + line.start()) for line in re.finditer(r"(?m)^.*", text)]


class Body(Protocol):
    """The lines of a document or of a table cell."""

    def read(self) -> Sequence["Body"]:
        """Add the blocks, and return the table cells that are still to be read."""


def read_with_cells(body: Body) -> None:
    """A loop, because tables in tables would exhaust the stack."""
    pending = [body]
    while pending:
        pending += pending.pop().read()


def refusal(source: str, offset: int, cause: str) -> CxcheckError:
    line = source.count("\n", 0, offset) + 1
    return CxcheckError(f"line {line}: {cause}")


def limit_depth(depth: int, source: str, offset: int) -> None:
    if depth > MAX_DEPTH:
        raise refusal(source, offset, f"nested more than {MAX_DEPTH} levels deep")


def csv_cells(source: str, start: int, end: int) -> Iterator[list[Line]]:
    for cell in _CSV_CELL.finditer(source, start, end):
        yield lines_of(cell[cell.lastindex or 0], cell.start(cell.lastindex or 0))


class Lookahead:
    """Finds closing marks from left to right. It remembers each answer, so unclosed openers cost one search."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._found: dict[str, re.Match[str] | None] = {}

    def find(self, pattern: str, start: int) -> re.Match[str] | None:
        found = self._found.get(pattern)
        if pattern not in self._found or (found and found.start() < start):
            found = self._found[pattern] = re.compile(pattern).search(self._text, start)
        return found


class Span(NamedTuple):
    """A range, and the text that it stands for: none if it is only markup."""

    start: int
    end: int
    text: str = ""
    is_code: bool = False


class Passage:
    """Spans of a source, read as one text. A span as long as its text maps to it character for character."""

    def __init__(self, spans: Iterable[Span]) -> None:
        self._spans = list(spans)
        self._starts = [0, *accumulate(len(span.text) for span in self._spans)]
        self.text = "".join(span.text for span in self._spans)

    @classmethod
    def of_lines(cls, lines: Iterable[Line]) -> "Passage":
        pairs = ((Span(line.start, line.end, line.text), Span(line.end, line.end + 1, "\n")) for line in lines)
        return cls([span for pair in pairs for span in pair][:-1])

    def part(self, start: int, end: int) -> "Passage":
        return Passage(self._sources(start, end))

    def _code(self) -> Iterator[Span]:
        """The spans that were gathered as code, as ranges of the text."""
        for span, start in zip(self._spans, self._starts, strict=False):
            if span.is_code:
                yield span._replace(start=start, end=start + len(span.text))

    def write(self, builder: BlockBuilder, kind: str, edits: Iterable[Span], language: str | None = None) -> None:
        """Add the text as a block, with `edits` made to it. Of two that overlap, the earlier one is made."""
        ranges = split_addresses(self.text, 0, len(self.text))
        addresses = (Span(start, end, self.text[start:end], is_code=True) for start, end, found in ranges if found)
        done = 0
        for edit in sorted([*self._code(), *edits, *addresses], key=lambda edit: edit.start):
            if edit.start < done or edit.start == edit.end:
                continue
            self._copy(builder, done, edit.start)
            sources = list(self._sources(edit.start, edit.end))
            if edit.is_code:
                builder.code(sources[0].start, sources[-1].end, edit.text)
            else:
                builder.replace(edit.text, sources[0].start, sources[-1].end)
            done = edit.end
        self._copy(builder, done, len(self.text))
        builder.finish(kind, language)

    def _copy(self, builder: BlockBuilder, start: int, end: int) -> None:
        for span in self._sources(start, end):
            builder.replace(span.text, span.start, span.end)

    def _sources(self, start: int, end: int) -> Iterator[Span]:
        index = bisect_right(self._starts, start) - 1
        while start < end:
            span, offset = self._spans[index], self._starts[index]
            text = span.text[start - offset : end - offset]
            if len(span.text) == span.end - span.start:
                first = span.start + start - offset
                span = Span(first, first + len(text), text)
            yield span
            start += len(text)
            index += 1
