"""Hides from the parser all that is not CommonMark or GFM, under filler of the same length.

The parser reports the filler as text, and the reader then acts on the mark that lies under it.
So a mark in code, in an address or in an image's title has no effect.
"""

import re
from typing import NamedTuple

from checker.readers.html.elements import Element, admonition_kind
from checker.readers.html.marks import HIDDEN, LISTING, Mark
from checker.readers.markdown.inline import InlineScanner
from checker.readers.signals import signalled_kind

#: Punctuation, like the edges of what it hides, so that emphasis next to it is read the same.
_FILLER = "%"
#: A heading is the one block that ends a paragraph, takes a single line and may hold a title.
_LINE_FILLER = "# "
_TRIGGER = re.compile(r"[\n<{`\\$\[^]|:[a-z+]|\+\+")
_MARGIN = re.compile(r"(?:[ \t>]|(?:[-*+]|\d{1,9}[.)])[ \t])*+")
_SPACES = re.compile(r"[ \t]*+")
_BLANKS = re.compile(r"[\s>]*+")
_LINE = re.compile(
    r"(?P<fence>(?P<ticks>`{3,}+(?=[^`\n]*+$)|~{3,}+)(?:\{(?P<directive>\w+)\})?)"
    r"|(?P<container>(?P<sign>:{3,}+|/{3,}+) *+(?P<names>\{[^{}\n]*+\}|[\w.-]*+)(?:\{[^{}\n]*+\})?[ |]*+)"
    r"|(?P<indented>(?:!!!|\?\?\?\+?) ?(?P<classes>\w[\w -]*+)|===[+!]{0,2} ++(?=\"))"
    r"|(?P<alert>(?:\[!(?P<label>\w+)\][+-]?|\*\*(?P<word>\w+)\s?:?\*\*\s?:? *+$))"
    r"|(?P<comment>\[(?://|comment|_)\]: ?(?:#|<>) [(\"'](?P<text>.*)[)\"'] *$)"
    r"|(?P<ignored>(?:\*\[[^\]\n]++\]:|-+8<-+|(?:\[TOC\]|\^) *$).*|#{1,6}\xa0)"
    r"|(?P<module>import (?:[\"'{*]|[\w$]++(?:,| from [\"'])|type )"
    r"|export (?:[{*]|(?:const|let|var|default|function|class|async) ))",
    re.MULTILINE,
)
_TITLE_WRAPPERS = {'"': '"', "[": "]"}
_BRACE_OR_BLANK_LINE = re.compile(r"\{|\n[ \t]*+\n|\Z")
_LONGEST_FENCE = 20


class Masked(NamedTuple):
    text: str
    marks: list[Mark]
    #: The offsets at which indented text is the body of an element and not code.
    bodies: dict[int, Element]
    is_mdx: bool


def mask(source: str, start: int, *, is_mdx: bool) -> Masked:
    """Mask `source` from `start`. All that comes before is blanked."""
    scanner = _LineScanner(source, is_mdx=is_mdx)
    scanner.scan(start)
    parts, marks = ["\n" * start], []
    for mark in sorted(scanner.marks, key=lambda mark: mark.start):
        if mark.start >= start:
            filler = _LINE_FILLER if mark.start in scanner.line_marks and mark.end - mark.start > 2 else ""
            parts += source[start : mark.start], filler.ljust(mark.end - mark.start, _FILLER)
            marks.append(mark)
            start = mark.end
    return Masked("".join([*parts, source[start:]]), marks, scanner.bodies, scanner.is_mdx)


class _LineScanner(InlineScanner):
    def __init__(self, source: str, *, is_mdx: bool) -> None:
        super().__init__(source, is_mdx=is_mdx)
        #: The starts of the marks that make their line a block of its own.
        self.line_marks: set[int] = set()
        self.bodies: dict[int, Element] = {}
        self._follows_text = False

    def scan(self, position: int) -> None:
        position = self._line(position)
        while trigger := _TRIGGER.search(self.source, position):
            position = self._line(trigger.end()) if trigger[0] == "\n" else self.inline(trigger.start())

    def _line(self, line_start: int) -> int:
        """Read what opens a line. Returns the offset to go on from."""
        start = _past(_MARGIN, self.source, line_start)
        follows_text, self._follows_text = self._follows_text, False
        if self.source.startswith("\n", start) or start in self.line_marks:
            return self._line_end(start)
        if (line := _LINE.match(self.source, start)) and (end := self._dialect(line, line_start, follows_text)):
            return end
        return self._tags(start, follows_text)

    def _dialect(self, line: re.Match[str], line_start: int, follows_text: bool) -> int | None:
        start, end = line.span()
        match line.lastgroup:
            case "fence":
                return self._fence(line, start - line_start)
            case "container" if not line["names"]:
                return self._add(Mark(start, end, "close", Element(line["sign"][0])))
            case "container" if self.source[end : self._line_end(end)].rstrip().endswith(line["sign"]):
                return self._add(Mark(start, self._line_end(end)))
            case "container":
                names = re.findall(r"[\w-]+", line["names"])
                kind = "heading" if names == ["caption"] else admonition_kind(names)
                return self._add_titled(Mark(start, end, "open", Element(line["sign"][0], "block", kind)))
            case "indented":
                kind = (admonition_kind(line["classes"].split()) or "note") if line["classes"] else None
                self.bodies[_past(_BLANKS, self.source, self._line_end(end))] = Element("", "block", kind)
                return self._add_titled(Mark(start, end))
            case "alert" if ">" in self.source[line_start:start] and not follows_text:
                kind = (admonition_kind([line["label"]]) or "note") if line["label"] else signalled_kind(line["word"])
                # The end of the quotation closes it.
                return self._add(Mark(start, end, "open", Element("[!", "block", kind))) if kind else None
            case "comment":
                return self._add(Mark(start, end, "comment", text=line["text"]))
            case "ignored":
                return self._add(Mark(start, end))
            case "module" if start == line_start and not follows_text:
                self.is_mdx = True
                return self._add(Mark(start, self._module_end(start), "empty", LISTING))
        return None

    def _add(self, mark: Mark) -> int:
        self.marks.append(mark)
        self.line_marks.add(mark.start)
        return mark.end

    def _add_titled(self, mark: Mark) -> int:
        title = self.source[mark.end : self._line_end(mark.end)].rstrip()
        if (closer := title.rfind(_TITLE_WRAPPERS.get(title[:1], "\n"))) > 0:
            self.marks.append(Mark(mark.end + closer, mark.end + len(title)))
            mark = mark._replace(end=mark.end + 1)
        return self._add(mark)

    def _fence(self, line: re.Match[str], column: int) -> int:
        pattern = rf"(?m)\n[ \t>]*+({line['ticks'][:_LONGEST_FENCE]}++)[ \t]*+$"
        position = self._line_end(line.end())
        # A fence that is indented further is part of the code.
        while (closer := self.find(pattern, position)) and closer.start(1) - closer.start() > column + 4:
            position = closer.end()
        if closer and (kind := admonition_kind([line["directive"] or ""])):  # MyST
            self._add(Mark(*closer.span(1), "close", Element("`")))
            return self._add(Mark(*line.span(), "open", Element("`", "block", kind)))
        return closer.end() if closer else position

    def _module_end(self, position: int) -> int:
        while (stop := _BRACE_OR_BLANK_LINE.search(self.source, position)) and stop[0] == "{":
            position = self.brace_ends.get(stop.start(), stop.end())
        return stop.start() if stop else position

    def _tags(self, start: int, follows_text: bool) -> int:
        """Read the marks that open a line. If they fill it, they may stand between blocks."""
        first, position = len(self.marks), start
        while self.source.startswith(("<", "{", "$$", "\\"), position):
            count, end = len(self.marks), self.inline(position)
            position = _past(_SPACES, self.source, end)
            if len(self.marks) == count:
                self._follows_text = True
                return position
        marks = self.marks[first:]
        if not marks or position < self._line_end(position) or not _are_blocks(marks, follows_text):
            self._follows_text = not self.source.startswith("#", start)
            return position
        self.marks[first:] = map(_as_block, marks)
        self.line_marks.add(start)
        body = _past(_BLANKS, self.source, position)
        opens_component = marks[-1].action == "open" and _is_component(marks[-1].element)
        if marks[-1].element is not HIDDEN and (opens_component or self.source.count("\n", position, body) == 1):
            self.bodies[body] = Element("")
        return position

    def _line_end(self, position: int) -> int:
        end = self.source.find("\n", position)
        return end if end >= 0 else len(self.source)


def _past(pattern: re.Pattern[str], source: str, position: int) -> int:
    match = pattern.match(source, position)
    return match.end() if match else position


def _is_component(element: Element) -> bool:
    return element.name[:1].isupper() or element.name[:1] == "{"


def _are_blocks(marks: list[Mark], follows_text: bool) -> bool:
    """A comment, a variable or an image may sit on a line of its own within a sentence."""
    if any(mark.element.display in ("block", "listing") for mark in marks):
        return True
    if any(_is_component(mark.element) and (mark.action != "empty" or not follows_text) for mark in marks):
        return True
    return not follows_text and all(mark.element.display == "hidden" or mark.element.name == "a" for mark in marks)


def _as_block(mark: Mark) -> Mark:
    if not _is_component(mark.element) or mark.element.display not in ("inline", "noun"):
        return mark
    return mark._replace(
        element=mark.element._replace(display="block" if mark.element.display == "inline" else "listing")
    )
