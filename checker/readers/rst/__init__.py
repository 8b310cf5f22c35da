"""reStructuredText, with the directives of Sphinx.

A scanner, because tree-sitter-rst parses neither tables nor the bodies of directives, and docutils gives no columns.
"""

import re
from typing import NamedTuple

from checker.readers.blocks import BlockBuilder
from checker.readers.passages import Line, Passage, csv_cells, limit_depth, lines_of, read_with_cells
from checker.readers.rst.inline import inline_edits
from checker.readers.rst.tables import table_at
from checker.readers.signals import signalled_kind

_ADORNMENT = re.compile(r"([!-/:-@\[-`{-~])\1*+")
_EXPLICIT = re.compile(
    r"\.\.(?:\s++|$)(?:(?P<footnote>\[[^\s\]]++\])|(?P<directive>\w[\w.:+-]{0,60}?) ?::(?!\S)|(?P<target>[_|]))?"
    r"|(?P<anonymous>__ )"
)
_BULLET = re.compile(r"[-*+•‣⁃](?!\S)")
_NUMBER = re.compile(r"\(?(?:\d+|#|[A-Za-z]|[ivxlc]+|[IVXLC]+)[.)](?!\S)")
_FIELD = re.compile(r":([^\s:`](?:[^:`]|:(?=\w))*+):(?!\S)")
_OPTION = re.compile(r"(?:--?|/)\w[\w-]*+(?:[ =][^\s,]++)?(?:, --?[\w-]++(?:[ =][^\s,]++)?)*+(?:  |$)")
_LINE_BLOCK = re.compile(r"\|(?!\S)")
_TYPE_FIELDS = frozenset("type rtype vartype meta".split())

#: Directives that hold no prose, besides any with "code" or "include" in its name.
_OPAQUE = frozenset(
    """autosummary bibliography blockdiag command-output console digraph doctest graph graphviz highlight image index
    ipython jupyter-execute math mermaid meta parsed-literal plantuml plot productionlist program-output prompt raw
    role tabularcolumns testcleanup testoutput testsetup tikz toctree todo uml""".split()
)
#: Directives whose argument is a title. That of any other, such as a signature, is not prose.
_TITLED = frozenset(
    """admonition card centered contents csv-table dropdown grid-item-card list-table rubric sidebar table
    topic""".split()
)
_VERSIONED = frozenset("deprecated versionadded versionchanged versionremoved".split())
_KINDS = {"admonition": "note", "seealso": "note", "error": "warning", "figure": "heading", "list-table": "cell"}


class _Parent(NamedTuple):
    """A construct that holds the lines indented more than it is."""

    indent: int
    kind: str
    name: str = ""


def read(builder: BlockBuilder) -> None:
    read_with_cells(_Body(builder, lines_of(builder.source), "paragraph", 0))


class _Body:
    def __init__(self, builder: BlockBuilder, lines: list[Line], kind: str, depth: int) -> None:
        self._builder, self._lines, self._depth = builder, [*lines, Line("", 0, 0)], depth
        self._parents = [_Parent(-1, kind)]
        self._index = 0
        self._cells: list[_Body] = []

    def read(self) -> list["_Body"]:
        while self._index < len(self._lines):
            line = self._lines[self._index]
            if not line.text:
                self._index += 1
                continue
            while line.indent <= self._parents[-1].indent:
                self._parents.pop()
            limit_depth(self._depth + len(self._parents), self._builder.source, line.start)
            self._block(line, self._lines[self._index + 1], self._parents[-1])
        return self._cells

    def _block(self, line: Line, following: Line, parent: _Parent) -> None:
        if explicit := _EXPLICIT.match(line.text):
            self._explicit(line, explicit)
        elif bullet := _BULLET.match(line.text):
            name = {"list-table": "row", "row": "cell"}.get(parent.name, "")
            self._enter(bullet.end(), "cell" if name else "item", name)
        elif table := table_at(self._lines, self._index):
            self._index, cells = table
            self._cells += (_Body(self._builder, cell, "cell", self._depth + len(self._parents)) for cell in cells)
        elif len(line.text) > 2 and _ADORNMENT.fullmatch(line.text):
            self._index += 1
        elif _ADORNMENT.fullmatch(following.text) and _underlines(following, line):
            number = _NUMBER.match(line.text)
            self._write([line.cut(number.end() if number else 0)], "heading")
            self._index += 2
        elif (number := _NUMBER.match(line.text)) and (
            not following.text or following.indent != line.indent or _NUMBER.match(following.text)
        ):
            self._enter(number.end(), "step")
        elif field := _FIELD.match(line.text):
            self._field(line, field)
        elif option := _OPTION.match(line.text):
            self._enter(option.end(), "item")
        elif _LINE_BLOCK.match(line.text):
            self._enter(1, parent.kind)
        elif line.text.startswith(">>>"):
            self._take(line.indent - 1, over_blanks=False)
        elif parent.name == "glossary":
            self._write([line.cut(0, len(line.text.partition(" : ")[0]))], "item")
            self._enter(len(line.text), parent.kind)
        else:
            self._paragraph(line, parent.kind)

    def _enter(self, marker_length: int, kind: str, name: str = "") -> None:
        """Open a construct, and go on with what follows its marker."""
        line = self._lines[self._index]
        self._parents.append(_Parent(line.indent, kind, name))
        self._lines[self._index] = line.cut(marker_length)

    def _take(self, indent: int, *, over_blanks: bool = True) -> list[Line]:
        """The current line, and those after it that are indented more than `indent`."""
        first = self._index
        for index in range(first + 1, len(self._lines)):
            line = self._lines[index]
            if line.text and line.indent > indent:
                self._index = index
            elif line.text or not over_blanks:
                break
        self._index += 1
        return self._lines[first : self._index]

    def _write(self, lines: list[Line], kind: str) -> None:
        passage = Passage.of_lines(lines)
        passage.write(self._builder, kind, inline_edits(passage.text))

    def _paragraph(self, first: Line, kind: str) -> None:
        lines, parent = [first], self._parents[-1]
        while (line := self._lines[self._index + 1]).text and line.indent > parent.indent:
            if _is_directive(line) or (line.indent > lines[-1].indent and not self._continues(lines[-1], line)):
                break
            lines.append(line)
            self._index += 1
        if lines[-1].text.endswith("::"):
            self._take(min(line.indent for line in lines))
        else:
            self._index += 1
            if len(lines) == 1 and line.text and line.indent > first.indent and kind == "paragraph":
                lines, kind = [first.cut(0, len(first.text.partition(" : ")[0]))], "item"
        self._write(lines, kind)

    def _continues(self, line: Line, indented: Line) -> bool:
        """Whether a line that is indented further is only the rest of a list item, badly aligned."""
        is_item = self._parents[-1].kind in ("item", "step")
        return is_item and not (line.text.endswith(":") or _BULLET.match(indented.text))

    def _field(self, line: Line, field: re.Match[str]) -> None:
        blocks = self._builder.blocks
        # Fields that follow nothing but a title and a subtitle describe the document.
        is_at_top = self._depth + len(self._parents) == 1 and len(blocks) <= 2
        is_metadata = is_at_top and all(block.kind == "heading" for block in blocks)
        if is_metadata and field[1].lower() in ("lang", "language"):
            self._builder.language = line.cut(field.end()).text or None
        if is_metadata or field[1].split()[0] in _TYPE_FIELDS:
            self._take(line.indent)
        else:
            self._enter(field.end(), "item")

    def _explicit(self, line: Line, marker: re.Match[str]) -> None:
        if marker["footnote"]:
            self._enter(marker.end(), "paragraph")
        elif marker["directive"]:
            self._directive(line, marker["directive"].lower(), marker.end())
        else:
            # An empty comment only separates: what is indented after it is a quotation.
            lines = self._take(line.indent, over_blanks=line.text != ".." or bool(self._lines[self._index + 1].text))
            if not marker.lastgroup:
                self._builder.comment("\n".join(part.text for part in lines)[2:], line.start, lines[-1].end)

    def _directive(self, line: Line, name: str, marker_length: int) -> None:
        if name in _OPAQUE or "code" in name or "include" in name:
            for part in self._take(line.indent):
                if (option := _FIELD.match(part.text)) and option[1] == "caption":
                    self._write([part.cut(option.end())], "heading")
            return
        first, argument = self._index, line.cut(marker_length)
        kind = signalled_kind(name) or _KINDS.get(name) or self._parents[-1].kind
        head = [argument, *self._take(line.indent, over_blanks=False)[1:]]
        options = next((index for index in range(1, len(head)) if _FIELD.match(head[index].text)), len(head))
        if name in _VERSIONED:
            marker_length = argument.start - line.start + len(argument.text.partition(" ")[0])
        if name in _VERSIONED or signalled_kind(name) or name in ("seealso", "error") or not argument.text:
            # The body starts here, so it is read again with the options blanked out.
            self._lines[first + options : self._index] = [argument.cut(0, 0)] * (len(head) - options)
            self._index = first
            self._enter(marker_length, kind, name)
        else:
            self._parents.append(_Parent(line.indent, kind, name))
            if name in _TITLED:
                self._write(head[:options], "heading")
        if name == "csv-table":
            self._index = first + len(head) - 1
            if rows := self._take(line.indent)[1:]:
                for cell in csv_cells(self._builder.source, rows[0].start, rows[-1].end):
                    self._write(cell, "cell")


def _is_directive(line: Line) -> bool:
    return bool((explicit := _EXPLICIT.match(line.text)) and explicit["directive"])


def _underlines(rule: Line, title: Line) -> bool:
    return rule.indent <= title.indent and len(rule.text) >= min(len(title.text), 3)
