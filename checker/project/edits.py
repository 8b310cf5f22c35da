"""Turns new wording for a stretch of a block into an edit of its source, with the inline markup in the right place."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from checker.project.breakage import breaks
from checker.readers.blocks import Block
from checker.readers.document import Document
from checker.result import Edit
from checker.simplify.pieces import Piece

#: The end of a line, with what the formats put around it. It is not inline markup.
_WRAP = re.compile(r'"?[ \t]*\n[ \t>]*"?')
#: In some format, each of these means something.
_SPECIAL = re.compile(r'[<>&*_`\\\[\]{}"%#|$~^+]')
_WORD_OR_MARK = re.compile(r"(\s*)(\w+|\S)")


class _Mark(NamedTuple):
    """Markup, and the offset in the block's text at which it stands."""

    place: int
    text: str
    opens: bool


def replacement_edit(document: Document, block: Block, start: int, end: int, text: str) -> Edit | None:
    """`text` in place of block.text[start:end]. The words that they share keep their markup."""
    old = [Piece(m[1], m[2], *m.span(2)) for m in _WORD_OR_MARK.finditer(block.text, start, end)]
    new = [Piece(m[1], m[2]) for m in _WORD_OR_MARK.finditer(text)]
    shared = 0
    while shared < min(len(old), len(new)) - 1 and old[-1 - shared].text == new[-1 - shared].text:
        shared += 1
        new[-shared] = old[-shared]._replace(space=new[-shared].space)
    if len(old) > shared and len(new) > shared:
        changed = new[: len(new) - shared]
        middle = Piece("", "".join(p.space + p.text for p in changed), start, old[-1 - shared].end)
        new[: len(changed)] = [middle]
    return pieces_edit(document, block, start, end, new)


def pieces_edit(document: Document, block: Block, start: int, end: int, pieces: Sequence[Piece]) -> Edit | None:
    """None if the markup of block.text[start:end] cannot follow its words."""
    marks = list(_marks(document.source, block, start, end))
    if not _keeps_markup(marks, pieces, block):
        return None
    parts = []
    for previous, piece in pairwise([Piece("", ""), *pieces]):
        written = _written(document, block, piece, marks)
        if written is None:
            return None
        parts += [_space(document.source, block, previous, piece), written]
    source_start, source_end = block.source_range(start, end)
    text = "".join(parts)
    if breaks(document, block, source_start, source_end, text):
        return None
    return Edit(text, *document.lines.place(source_start), *document.lines.place(source_end))


def _marks(source: str, block: Block, start: int, end: int) -> Iterator[_Mark]:
    """What the source holds between the slices of the stretch."""
    slices = block.slices[bisect_right(block.slices, (start + 1,)) - 1 : bisect_left(block.slices, (end,))]
    for left, right in pairwise(slices):
        gap = source[left.source_end : right.source_start]
        before, after = block.text[right.start - 1], block.text[right.start]
        if before.isspace():
            # The line end itself is the space, so only what follows it is left here.
            gap = _WRAP.sub("", "\n" + gap, count=1) if "\n" in source[left.source_start : left.source_end] else gap
        if gap := _WRAP.sub("", gap).strip():
            opens = before.isspace() or (not before.isalnum() and not after.isspace() and after.isalnum())
            yield _Mark(right.start, gap, opens)


def _keeps_markup(marks: Sequence[_Mark], pieces: Sequence[Piece], block: Block) -> bool:
    """Each pair of marks must still hold its own words, and nothing may cross a mark that has no partner."""
    kept = [piece for piece in pieces if piece.start >= 0]
    for mark in marks:
        holders = [p for p in kept if (p.start <= mark.place < p.end if mark.opens else p.start < mark.place <= p.end)]
        if len(holders) != 1:
            return False
    opened: list[_Mark] = []
    alone = []
    for mark in marks:
        if mark.opens:
            opened.append(mark)
        elif not opened:
            alone.append(mark)
        else:
            first = opened.pop().place
            inside = [place for place, piece in enumerate(kept) if piece.end > first and piece.start < mark.place]
            run = kept[inside[0] : inside[-1] + 1]
            if len(run) != len(inside) or run[0].start > first or run[-1].end < mark.place:
                return False
    # Marks that are paired wrongly, as in "<a><b>x</b> y</a>", leave one alone: then nothing may move.
    return not (alone or opened) or all(left.end <= right.start for left, right in pairwise(kept))


def _written(document: Document, block: Block, piece: Piece, marks: Iterable[_Mark]) -> str | None:
    """A piece as source text, with the markup that clings to it."""
    text, old = piece.text, block.text[piece.start : piece.end]
    if piece.start < 0:
        return text if _is_safe(document, text) else None
    if text == old:
        text = document.source[slice(*block.source_range(piece.start, piece.end))]
    elif (
        not _is_safe(document, text)
        or any(piece.start < mark.place < piece.end for mark in marks)
        or any(first < piece.end and piece.start < last for first, last in block.code)
    ):
        return None
    opening = "".join(mark.text for mark in marks if mark.opens and mark.place == piece.start)
    return opening + text + "".join(mark.text for mark in marks if not mark.opens and mark.place == piece.end)


def _is_safe(document: Document, text: str) -> bool:
    return document.is_plain or not _SPECIAL.search(text)


def _space(source: str, block: Block, previous: Piece, piece: Piece) -> str:
    """A line still ends after the word that it ended after."""
    if not piece.space or previous.end <= 0 or not block.text[previous.end : previous.end + 1].isspace():
        return piece.space
    edges = (
        block.source_range(previous.start, previous.end)[1],
        block.source_range(previous.end + 1, previous.end + 2)[0],
    )
    if wrap := _WRAP.search(source, *edges):
        return piece.space * wrap[0].startswith('"') + wrap[0]  # between gettext's strings, a line end is no space
    is_kept = piece.start == previous.end + 1 and block.text[previous.end] == piece.space
    return source[slice(*block.source_range(previous.end, piece.start))] if is_kept else piece.space
