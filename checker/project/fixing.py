"""Applies edits to a document, and saves it with every other byte as it was."""

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from checker.errors import CxcheckError
from checker.readers import read_string
from checker.readers.blocks import Block
from checker.readers.document import Document
from checker.readers.files import decode, plain_lines, read_bytes, write_atomically
from checker.result import Edit

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n|\Z)")
_OTHER_ENCODING = re.compile(
    r"""(?:encoding|charset)\s*=\s*["']?(?!utf-?8)\w|\[(?!utf8)\w+]\{inputenc""", re.IGNORECASE
)
#: One edit that upsets the blocks must not hold back the others. Each halving can double the readings of the file.
_HALVINGS = 5


class Change(NamedTuple):
    edit: Edit
    #: The place of its block in the document.
    block: int
    #: The prose that it replaces, and the prose that a reader should then see.
    old: str
    new: str


def sound_edits(document: Document, changes: Iterable[Change]) -> list[Edit]:
    """Those that do not overlap an earlier one, and after which the file reads as they meant it to."""
    apart: list[Change] = []
    for change in sorted(changes, key=lambda change: (change.edit.line, change.edit.column)):
        last = apart[-1].edit if apart else None
        if not last or (last.end_line, last.end_column) <= (change.edit.line, change.edit.column):
            apart.append(change)
    if document.is_plain or not apart:
        return [change.edit for change in apart]
    return [change.edit for change in _sound(document, apart, _HALVINGS)]


def _sound(document: Document, apart: list[Change], halvings: int) -> list[Change]:
    after: list[Block] = []
    with suppress(CxcheckError):
        after = read_string(edited(document.source, [c.edit for c in apart]), document.path, document.format).blocks
    if len(after) != len(document.blocks):
        if not halvings or len(apart) < 2:
            return []
        halves = apart[: len(apart) // 2], apart[len(apart) // 2 :]
        return _sound(document, [change for half in halves for change in _sound(document, half, halvings - 1)], 0)
    growth = [len(new.text) - len(old.text) for old, new in zip(document.blocks, after, strict=True)]
    for change in apart:
        growth[change.block] -= len(change.new) - len(change.old)
    return [change for change in apart if not growth[change.block] and change.new in after[change.block].text]


def edited(text: str, edits: Sequence[Edit]) -> str:
    """`text` may have a byte-order mark and any line ends. `edits` are in order."""
    lines = list(_LINE.finditer(text, text.startswith("\ufeff")))
    parts, done = [], 0
    for edit in edits:
        line = lines[edit.line - 1]
        line_end = line[0][len(line[0].rstrip("\r\n")) :] or "\n"
        parts += [text[done : line.start() + edit.column - 1], edit.text.replace("\n", line_end)]
        done = lines[edit.end_line - 1].start() + edit.end_column - 1
    return "".join(parts) + text[done:]


def save_edited(path: str, source: str, rounds: Iterable[Sequence[Edit]]) -> None:
    """`source` is the text that was checked. Each round of edits applies to what the one before left."""
    data = read_bytes(path)
    text, encoding = _exact_text(data, path)
    if plain_lines(text) != source:
        raise CxcheckError(f"{path}: not fixed, because it changed during the check")
    if not os.access(path, os.W_OK):
        raise CxcheckError(f"{path}: not fixed, because it is read-only")
    for edits in rounds:
        text = edited(text, edits)
    try:
        write_atomically(path, text.encode(encoding))
    except UnicodeEncodeError as error:
        raise CxcheckError(f"{path}: not fixed, because {encoding} has no '{error.object[error.start]}'") from error


def _exact_text(data: bytes, path: str) -> tuple[str, str]:
    """Text and an encoding that give `data` again."""
    text, encoding = decode(data, path)
    if text.isascii() and len(text) == len(data):
        # Plain ASCII is any encoding. New accents are saved as UTF-8, unless the file names another.
        return text, "ascii" if _OTHER_ENCODING.search(text, 0, 2000) else "utf-8"
    if text.encode(encoding) == data:
        return text, encoding
    # Python writes "utf-16" in its own byte order, so the file's is spelt out, with the mark as a character.
    for order in ("le", "be") if encoding.lower() in ("utf-16", "utf-32") else ():
        if f"\ufeff{text}".encode(f"{encoding}-{order}") == data:
            return f"\ufeff{text}", f"{encoding}-{order}"
    raise CxcheckError(f"{path}: not fixed, because saving it as {encoding} would change other bytes")
