"""Lays the paragraphs of an office file out as a source, one to a line, and makes their blocks."""

import re
from collections import Counter
from itertools import groupby
from typing import NamedTuple

from checker.readers.bare_addresses import split_addresses
from checker.readers.blocks import KINDS, BlockBuilder
from checker.readers.signals import signalled_kind


class Run(NamedTuple):
    text: str
    #: The role of its style, or `break`.
    role: str | None = None


class Paragraph(NamedTuple):
    #: A kind of block, or another role for one that is not prose.
    role: str
    runs: list[Run]


LINE_BREAK = Run(" ", "break")
#: A picture, a symbol or a formula in the line.
OBJECT = Run("…", "code")

_LINE_END = re.compile(r"[\n\r\x85\u2028\u2029]")
_TYPED_MARKER = re.compile(r"\s*(?:(?P<item>[-*•◦▪●○■·–])|\d{1,3}[.)]|[a-zа-я]\))\s+")
_GOES_ON = (",", "'", "’")
#: With this share of its text in a monospace font, a document is merely typed in it.
_TYPEWRITTEN = 0.9


def build(paragraphs: list[Paragraph]) -> BlockBuilder:
    lines = [_LINE_END.sub(" ", "".join(run.text for run in paragraph.runs)) for paragraph in paragraphs]
    builder = BlockBuilder("\n".join(lines))
    code_roles = ("code",) if _is_typewritten(paragraphs) else ("code", "monospace")
    start = 0
    for paragraph, line in zip(paragraphs, lines, strict=True):
        if paragraph.role in KINDS:
            runs = [Run(text, "code" if role in code_roles else role) for text, role in paragraph.runs if text]
            _read_paragraph(builder, paragraph.role, _joined(runs), start)
        start += len(line) + 1
    return builder


def _is_typewritten(paragraphs: list[Paragraph]) -> bool:
    lengths: Counter[str | None] = Counter()
    for paragraph in paragraphs:
        for run in paragraph.runs if paragraph.role in KINDS else ():
            lengths[run.role] += len(run.text)
    return lengths["monospace"] > _TYPEWRITTEN * lengths.total()


def _joined(runs: list[Run]) -> list[Run]:
    """Editors cut runs anywhere, even within a word or an address."""
    return [Run("".join(run.text for run in group), role) for role, group in groupby(runs, lambda run: run.role)]


def _read_paragraph(builder: BlockBuilder, role: str, runs: list[Run], start: int) -> None:
    kind = role
    for index, run in enumerate(runs):
        end = start + len(run.text)
        if run.role == "code" and run.text.strip():
            first, last = end - len(run.text.lstrip()), start + len(run.text.rstrip())
            builder.copy(start, first)
            builder.code(first, last)
            builder.copy(last, end)
        elif run.role == "break" and 0 < index < len(runs) - 1 and _separates(*runs[index - 1 : index + 2]):
            builder.finish(kind)
            kind = role
        elif index == 0 and run.role in ("note", "warning") and (label := signalled_kind(run.text.strip(" \xa0\t:"))):
            # A label in a style of its own is set apart by the layout, often without any space.
            kind = role = label
        elif not builder.length and role == "paragraph" and (marker := _TYPED_MARKER.match(run.text)):
            kind = "item" if marker["item"] else "step"
            _copy(builder, start + marker.end(), end)
        else:
            _copy(builder, start, end)
        start = end
    builder.finish(kind)


def _copy(builder: BlockBuilder, start: int, end: int) -> None:
    for first, last, is_address in split_addresses(builder.source, start, end):
        (builder.code if is_address else builder.copy)(first, last)


def _separates(before: Run, breaks: Run, after: Run) -> bool:
    """Whether line breaks start something new, rather than wrap a sentence."""
    is_capital = after.text.lstrip()[:1].isupper() and not before.text.rstrip().endswith(_GOES_ON)
    return len(breaks.text) > 1 or is_capital or bool(_TYPED_MARKER.match(after.text))
