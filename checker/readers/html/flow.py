"""Follows the nesting of elements, and cuts the text between their marks into blocks."""

from collections import Counter
from typing import NamedTuple

from checker.readers.blocks import BlockBuilder
from checker.readers.html.elements import Element
from checker.readers.html.marks import Mark
from checker.readers.html.phrases import Piece, decoded, write_block

#: The elements that each start tag closes, where their own end tags were left out.
_IMPLIED_ENDS = {
    "li": ("li",),
    **dict.fromkeys(("dt", "dd"), ("dt", "dd")),
    **dict.fromkeys(("td", "th"), ("td", "th")),
    "tr": ("td", "th", "tr"),
}
_ENDS_BLOCK = ("block", "listing")
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class _Frame(NamedTuple):
    """An open element, with the kind and language that hold inside it."""

    element: Element
    start: int
    kind: str
    language: str | None
    is_prose: bool
    #: The block that goes on after a noun or a footnote.
    interrupted: list[Piece] | None = None


class Flow:
    def __init__(self, builder: BlockBuilder) -> None:
        self._builder = builder
        self._frames = [_Frame(Element(""), 0, "paragraph", None, is_prose=True)]
        self._open: Counter[str] = Counter()
        self._pieces: list[Piece] = []
        self._label: str | None = None

    def text(self, start: int, end: int) -> None:
        if start >= end:
            return
        last = self._pieces[-1] if self._pieces else None
        if self._frames[-1].element.name == "sup" and (digits := self._builder.source[start:end]).isdigit():
            self.add(Piece("replacement", start, end, digits.translate(_SUPERSCRIPTS)))
        elif last and last.role == "text" and last.end == start:
            self._pieces[-1] = Piece("text", last.start, end)
        elif (last and last.role != "break") or not self._builder.source[start:end].isspace():
            self.add(Piece("text", start, end))

    def space(self, start: int, end: int) -> None:
        if self._pieces and self._pieces[-1].role != "break":
            self.add(Piece("replacement", start, end))

    def add(self, piece: Piece) -> None:
        self._pieces.append(piece)

    def mark(self, mark: Mark) -> None:
        start, end, action, element, text = mark
        if action == "comment":
            self._builder.comment(text, start, end)
        elif action == "space":
            self.space(start, end)
        elif action == "label":
            self._label = element.kind
        elif element.display == "break":
            self.add(Piece("break", start, end))
        elif action == "open":
            self.open(element, start)
        elif action == "close" and self._open[element.name]:
            self.close(element.name, end)
        elif element.display in _ENDS_BLOCK:
            self._write()
        elif action == "empty" and element.display == "noun":
            self.add(Piece("noun", start, end, text or self._builder.source[start:end]))

    def open(self, element: Element, start: int) -> None:
        if element.display in _ENDS_BLOCK:
            self._write()
            while self._frames[-1].element.name in ("p", *_IMPLIED_ENDS.get(element.name, ())):
                self._pop(start)
        parent = self._frames[-1]
        if element.name == "a" and parent.element.name == "sup":  # The marker of a footnote.
            element = Element("a", "hidden")
        if element.name == "html":
            self._builder.language, element = element.language, Element("html")
        is_prose = parent.is_prose and element.display in ("inline", "block", "footnote")
        interrupted = None
        if parent.is_prose and element.display not in ("inline", "block"):
            interrupted, self._pieces = self._pieces, []
        language = element.language or parent.language
        self._frames.append(_Frame(element, start, _kind(element, parent), language, is_prose, interrupted))
        self._open[element.name] += 1

    def close(self, name: str, end: int) -> None:
        """Close the innermost element of that name, if there is one, and all that it holds."""
        count = self._open[name]
        while count and self._open[name] == count:
            self._pop(end)

    def end_paragraph(self, end: int, kind: str | None = None) -> None:
        """End the block and any phrase element left open in it."""
        while self._frames[-1].element.display not in _ENDS_BLOCK:
            self._pop(end)
        self._write(kind)

    def end_document(self) -> None:
        while len(self._frames) > 1:
            self._pop(len(self._builder.source))
        self._write()

    def _pop(self, end: int) -> None:
        frame = self._frames[-1]
        if frame.element.display in ("block", "footnote"):
            self._write()
        if frame.interrupted is not None:
            if frame.element.display == "noun":
                frame.interrupted.append(Piece("noun", frame.start, end, "".join(map(self._shown, self._pieces))))
            self._pieces = frame.interrupted
        self._open[self._frames.pop().element.name] -= 1

    def _shown(self, piece: Piece) -> str:
        return decoded(self._builder.source[piece.start : piece.end]) if piece.role == "text" else piece.shown

    def _write(self, kind: str | None = None) -> None:
        frame = self._frames[-1]
        if self._pieces and frame.is_prose:
            write_block(self._builder, self._pieces, kind or self._label or frame.kind, frame.language)
            self._pieces, self._label = [], None


def _kind(element: Element, parent: _Frame) -> str:
    if element.name == "li" and not element.kind:
        return "step" if parent.element.name == "ol" else "item"
    # DocBook and Asciidoctor lay their admonitions out as tables.
    if element.name in ("td", "th") and parent.kind in ("note", "warning"):
        return parent.kind
    return element.kind or parent.kind
