"""Finds the inline syntax that site generators add to Markdown."""

import re
from functools import cached_property

from checker.readers.html.elements import HTML, Element, admonition_kind
from checker.readers.html.marks import HIDDEN, LISTING, NOUN, Mark, Scanner

_BLANK_LINE = r"\n[ \t>]*+\n"
_NEXT_BLOCK = r"\n[ \t>]*+(?:\n|[-*+] |\d+[.)] |#+ |\||```)"
_TICKS = re.compile(r"`+")
_LONGEST_TICKS = 8
_CLOSING_TAG = re.compile(r"</([\w.:-]*+)\s*>")
_FOOTNOTE = Element("^[", "footnote", "paragraph")
_INLINE_FOOTNOTE = re.compile(r"\^\[(?:[^\[\]]|\[[^\[\]]*+\])++\](?![(\[])")
#: Attribute lists, and the includes of MkDocs plug-ins.
_ATTRIBUTES = re.compile(r"""\{(?:[:!*]|\s*+(?:[#.][\w-]|[\w-]++=["'\w])|-\})""")
_CLASS = re.compile(r"\.([\w-]+)")
_SPACE = re.compile(r"""\{(["'])\s+\1\}""")
_PLACEHOLDER = re.compile(r"\{[^\s{}]++\}")
#: By first character: syntax that one pattern describes.
_SIMPLE = {
    "[": [(r"\[\^[^\s\[\]]++\](?!:)|(?<=\S)\[\^[^\s\[\]]++\]", HIDDEN), (r"\[\[[^\[\]\n]++\]\](?![(\[])", NOUN)],
    ":": [
        (r"(?<![\w:]):(?:material|octicons|fontawesome|simple)-[\w-]++:", NOUN),
        (r"(?<![\w:]):(?:[a-z][a-z\d_-]++|\+1):(?![\w:])", HIDDEN),
    ],
    "+": [(r"(?<![\w+])\+\+\w[\w-]*+(?:\+[\w-]++)*+\+\+", NOUN)],
    "$": [(r"\$`[^`\n]++`\$|\$(?=[^\s$])[^$`\n]*+(?:\n[^$`\n]++)?(?<=\S)\$(?!\d)|\$ (?=[^$\n]*\\)[^$`\n]++\$", NOUN)],
    "\\": [
        (r"\\(?:index|label)\{(?:[^{}]|\{[^{}]*+\})*+\}|\\\{#[\w-]++\\?\}|\\(?:newpage|pagebreak)\b", HIDDEN),
        (r"\\[a-zA-Z]++(?:\{[^{}\n]*+\})++", NOUN),
    ],
}
_PATTERNS = {first: [(re.compile(pattern), element) for pattern, element in rows] for first, rows in _SIMPLE.items()}
_MATHS = re.compile(r"\$\$|\\\\?[(\[]|\\begin\{((?:align|alignat|eqnarray|equation|gather|multline|[bp]?matrix)\*?)\}")
_MATHS_CLOSERS = {"$": "$$", "(": "\\)", "[": "\\]"}
#: `\(` and `\[` are also escaped brackets, and then hold words.
_FORMULA = re.compile(r"(?<!\\)[_^=]|\\[A-Za-z]|^\s*\w\s*$")


class InlineScanner(Scanner):
    def __init__(self, source: str, *, is_mdx: bool) -> None:
        super().__init__(source, has_components=True)
        self.is_mdx = is_mdx
        self.marks: list[Mark] = []

    def inline(self, start: int) -> int:
        """Note the mark at `start`, if there is one. Returns the offset to go on from."""
        first = self.source[start]
        if first == "`":
            return self._past_code(start)
        if first == "^" and (footnote := _INLINE_FOOTNOTE.match(self.source, start)):
            self.marks.append(Mark(start, start + 2, "open", _FOOTNOTE))
            self.marks.append(Mark(footnote.end() - 1, footnote.end(), "close", _FOOTNOTE))
        mark = self._html(start) if first == "<" else self._braces(start) if first == "{" else self._other(start)
        if mark:
            self.marks.append(mark)
            return mark.end
        return start + (2 if first == "\\" and not self.source.startswith("\n", start + 1) else 1)

    def _is_before(self, pattern: str, start: int, end: int) -> bool:
        limit = self.find(pattern, start)
        return not limit or end <= limit.start()

    def _past_code(self, start: int) -> int:
        ticks = _TICKS.match(self.source, start)
        assert ticks
        closer = self.find(f"(?<!`){ticks[0]}(?!`)", ticks.end()) if len(ticks[0]) <= _LONGEST_TICKS else None
        return closer.end() if closer and self._is_before(_NEXT_BLOCK, start, closer.end()) else ticks.end()

    def _html(self, start: int) -> Mark | None:
        mark = self.angle(start)
        if not mark or mark.action not in ("open", "empty") or mark.element is HIDDEN:
            return mark
        name, display = mark.element[:2]
        if mark.action == "empty":
            is_component = display == "inline" and not name.islower()
            return mark._replace(element=Element(name, "noun"), text="") if is_component else mark
        # A tag that nothing closes is a placeholder such as <name>, unless HTML lets it go unclosed.
        is_element = name.lower() in self._closed_names or (display == "block" and name in HTML)
        return mark if is_element else Mark(start, mark.end, "empty", NOUN)

    @cached_property
    def _closed_names(self) -> set[str]:
        return {name.lower() for name in _CLOSING_TAG.findall(self.source)}

    def _braces(self, start: int) -> Mark | None:
        end = self.brace_ends.get(start)
        if mark := self.template(start):
            return mark
        if not end or not (self.is_mdx or self._is_before(_BLANK_LINE, start, end)):
            return None
        if _ATTRIBUTES.match(self.source, start):
            is_for_block = self.source[start - 1 : start] in "\n"
            kind = admonition_kind(_CLASS.findall(self.source, start, end)) if is_for_block else None
            return Mark(start, end, "label", HIDDEN._replace(kind=kind)) if kind else Mark(start, end)
        if _SPACE.match(self.source, start):
            return Mark(start, end, "space")
        return Mark(start, end, "empty", NOUN) if self.is_mdx or _PLACEHOLDER.match(self.source, start) else None

    def _other(self, start: int) -> Mark | None:
        if opener := _MATHS.match(self.source, start):
            return self._maths(opener)
        for pattern, element in _PATTERNS.get(self.source[start], ()):
            if match := pattern.match(self.source, start):
                return Mark(start, match.end(), "empty", element)
        return None

    def _maths(self, opener: re.Match[str]) -> Mark | None:
        start, sign = opener.start(), opener[0][-1]
        closer = self.find(re.escape(_MATHS_CLOSERS.get(sign) or f"\\end{{{opener[1]}}}"), opener.end())
        if not closer:
            return None
        is_display = sign == "}" or (sign != "(" and self.source.startswith("\n", opener.end()))
        if not is_display and not self._is_before(_BLANK_LINE, start, closer.end()):
            return None
        may_be_escape = opener[0] in ("\\(", "\\[") and not is_display
        if may_be_escape and not _FORMULA.search(self.source[opener.end() : min(closer.start(), start + 200)]):
            return None
        return Mark(start, closer.end(), "empty", LISTING if is_display else NOUN)
