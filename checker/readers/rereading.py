"""Follows typing in one paragraph without reading the whole file again."""

import re
from bisect import bisect_left
from contextlib import suppress
from dataclasses import replace

from checker.errors import CxcheckError
from checker.readers import read_string
from checker.readers.blocks import Block, Comment, Slice
from checker.readers.document import Document, Lines
from checker.readers.files import plain_lines

#: Where markup is slow to read, and a paragraph's meaning does not hang on the width of other lines.
_FORMATS = ("markdown", "mdx")
#: None of these opens or closes anything.
_PROSE = re.compile(r"(?:[^\W_]|[ .,;?'’«»])*")
#: In a paragraph with one of these, a letter can change markup that reaches beyond it, or that is defined elsewhere.
_FAR_REACHING = re.compile(r"[<{$\\]|\](?!\()|```|~~~|:::|///|!!!|\?\?\?")
#: A line's first characters say what it is.
_MARGIN = 12
#: A shorter paragraph could be a label, which marks the next one.
_SHORTEST = 30


def reread(document: Document, text: str) -> Document | None:
    """What `read_string` would give for the document's new text. None if that takes a whole reading."""
    old, new = document.source, plain_lines(text)
    if document.format not in _FORMATS:
        return None
    shorter = min(len(old), len(new))
    start = bisect_left(range(shorter), True, key=lambda n: old[: n + 1] != new[: n + 1])
    kept = bisect_left(range(shorter - start), True, key=lambda n: old[-n - 1 :] != new[-n - 1 :])
    end, growth = len(old) - kept, len(new) - len(old)
    first = old.rfind("\n\n", 0, start) + 2 if "\n\n" in old[:start] else 0
    last = old.find("\n\n", end) if "\n\n" in old[end:] else len(old)
    is_prose = _PROSE.fullmatch(old, start, end) and _PROSE.fullmatch(new, start, end + growth)
    if not is_prose or start - old.rfind("\n", 0, start) <= _MARGIN or _FAR_REACHING.search(new, first, last + growth):
        return None
    low, high = (bisect_left(document.blocks, edge, key=_start_of) for edge in (first, last))
    before = document.blocks[low:high]
    # If the paragraph reads alone as it did in its file, what surrounds it does not matter.
    if not before or before != _alone(document, old[first:last], first):
        return None
    after = _alone(document, new[first : last + growth], first)
    if [block.kind for block in after] != [block.kind for block in before] or not all(map(_is_apart, before + after)):
        return None
    blocks = [*document.blocks[:low], *after, *(_moved(block, growth) for block in document.blocks[high:])]
    comments = [Comment(c.text, c.start + growth, c.end + growth) if c.start >= last else c for c in document.comments]
    return replace(document, source=new, blocks=blocks, lines=Lines(new), comments=comments)


def _start_of(block: Block) -> int:
    return block.slices[0].source_start


def _is_apart(block: Block) -> bool:
    """A warning's paragraphs are joined."""
    return block.kind != "warning" and len(block.text) >= _SHORTEST


def _alone(document: Document, text: str, offset: int) -> list[Block]:
    with suppress(CxcheckError):
        return [_moved(block, offset) for block in read_string(text, document.path, document.format).blocks]
    return []


def _moved(block: Block, by: int) -> Block:
    slices = [Slice(start, first + by, last + by, is_literal) for start, first, last, is_literal in block.slices]
    return Block(block.kind, block.text, slices, block.code, block.given, block.language)
