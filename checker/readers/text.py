"""Plain text, hard-wrapped or not."""

import re
from typing import NamedTuple

from checker.readers.blocks import BlockBuilder

_LINE = re.compile(r"\S(?:[^\n]*\S)?")
_MARKER = re.compile(
    r"(?:(?P<item>[-*+•◦▪●○■□☆‣·–—])|(?P<section>\d{1,3}(?:\.\d{1,3})+\.?)|\d{1,3}[.)°]|[a-z][.)]|\([\da-z]\))\s+(?=\S)"
)
_RULE = re.compile(r"[-=~_*#+|^\s─-╿]{3,}")
_PROMPT = re.compile(r"(?:[$#]|>>>) [a-z./]")
_QUOTATION = re.compile(r"(?:> ?)+")
_CELL_WALL = re.compile(r"[|│┃║]")
_INLINE_CODE = re.compile(r"`[^`\n]{1,200}`(?<!\w`\w)")
_ENDS_SENTENCE = re.compile(r"[.!?…:;,][\s»\"”)]*$")
_HEADING_WORDS = 14
#: Nobody wraps text narrower than this, so shorter lines were ended on purpose.
_NARROWEST = 40


class _Line(NamedTuple):
    text: str
    start: int
    indent: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def read(builder: BlockBuilder) -> None:
    run: list[_Line] = []
    start, fenced = 0, False
    for raw in [*builder.source.split("\n"), ""]:
        quotation = _QUOTATION.match(raw) if not raw.startswith(">>> ") else None
        match = _LINE.search(raw, quotation.end() if quotation else 0)
        line = _Line(match[0], start + match.start(), match.start()) if match else None
        start += len(raw) + 1
        is_fence = line is not None and line.text.startswith("```")
        fenced ^= is_fence
        if line and not (fenced or is_fence) and _is_prose(line.text):
            run.append(line)
            continue
        _read_run(builder, run)
        run = []
        if line and not fenced and _CELL_WALL.match(line.text):
            _read_row(builder, line)


def _is_prose(text: str) -> bool:
    return not (_RULE.fullmatch(text) or _PROMPT.match(text) or _CELL_WALL.match(text))


def _read_row(builder: BlockBuilder, line: _Line) -> None:
    start = line.start
    for cell in _CELL_WALL.split(line.text):
        builder.copy(start, start + len(cell))
        builder.finish("cell")
        start += len(cell) + 1


def _read_run(builder: BlockBuilder, run: list[_Line]) -> None:
    """Lines with no blank line between them: one paragraph, or several, or a list."""
    width = max((line.indent + len(line.text) for line in run), default=0)
    markers = [_MARKER.match(line.text) for line in run]
    is_column = len(run) > 2 and all(line.text[0].isupper() for line in run)
    first = 0
    for index in range(1, len(run) + 1):
        if index < len(run) and not is_column:
            previous, line = run[index - 1], run[index]
            if markers[index]:
                # A dash or "25." can also land at the start of a wrapped line.
                opens = (
                    markers[first] or _ENDS_SENTENCE.search(previous.text[-8:]) or _ends_early(previous, line, width)
                )
            else:
                opens = _starts_like_a_sentence(line) and _ends_early(previous, line, width) and _may_end(previous)
            if not opens:
                continue
        _read_block(builder, run[first:index], markers[first])
        first = index


def _starts_like_a_sentence(line: _Line) -> bool:
    return line.text[0].isupper()


def _may_end(line: _Line) -> bool:
    """Not after a comma or a small word such as "de": a name follows those."""
    last = line.text[-20:].split()[-1]
    return not last.endswith((",", "'", "’")) and not (len(last) <= 3 and last.isalpha() and last.islower())


def _ends_early(previous: _Line, line: _Line, width: int) -> bool:
    """Whether the break is the writer's, not a wrap: the next word would easily have fitted."""
    used = previous.indent + len(previous.text)
    is_unwrapped = len(previous.text) > 3 * _NARROWEST
    return is_unwrapped or used + len(line.text[:200].split()[0]) < 0.75 * width


def _read_block(builder: BlockBuilder, lines: list[_Line], marker: re.Match[str] | None) -> None:
    for line in lines:
        start = line.start + (marker.end() if marker and line is lines[0] else 0)
        for code in _INLINE_CODE.finditer(builder.source, start, line.end):
            builder.copy(start, code.start())
            builder.code(*code.span())
            start = code.end()
        builder.copy(start, line.end)
        builder.replace(" ", line.end, line.end + 1)
    is_title = sum(len(line.text.split()) for line in lines) <= _HEADING_WORDS and not _ENDS_SENTENCE.search(
        lines[-1].text[-8:]
    )
    if marker and not (marker["section"] and is_title):
        builder.finish("item" if marker["item"] else "paragraph" if marker["section"] else "step")
    else:
        builder.finish("heading" if is_title else "paragraph")
