"""Writes the text and nouns of one block of HTML or Markdown to the builder."""

import re
from html import unescape
from html.entities import html5
from typing import Literal, NamedTuple

from checker.readers.bare_addresses import split_addresses
from checker.readers.blocks import BlockBuilder

_ENTITY = re.compile(r"&(?<!\\&)(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|([A-Za-z][\w.-]{0,40}));")
_ENTITY_OR_ADDRESS = re.compile(r"[&@]|://|www\.")
#: What joins the keys of a shortcut, or the labels of a menu path.
_JOINER = re.compile(r"\+|\s*+[→▸►‣]\s*+")
_OPENS_LINE = re.compile(r"\s*+(?:(?P<letter>[^\W\d])|[-*•–—] |\d+[.)] )")
_RUNS_ON = re.compile(r"(?:[,'’]|\b[a-zà-ÿа-я]{1,3})$")


class Piece(NamedTuple):
    """`text` is a range of the source. The others stand for their range, and are shown as `shown`."""

    role: Literal["text", "replacement", "noun", "break"]
    start: int
    end: int
    shown: str = " "


def decoded(text: str) -> str:
    return _ENTITY.sub(lambda entity: unescape(entity[0]), text)


def write_block(builder: BlockBuilder, pieces: list[Piece], kind: str, language: str | None) -> None:
    pieces = _with_nouns_joined(builder.source, pieces)
    for index, (role, start, end, shown) in enumerate(pieces):
        if role == "text":
            _write_text(builder, start, end)
        elif role == "noun":
            builder.code(start, end, shown)
        elif role == "break" and _separates_lines(builder.source, pieces, index):
            builder.finish(kind, language)
        else:
            builder.replace(shown, start, end)
    builder.finish(kind, language)


def _with_nouns_joined(source: str, pieces: list[Piece]) -> list[Piece]:
    runs: list[list[Piece]] = []
    for piece in pieces:
        if piece.role == "noun" and runs:
            last = runs[-1][-1]
            if len(runs) > 1 and runs[-2][0].role == "noun" and _JOINER.fullmatch(source, last.start, last.end):
                runs.pop()
                runs[-1].append(last._replace(shown=source[last.start : last.end]))
            if runs[-1][0].role == "noun":
                runs[-1].append(piece)
                continue
        runs.append([piece])
    return [
        Piece("noun", run[0].start, run[-1].end, "".join(piece.shown for piece in run)) if len(run) > 1 else run[0]
        for run in runs
    ]


def _separates_lines(source: str, pieces: list[Piece], index: int) -> bool:
    """Whether a hard break ends a line of a list or an address, and does not just wrap a sentence."""
    if not 0 < index < len(pieces) - 1:
        return False
    before, after = pieces[index - 1], pieces[index + 1]
    if after.role != "text":
        return after.role == "break"
    opening = _OPENS_LINE.match(source, after.start, after.end)
    if opening and opening["letter"]:
        return opening["letter"].isupper() and not _RUNS_ON.search(source[before.start : before.end].rstrip()[-4:])
    return bool(opening)


def _write_text(builder: BlockBuilder, start: int, end: int) -> None:
    if not _ENTITY_OR_ADDRESS.search(builder.source, start, end):
        builder.copy(start, end)
        return
    for first, last, is_address in split_addresses(builder.source, start, end):
        if is_address:
            builder.code(first, last)
            continue
        for entity in _ENTITY.finditer(builder.source, first, last):
            builder.copy(first, entity.start())
            if entity[1] and f"{entity[1]};" not in html5:
                builder.code(*entity.span())
            else:
                builder.replace(unescape(entity[0]), *entity.span())
            first = entity.end()
        builder.copy(first, last)
