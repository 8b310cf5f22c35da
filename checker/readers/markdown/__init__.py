"""Markdown: CommonMark and GFM through pyromark, with the dialects of site generators masked."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, pairwise, takewhile
from typing import Any

import pyromark
from pyromark import Options

from checker.readers.blocks import BlockBuilder
from checker.readers.html.elements import Element
from checker.readers.html.flow import Flow
from checker.readers.html.phrases import Piece
from checker.readers.markdown.dialects import mask
from checker.readers.passages import limit_depth

_OPTIONS = (
    Options.ENABLE_TABLES
    | Options.ENABLE_FOOTNOTES
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_DEFINITION_LIST
)
_FRONT_MATTER = re.compile(
    r"(---|\+\+\+) *\n(?=\s*+(?:[#\[{]|\1|[^\n:=]++[:=]))(?s:.*?)^(?:\1|\.\.\.) *$", re.MULTILINE
)
_LANGUAGE = re.compile(r"""^lang(?:uage)? *[:=] *["']?([A-Za-z]{2,3}(?:[-_]\w+)*+)["']? *(?:#|$)""", re.MULTILINE)
#: The parser's containers, and the kind of the blocks inside each.
_CONTAINERS = {
    "BlockQuote": None,
    "DefinitionListTitle": "item",
    "DefinitionListDefinition": None,
    "FootnoteDefinition": "paragraph",
    "TableCell": "cell",
}
_ADDRESS_AS_TEXT = re.compile(r"\[\w++://[^\s\]]++\]|<")

#: An event's name, its payload and its range.
_Event = tuple[str, Any, int, int]


class _AsciiLookalikes(dict[int, str]):
    """The parser counts bytes. In ASCII that it reads the same way, they are characters."""

    def __missing__(self, code: int) -> str:
        is_letter = unicodedata.category(chr(code))[0] in "LMN"
        self[code] = chr(code) if 0 < code < 128 else "x" if is_letter else "%"
        return self[code]


_ASCII = _AsciiLookalikes()


def read(builder: BlockBuilder, *, is_mdx: bool = False) -> None:
    front_matter = _FRONT_MATTER.match(builder.source)
    if front_matter and (language := _LANGUAGE.search(front_matter[0])):
        builder.language = language[1]
    _Reader(builder, front_matter.end() if front_matter else 0, is_mdx=is_mdx).read()


class _Reader:
    def __init__(self, builder: BlockBuilder, start: int, *, is_mdx: bool) -> None:
        self._source = builder.source
        self._flow = Flow(builder)
        text, self._marks, self._bodies, self._is_mdx = mask(builder.source, start, is_mdx=is_mdx)
        self._text = text.translate(_ASCII)
        self._mark_ends = [mark.end for mark in self._marks]
        #: The end of the last mark that was acted on.
        self._done = 0
        self._item_kinds: list[str] = []

    def read(self) -> None:
        # The document, then the indented bodies that are being read within it.
        streams = [self._events(self._text, 0)]
        while streams:
            for name, payload, start, end in streams[-1]:
                if name in ("Text", "Html", "InlineHtml"):
                    self._read_text(start, end)
                elif name == "StartCodeBlock":
                    self._flow.end_paragraph(start)
                    lines = [event[2:] for event in takewhile(lambda event: event[0] == "Text", streams[-1])]
                    if payload == "Indented" and (body := self._body(lines, len(streams))):
                        streams.append(body)
                        break
                else:
                    self._read_markup(name, payload, start, end)
            else:
                streams.pop()
        self._flow.end_document()

    def _events(self, text: str, offset: int) -> Iterator[_Event]:
        def resolve(link: Any) -> tuple[str, str] | None:
            """A body is parsed without the definitions around it, and a site may define links elsewhere."""
            if link["link_type"] == "Shortcut":
                return ("", "") if offset and link["reference"].lower() in self._link_labels else None
            return None if text[link["span"]["start"] - 1 : link["span"]["start"]].isalnum() else ("", "")

        event: Any
        for event, span in pyromark.events_with_range(text, options=_OPTIONS, broken_link_callback=resolve):
            name, payload = _unpacked(event)
            if name in ("Start", "End"):
                tag, payload = _unpacked(payload)
                name += tag
            yield name, payload, offset + span["start"], offset + span["end"]

    @cached_property
    def _link_labels(self) -> set[str]:
        return {label.lower() for label in pyromark.reference_definitions(self._text)}

    def _read_text(self, start: int, end: int) -> None:
        for index in range(bisect_right(self._mark_ends, max(start, self._done)), len(self._marks)):
            mark = self._marks[index]
            if mark.start >= end:
                break
            self._flow.text(max(start, self._done), mark.start)
            self._flow.mark(mark)
            self._done = mark.end
        self._flow.text(max(start, self._done), end)

    def _read_markup(self, name: str, payload: Any, start: int, end: int) -> None:
        flow, tag = self._flow, name.removeprefix("Start").removeprefix("End")
        # Both ends of a container have the same range, which tells it from those around it.
        key = f"{tag} {start}"
        # A body's indentation trails its lines, and would pass for a hard break.
        if name == "SoftBreak" or (name == "HardBreak" and self._source[start] == "\n"):
            flow.space(start, end)
        elif name == "HardBreak":
            flow.add(Piece("break", start, end))
        elif name == "Code":
            flow.add(Piece("noun", start, end, self._source[start:end]))
        elif tag in ("Paragraph", "Heading", "HtmlBlock", "Rule"):
            flow.end_paragraph(start if name.startswith("Start") else end, "heading" if name == "EndHeading" else None)
        elif name == "StartList":
            self._item_kinds.append("item" if payload is None else "step")
        elif name == "EndList":
            self._item_kinds.pop()
        elif name.startswith("End"):
            flow.close(key, end)
        elif tag == "Image" or (tag == "Link" and _ADDRESS_AS_TEXT.match(self._source, start)):
            flow.open(Element(key, "noun"), start)
        elif tag in _CONTAINERS or tag in ("Item", "Body"):
            kind = self._item_kinds[-1] if tag == "Item" else payload if tag == "Body" else _CONTAINERS[tag]
            flow.open(Element(key, "block", kind), start)

    def _body(self, lines: list[tuple[int, int]], depth: int) -> Iterator[_Event] | None:
        """The events of an indented block, unless it is code."""
        lines = [(start, end) for start, end in lines if start < end]
        if not lines:
            return None
        start, first_end = lines[0]
        element = self._bodies.get(first_end - len(self._text[start:first_end].lstrip()))
        if not (element or self._is_mdx):
            return None
        limit_depth(depth, self._source, start)
        # Each line's indentation moves to the end of the line before, so that no word moves.
        moved = (
            self._text[first:last].removesuffix("\n").ljust(following - first - 1)
            for (first, last), (following, _) in pairwise(lines)
        )
        events = self._events("\n".join([*moved, self._text[slice(*lines[-1])]]), start)
        if element and element.kind:
            return chain([("StartBody", element.kind, start, start)], events, [("EndBody", None, start, lines[-1][1])])
        return events


def _unpacked(event: Any) -> tuple[str, Any]:
    return (event, None) if isinstance(event, str) else next(iter(event.items()))
