"""Parses XML into a tree that knows its offsets in the source. No entity is expanded and nothing is loaded."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import unescape
from html.entities import html5
from typing import NamedTuple
from xml.parsers import expat

from checker.errors import CxcheckError
from checker.readers.bare_addresses import split_addresses
from checker.readers.blocks import Comment
from checker.readers.passages import MAX_DEPTH

_ENTITY = re.compile(r"&(#[0-9]{1,8}|#x[0-9a-fA-F]{1,8}|[^\W\d][\w.:-]*);")
#: Letters, punctuation and everyday signs. Names of rarer ones, such as &Tab; or &eg;, often mean something else.
_WELL_KNOWN = re.compile(r"[!-\u04ff\u2000-\u206f€№™←-↔⇒−≠≤≥∞]")
_UNCLOSED = (
    expat.errors.XML_ERROR_TAG_MISMATCH,
    expat.errors.XML_ERROR_NO_ELEMENTS,
    expat.errors.XML_ERROR_ASYNC_ENTITY,
)


class Text(NamedTuple):
    #: What the range stands for: itself, or an entity's character.
    value: str
    start: int
    end: int


class Noun(NamedTuple):
    """An address, or an entity that is defined elsewhere."""

    value: str
    start: int
    end: int


@dataclass(slots=True)
class Element:
    #: Without its prefix.
    name: str
    attributes: dict[str, str]
    start: int
    end: int = 0
    children: list["Node"] = field(default_factory=list)
    #: Whether it holds text of its own, outside its child elements.
    has_text: bool = False


Node = Element | Text | Noun


class Tree(NamedTuple):
    #: Holds the root element, or the several of a file that another includes.
    top: Element
    #: The doctype's public and system identifiers.
    doctype: str
    comments: list[Comment]


def parse(source: str) -> Tree:
    return _Parser(source).parse()


class _Parser:
    def __init__(self, source: str) -> None:
        self._source = source
        # Expat never sees an ampersand, so it neither expands an entity nor misses one.
        self._data = source.encode(errors="surrogatepass").replace(b"&", b"?")
        # The source is already decoded, so its declaration becomes an instruction that means nothing.
        self._data = self._data.replace(b"<?xml", b"<?off", 1)
        # Without a doctype the file may be a part of a book, with several elements at the top.
        self._document = expat.ParserCreate("utf-8")
        self._expat = self._document if "<!DOCTYPE" in source else self._document.ExternalEntityParserCreate("")
        self._open = [Element("", {}, 0, len(source))]
        self._comments: list[Comment] = []
        self._doctype = ""
        self._byte = self._offset = 0
        #: Where the text that is being read began.
        self._text_start: int | None = None
        self._is_cdata = False

    def parse(self) -> Tree:
        parser = self._expat
        parser.specified_attributes = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.CommentHandler = self._text, self._comment
        parser.StartCdataSectionHandler = parser.EndCdataSectionHandler = self._cdata
        parser.ProcessingInstructionHandler = lambda target, data: self._markup()
        parser.StartDoctypeDeclHandler = self._declare
        try:
            parser.Parse(self._data, True)
        except expat.ExpatError as error:
            cause, element = expat.errors.messages[error.code], self._open[-1]
            if cause in _UNCLOSED and element.name:
                cause = f"<{element.name}> of line {self._line(element.start)} is not closed"
            raise CxcheckError(f"line {error.lineno}: invalid XML: {cause}") from error
        self._end_text(len(self._source))
        return Tree(self._open[0], self._doctype, self._comments)

    def _line(self, offset: int) -> int:
        return self._source.count("\n", 0, offset) + 1

    def _here(self) -> int:
        """The offset of the current event, in characters. Expat counts bytes."""
        byte = self._expat.CurrentByteIndex
        self._offset += len(self._data[self._byte : byte].decode())
        self._byte = byte
        return self._offset

    def _declare(self, name: str, system: str | None, public: str | None, has_subset: int) -> None:
        self._doctype = f"{public or ''} {system or ''}"

    def _text(self, text: str) -> None:
        if self._text_start is None:
            self._text_start = self._here()

    def _markup(self) -> int:
        """Where a piece of markup starts, which ends any text before it."""
        self._end_text(self._here())
        return self._offset

    def _end_text(self, end: int) -> None:
        start, self._text_start = self._text_start, None
        if start is not None:
            parent = self._open[-1]
            for piece in _pieces(self._source, start, end, is_cdata=self._is_cdata):
                parent.children.append(piece)
                parent.has_text |= isinstance(piece, Text) and bool(piece.value.strip())

    def _cdata(self) -> None:
        self._markup()
        self._is_cdata = not self._is_cdata

    def _comment(self, text: str) -> None:
        start = self._markup()
        end = start + len(f"<!--{text}-->")
        self._comments.append(Comment(self._source[start + len("<!--") : end - len("-->")], start, end))

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        element = Element(name.rpartition(":")[2], attributes, self._markup())
        if len(self._open) > MAX_DEPTH:
            raise CxcheckError(f"line {self._line(element.start)}: elements are nested more than {MAX_DEPTH} deep")
        self._open[-1].children.append(element)
        self._open.append(element)

    def _end(self, name: str) -> None:
        offset = self._markup()
        element = self._open.pop()
        # Expat places the end of <empty/> after it, and that of any other element before its end tag.
        is_empty_tag = not element.children and self._source.endswith("/>", 0, offset)
        element.end = offset if is_empty_tag else self._source.index(">", offset) + 1


def _pieces(source: str, start: int, end: int, *, is_cdata: bool) -> Iterator[Text | Noun]:
    for first, last, is_address in split_addresses(source, start, end):
        if is_address or is_cdata:
            yield (Noun if is_address else Text)(source[first:last], first, last)
        else:
            yield from _split_entities(source, first, last)


def _split_entities(source: str, start: int, end: int) -> Iterator[Text | Noun]:
    for match in _ENTITY.finditer(source, start, end):
        yield Text(source[start : match.start()], start, match.start())
        if match[1].startswith("#") or _WELL_KNOWN.fullmatch(html5.get(f"{match[1]};", "")):
            yield Text(unescape(match[0]), *match.span())
        else:
            yield Noun(match[0], *match.span())
        start = match.end()
    yield Text(source[start:end], start, end)
