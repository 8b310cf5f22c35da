"""AsciiDoc. A scanner, because tree-sitter-asciidoc is not packaged for Python."""

import re
from collections.abc import Iterator
from itertools import pairwise

from checker.readers.asciidoc.inline import write_inline
from checker.readers.blocks import BlockBuilder
from checker.readers.passages import Line, Passage, csv_cells, limit_depth, lines_of, read_with_cells, refusal
from checker.readers.signals import signalled_kind

_DELIMITER = re.compile(
    r"(?P<compound>={4,}|\*{4,}|_{4,}|--)|-{4,}|\.{4,}|\+{4,}|/{4,}|(?P<table>[|!,:])={3,}|```[\w+, -]*"
)
_ATTRIBUTES = re.compile(r"\[(?![\s\]])(?P<style>[\w-]*+)(?:[^\]]*+|\[[^\]]*+\]|[^=]*+=.*)\]")
_ENTRY = re.compile(r":(?P<name>!?\w[\w-]*+!?):(?!\S)")
_DIRECTIVE = re.compile(r"\w[\w-]*+::(?!\s)[^\[]*+\[.*\]")
_BREAK = re.compile(r"'{3,}|<{3,}|([-*_]) ?\1 ?\1")
_HEADING = re.compile(r"(={1,6}|#{1,6})\s")
_UNDERLINE = re.compile(r"([=~^+-])\1++")
_TITLE = re.compile(r"\.(?=[^\s.])")
_MARKER = re.compile(r"(?:(?P<step>\.{1,5}|\d+\.|[a-z]\.|[ivxIVX]+\))|\*{1,5}|[-•]|<(?:\d+|\.)>)\s++(?:\[[ x*]\]\s)?")
_TERM = re.compile(r"(?<=[^\s:])(?::{2,4}|;;)(?!\S)")
_LABEL = re.compile(r"(NOTE|TIP|IMPORTANT|WARNING|CAUTION):\s")
_QUOTATION = re.compile(r"(?:>(?:\s++|$))*+")
#: What comes before a cell's separator: its spans, alignment and style.
_CELL_SPECIFIER = r"(?:(?<!\S)(?:[\d.]{1,7}[*+])?[<^>]?(?:\.[<^>])?(?P<style>[adehlms])?)?(?<!\\)"
_OPAQUE_STYLES = frozenset(
    "source listing literal pass stem latexmath asciimath comment plantuml ditaa graphviz mermaid".split()
)


def read(builder: BlockBuilder) -> None:
    read_with_cells(_Body(builder, lines_of(builder.source), "paragraph", 0))


class _Body:
    def __init__(self, builder: BlockBuilder, lines: list[Line], kind: str, depth: int) -> None:
        self._builder, self._lines, self._depth = builder, lines, depth
        self._index = 0
        #: The delimiter and kind of each open block.
        self._parents = [("", kind)]
        #: The attribute lines above the coming block, and the style that they give it.
        self._attributes = self._style = ""
        #: The kind of the latest list item, and whether a "+" has attached the coming block to it.
        self._item: str | None = None
        self._is_attached = False
        self._cells: list[_Body] = []

    def read(self) -> list["_Body"]:
        if not self._depth and self._lines[0].text == "---" and any(line.text == "---" for line in self._lines[1:]):
            self._index = 1
            self._closing(self._lines[0], "---")
        while self._index < len(self._lines):
            line = self._lines[self._index]
            self._index += 1
            if line.text and not self._is_aside(line) and not self._is_preface(line):
                limit_depth(self._depth + len(self._parents), self._builder.source, line.start)
                self._block(line)
                self._attributes, self._style, self._is_attached = "", "", False
        return self._cells

    def _is_aside(self, line: Line) -> bool:
        """Read a line that may come anywhere without ending a block."""
        if line.text.startswith("//") and not line.text.startswith("///"):
            self._builder.comment(line.text[2:], line.start, line.end)
            return True
        return bool(_DIRECTIVE.fullmatch(line.text))

    def _is_preface(self, line: Line) -> bool:
        """Read a line that says something about what follows it."""
        if attributes := _ATTRIBUTES.fullmatch(line.text):
            self._attributes, self._style = line.text, attributes["style"] or self._style
        elif entry := _ENTRY.match(line.text):
            if entry["name"] == "lang":
                self._builder.language = line.cut(entry.end()).text.replace("_", "-") or None
            while self._lines[self._index - 1].text.endswith(" \\") and self._index < len(self._lines):
                self._index += 1
        elif _TITLE.match(line.text) and not line.indent and not self._depth:
            self._write([line.cut(1)], "heading")
        elif line.text == "+":
            self._is_attached = True
        else:
            return False
        return True

    def _block(self, line: Line) -> None:
        attached = self._item if self._is_attached else None
        kind = signalled_kind(self._style) or attached or self._parents[-1][1]
        if delimiter := _DELIMITER.fullmatch(line.text):
            self._delimited(line, delimiter, kind)
        elif _BREAK.fullmatch(line.text):
            return
        elif self._style in _OPAQUE_STYLES:
            self._opaque(self._paragraph(line))
        elif heading := _HEADING.match(line.text):
            self._write([line.cut(heading.end(), len(line.text.removesuffix(" " + heading[1])))], "heading")
            if heading[1] == "=":
                self._header()
        elif marker := _MARKER.match(line.text):
            self._item = "step" if marker["step"] else "item"
            self._write(self._paragraph(line.cut(marker.end()), in_list=True), self._item)
        elif term := _TERM.search(line.text):
            self._item = "item"
            self._write([line.cut(0, term.start())], "item")
            self._write(self._paragraph(line.cut(term.end()), in_list=True), kind)
        elif self._is_underlined(line):
            self._write([line], "heading")
            self._index += 1
        elif line.indent and not self._depth and not self._follows_term():
            self._paragraph(line)
        else:
            label = _LABEL.match(line.text)
            lines = self._paragraph(line.cut(label.end() if label else 0), in_list=bool(attached))
            self._write(lines, (label and signalled_kind(label[1])) or kind)

    def _follows_term(self) -> bool:
        return any(above.text.endswith(("::", ";;")) for above in self._lines[max(self._index - 3, 0) : self._index])

    def _is_underlined(self, title: Line) -> bool:
        rule = self._lines[self._index].text if self._index < len(self._lines) else ""
        fits = abs(len(rule) - len(title.text)) <= 1 and rule != self._parents[-1][0]
        return fits and bool(_UNDERLINE.fullmatch(rule))

    def _header(self) -> None:
        """Pass over the authors and the revision, which follow the title of a document."""
        if len(self._builder.blocks) == 1:
            for line in self._lines[self._index : self._index + 2]:
                if not line.text[:1].isalnum() or line.text.endswith((".", ":")):
                    break
                self._index += 1

    def _paragraph(self, first: Line, *, in_list: bool = False) -> list[Line]:
        lines = [first]
        while self._index < len(self._lines):
            line = self._lines[self._index]
            is_item = in_list and (_MARKER.match(line.text) or _TERM.search(line.text))
            is_boundary = _DELIMITER.fullmatch(line.text) or _ATTRIBUTES.fullmatch(line.text)
            if line.text in ("", "+", ">") or is_item or is_boundary:
                break
            self._index += 1
            if not self._is_aside(line):
                lines.append(line)
        return lines

    def _write(self, lines: list[Line], kind: str) -> None:
        unquoted = (line.cut(mark.end()) for line in lines if (mark := _QUOTATION.match(line.text)))
        write_inline(self._builder, Passage.of_lines(unquoted), kind)

    def _opaque(self, lines: list[Line]) -> None:
        if self._style == "comment":
            self._builder.comment("\n".join(line.text for line in lines), lines[0].start, lines[-1].end)

    def _closing(self, opener: Line, delimiter: str) -> Line:
        for index in range(self._index, len(self._lines)):
            if self._lines[index].text == delimiter and self._lines[index].indent <= opener.indent:
                self._index = index + 1
                return self._lines[index]
        raise refusal(self._builder.source, opener.start, f"the block opened by {delimiter[:20]} is never closed")

    def _delimited(self, line: Line, delimiter: re.Match[str], kind: str) -> None:
        if line.text == self._parents[-1][0]:
            self._parents.pop()
            return
        if delimiter["compound"] and self._style not in _OPAQUE_STYLES:
            self._parents.append((line.text, kind))
            return
        source = self._builder.source
        closer = self._closing(line, "```" if line.text[0] == "`" else line.text)
        if line.text[0] == "/" or self._style == "comment":
            self._builder.comment(source[line.end : closer.start], line.start, closer.end)
        elif delimiter["table"] == "," or (delimiter["table"] and re.search(r'format="?csv', self._attributes)):
            for cell in csv_cells(source, line.end, closer.start):
                self._write(cell, "cell")
        elif delimiter["table"]:
            cells = _cells(source[line.end : closer.start], line.end, delimiter["table"])
            self._cells += (_Body(self._builder, cell, "cell", self._depth + len(self._parents)) for cell in cells)


def _cells(table: str, offset: int, separator: str) -> Iterator[list[Line]]:
    pattern = r"(?P<style>)[:\n]" if separator == ":" else _CELL_SPECIFIER + re.escape(separator)
    for wall, following in pairwise([*re.finditer(pattern, table), None]):
        if wall and wall["style"] not in ("l", "m"):
            yield lines_of(table[wall.end() : following.start() if following else None], offset + wall.end())
