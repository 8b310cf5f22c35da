"""Finds the markup that HTML and Markdown share: tags, comments and template syntax.

The parsers at hand give no offsets within a line, or do not know JSX and templates.
"""

import re
from functools import cached_property
from typing import Literal, NamedTuple

from checker.readers.html.elements import HTML, VOID, Element, component, html_element
from checker.readers.passages import Lookahead

#: An `empty` mark opens and closes its element. A `label` gives its kind to the block that it touches.
Action = Literal["open", "close", "empty", "comment", "space", "label"]
NOUN, HIDDEN, LISTING = Element("", "noun"), Element("", "hidden"), Element("", "listing")

_TAG = re.compile(r"<(/?)([A-Za-z][\w.:-]*+(?=[\s/>])|(?=>))")
_ATTRIBUTE = re.compile(
    r"""\s*+(?:(?P<end>/?>)|(?=\{)|(?P<key>[A-Za-z_:@#][\w:.@-]*+)"""
    r"""(?:\s*+=\s*+(?P<value>"[^"]*+"|'[^']*+'|[^\s"'<>{]*+))?)"""
)
_DECLARATION = re.compile(r"<(?:\?|![A-Za-z])[^<>]*+>")
_BRACE = re.compile(r"""\\[{}]|(["'])[{}]\1|[{}]""")
_SHORTCODE = re.compile(r"\{(?:\{[<%]|%[-+]?(?:\s*+(?P<end>end))?)\s*+(?P<slash>/)?\s*+(?P<name>[\w./-]*)")
_CONTROL = re.compile(r"\{\{-?\s*+(?:/|#?(?:if|unless|each|with|range|define|else|end)\b)")
_VARIANT = re.compile(r"""(?:^\s*+|\b(?:type|style|color|level)=)["']?(\w++)(?!=)""")
_COMMENTS = {"<!--": "-->", "{/*": "*/}", "{ /*": "*/ }", "{{/*": "*/}}", "{# ": "#}", "{#-": "#}", "{{!": "}}"}
_COMMENT = re.compile("|".join(map(re.escape, _COMMENTS)))
#: Statements that print nothing, and those that part one wording from another.
_SILENT = frozenset("assign block break capture case continue for if ifversion load raw set unless with".split())
_BRANCHES = frozenset("elif else elsif when".split())
#: Elements whose content is not markup.
_RAW = frozenset("pre script style textarea".split())


class Mark(NamedTuple):
    """A range of the source that is markup."""

    start: int
    end: int
    action: Action = "empty"
    element: Element = HIDDEN
    #: The words of a comment, or what reports show for a noun.
    text: str = ""


class Scanner:
    """Reads the mark at an offset. Offsets must be asked for in rising order."""

    def __init__(self, source: str, *, has_components: bool = False) -> None:
        self.source = source
        self._has_components = has_components
        self.find = Lookahead(source).find

    @cached_property
    def brace_ends(self) -> dict[int, int]:
        """From each opening brace to the end of the one that closes it."""
        ends, opened = {}, []
        for brace in _BRACE.finditer(self.source):
            if brace[0] == "{":
                opened.append(brace.start())
            elif brace[0] == "}" and opened:
                ends[opened.pop()] = brace.end()
        return ends

    def angle(self, start: int) -> Mark | None:
        """The mark that starts with `<`."""
        if tag := _TAG.match(self.source, start):
            return self._tag(tag)
        if self.source.startswith("<?php", start):
            return self._up_to(r"\?>", start, NOUN)
        if self.source.startswith("<![CDATA[", start):
            return self._up_to(r"\]\]>", start, HIDDEN)
        if declaration := _DECLARATION.match(self.source, start):
            return Mark(*declaration.span())
        return self._comment(start)

    def template(self, start: int) -> Mark | None:
        """The Hugo, Jinja, Liquid or Handlebars mark that starts with `{`."""
        end = self.brace_ends.get(start)
        if end and (shortcode := _SHORTCODE.match(self.source, start, end)):
            return self._shortcode(shortcode, end)
        if comment := self._comment(start):
            return comment
        if end and self.source.startswith("{{", start):
            return Mark(start, end, "empty", HIDDEN if _CONTROL.match(self.source, start) else NOUN)
        return None

    def _up_to(self, closer: str, start: int, element: Element) -> Mark | None:
        match = self.find(closer, start)
        return Mark(start, match.end(), "empty", element) if match else None

    def _comment(self, start: int) -> Mark | None:
        opener = _COMMENT.match(self.source, start)
        if opener and (closer := self.find(re.escape(_COMMENTS[opener[0]]), opener.end())):
            return Mark(start, closer.end(), "comment", text=self.source[opener.end() : closer.start()].strip("-"))
        return None

    def _tag(self, tag: re.Match[str]) -> Mark | None:
        attributes, end = {}, tag.end()
        while (part := _ATTRIBUTE.match(self.source, end)) and not part["end"]:
            end = part.end()
            if part["key"]:
                attributes[part["key"].lower()] = (part["value"] or "").strip("\"'")
            elif not (end := self.brace_ends.get(end, 0)):
                return None
        if not part:
            return None
        start, end, name = tag.start(), part.end(), tag[2]
        if self._has_components and name[:1].isupper() and not (name.isupper() and name.lower() in HTML):
            element = component(name, [attributes.get(key, "") for key in ("type", "variant", "kind", "severity")])
        else:
            element = html_element(name.lower(), attributes)
        if part["end"] == "/>" or element.name in VOID:
            return Mark(start, end, "empty", element, attributes.get("alt") or "…")
        if not tag[1] and element.name in _RAW and (raw := self._up_to(rf"(?i)</{element.name}\s*>", start, element)):
            return raw
        return Mark(start, end, "close" if tag[1] else "open", element)

    def _shortcode(self, shortcode: re.Match[str], end: int) -> Mark:
        start, name, closes = shortcode.start(), shortcode["name"], shortcode["end"] or shortcode["slash"]
        if name == "comment" and not closes and (closer := self.find(r"\{%-?\s*endcomment\s*-?%\}", end)):
            return Mark(start, closer.end(), "comment", text=self.source[end : closer.start()])
        if name in _SILENT or name in _BRANCHES:
            return Mark(start, end, "space" if name in _BRANCHES else "empty")
        # The brace keeps its name apart from those of HTML elements.
        element = component(name, _VARIANT.findall(self.source[shortcode.end() : end]))._replace(name="{" + name)
        if closes:
            return Mark(start, end, "close", element)
        is_empty = self.source[start:end].rstrip("%>} ").endswith("/") or name not in self._paired_shortcodes
        return (
            Mark(start, end, "empty", Element(element.name, "noun")) if is_empty else Mark(start, end, "open", element)
        )

    @cached_property
    def _paired_shortcodes(self) -> set[str]:
        return {name for end, slash, name in _SHORTCODE.findall(self.source) if end or slash}
