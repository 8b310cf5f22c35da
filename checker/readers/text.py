"""Plain text, hard-wrapped or not."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from checker.readers.blocks import BlockBuilder
from checker.readers.passages import Line, Passage, Span, lines_of

_MARKER = re.compile(
    r"(?:(?P<item>[-*+•◦▪●○■□☆‣·–—])|(?P<section>(?:\d{1,3}|[A-Z])(?:\.\d{1,3})+\.?)|\d{1,3}[.)°]|[a-z][.)]|\([\da-z]\))\s+"
)
_RULE = re.compile(r"[-=~_*#+|^\s─-╿]{3,}")
_PROMPT = re.compile(r"(?:[\w@:~/.-]{0,40}[$#]|>>>) [a-z./]|#!/")
_QUOTATION = re.compile(r"(?!>>> )(?:> ?)+")
_WALL = re.compile(r"[|│┃║]")
_CELL = re.compile(r"[^|│┃║]+")
#: Justified text has gaps of two or three spaces. A wider one parts columns.
_COLUMN = re.compile(r"\S+(?:(?: {1,3}|[^\S \t]+)\S+)*")
_INLINE = re.compile(r"(?P<code>(?<!\w)`[^`]{1,200}`)|\^\[\d{1,3}\]")
_ENDS_SENTENCE = re.compile(r"[.!?…:;,][\s»\"”)]*(?:\^\[\d+\])?$")
_PLAIN_WORD = re.compile(r"\W{0,2}[^\W\d_]+(?:['’-][^\W\d_]+)*\W{0,3}")
_HEADING_WORDS = 14
#: Nobody wraps text wider than this.
_WIDEST_WRAP = 120


def read(builder: BlockBuilder) -> None:
    for role, group in groupby(_with_roles(lines_of(builder.source)), key=lambda pair: pair[0]):
        lines = [line for _, line in group]
        if role == "prose":
            for paragraph in _paragraphs(lines):
                _write(builder, paragraph)
        elif role == "table":
            for cell in _cells(lines):
                _write(builder, cell, "cell")
        elif role == "columns":
            for line in lines:
                for column in _COLUMN.finditer(line.text):
                    _write(builder, [line.cut(*column.span())], "cell")


def _with_roles(lines: list[Line]) -> Iterator[tuple[str | None, Line]]:
    """None for what is not text: blank lines, rules, listings, and commands with their output."""
    is_fenced = is_session = False
    for line in lines:
        if quotation := _QUOTATION.match(line.text):
            line = line.cut(quotation.end())
        is_fence = line.text.startswith("```")
        is_fenced ^= is_fence
        is_session = bool(line.text) and (is_session or bool(_PROMPT.match(line.text)))
        marker = _MARKER.match(line.text)
        if not line.text or is_fenced or is_fence or is_session or _RULE.fullmatch(line.text):
            yield None, line
        elif _WALL.match(line.text):
            yield "table", line
        else:
            yield "prose" if _COLUMN.fullmatch(line.text, marker.end() if marker else 0) else "columns", line


def _cells(rows: list[Line]) -> Iterator[list[Line]]:
    """A cell that starts with a small letter goes on from the one above it."""
    above: dict[int, list[Line]] = {}
    for row in rows:
        for column, match in enumerate(_CELL.finditer(row.text)):
            cell = row.cut(*match.span())
            if not cell.text[:1].islower():
                yield above.pop(column, [])
            above.setdefault(column, []).extend([cell] if cell.text else [])
    yield from above.values()


def _paragraphs(run: list[Line]) -> Iterator[list[Line]]:
    """Lines with no blank line between them: one paragraph, or several, or a list."""
    width = max(line.indent + len(line.text) for line in run)
    is_column = len(run) > 2 and all(line.text[0].isupper() for line in run)
    first = 0
    for index, (previous, line) in enumerate(pairwise(run), 1):
        if _MARKER.match(line.text):
            # A dash or "25." can also land at the start of a wrapped line.
            opens = (
                bool(_MARKER.match(run[first].text)) or _ends_sentence(previous) or _ends_early(previous, line, width)
            )
        else:
            opens = line.text[0].isupper() and _may_end(previous) and (is_column or _ends_early(previous, line, width))
        if opens:
            yield run[first:index]
            first = index
    yield run[first:]


def _ends_sentence(line: Line) -> bool:
    return bool(_ENDS_SENTENCE.search(line.text[-8:]))


def _may_end(line: Line) -> bool:
    """Not after a comma, a small word such as "de" or a title such as "M.": a name follows those."""
    last = line.text[-20:].split()[-1]
    is_small = len(last) <= 3 and (last.islower() if last.isalpha() else last.istitle() and last.endswith("."))
    return not (is_small or last.endswith((",", "'", "’", "«", "(")))


def _ends_early(previous: Line, line: Line, width: int) -> bool:
    """Whether the break is the writer's, not a wrap: the next word would easily have fitted."""
    used = previous.indent + len(previous.text)
    return len(previous.text) > _WIDEST_WRAP or used + len(line.text[:200].split()[0]) < 0.75 * width


def _write(builder: BlockBuilder, lines: list[Line], kind: str | None = None) -> None:
    if not lines:
        return
    marker = _MARKER.match(lines[0].text)
    passage = Passage.of_lines([lines[0].cut(marker.end() if marker else 0), *lines[1:]])
    words = passage.text.split()
    if (
        len(lines) > 2
        and sum(map(bool, map(_PLAIN_WORD.fullmatch, words))) < len(words) / 2
        and not _ends_sentence(lines[-1])
    ):
        return  # a listing
    is_title = len(words) <= _HEADING_WORDS and not _ends_sentence(lines[-1])
    if marker and not marker["section"]:
        kind = kind or ("item" if marker["item"] else "step")
    edits = (Span(*found.span(), found["code"] or "", bool(found["code"])) for found in _INLINE.finditer(passage.text))
    passage.write(builder, kind or ("heading" if is_title else "paragraph"), edits)
