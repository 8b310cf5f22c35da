"""HTML and XHTML, as written by hand, by a generator or as a template."""

import re

from checker.readers.blocks import BlockBuilder
from checker.readers.html.flow import Flow
from checker.readers.html.marks import LISTING, NOUN, Mark, Scanner
from checker.readers.passages import refusal

_OPENER = re.compile(r"[<{]|\\[(\[]|\$\$")
#: What browsers take for a tag, however broken its attributes.
_LOOSE_TAG = re.compile(r"</?[A-Za-z!][^<>]*+>")
_ENDS_MATHS = r"</|<(?:p|li|td|div)[ >]"
_MATHS = {"\\(": (r"\\\)", NOUN), "\\[": (r"\\\]", LISTING), "$$": (r"\$\$", LISTING)}


def read(builder: BlockBuilder) -> None:
    scanner, flow = Scanner(builder.source), Flow(builder)
    done = 0
    for opener in _OPENER.finditer(builder.source):
        if opener.start() >= done and (mark := _mark(scanner, opener)):
            flow.text(done, mark.start)
            flow.mark(mark)
            done = mark.end
    flow.text(done, len(builder.source))
    flow.end_document()


def _mark(scanner: Scanner, opener: re.Match[str]) -> Mark | None:
    source, start = scanner.source, opener.start()
    if opener[0] == "{":
        return scanner.template(start)
    if opener[0] in _MATHS:
        pattern, element = _MATHS[opener[0]]
        closer, tag = scanner.find(pattern, opener.end()), scanner.find(_ENDS_MATHS, start)
        is_closed_first = closer and (not tag or closer.end() <= tag.start())
        return Mark(start, closer.end(), "empty", element) if closer and is_closed_first else None
    if mark := scanner.angle(start):
        return mark
    if source.startswith("<!--", start):
        raise refusal(source, start, "this comment is never closed")
    return Mark(*loose.span()) if (loose := _LOOSE_TAG.match(source, start)) else None
