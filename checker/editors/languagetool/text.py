"""The text of a request, and the way back to its offsets, which count UTF-16 units and include markup."""

import json
import re
from array import array
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from typing import Any, NamedTuple

from checker.editors.web.checks import require_short
from checker.errors import CxcheckError
from checker.result import Passage

_LINE_END = re.compile(r"\r\n?|\n")
#: Units of text on each side of a match.
_CONTEXT = 40


class Part(NamedTuple):
    source: str
    #: What a reader sees in place of markup. None for text.
    reading: str | None = None


class AnnotatedText:
    def __init__(self, parts: Iterable[Part]) -> None:
        parts = list(parts)
        #: What is checked.
        self.plain = "".join(source if reading is None else reading for source, reading in parts)
        require_short(self.plain)
        self._units = _utf16("".join(part.source for part in parts))
        # For each character of `plain`, where its source starts and ends.
        self._starts, self._ends = array("l"), array("l")
        done = 0
        for source, reading in parts:
            if reading is None:
                edges = list(accumulate((1 + (character > "\uffff") for character in source), initial=done))
                self._starts.extend(edges[:-1])
                self._ends.extend(edges[1:])
            else:
                self._starts.extend([done] * len(reading))
                self._ends.extend([done + _length(source)] * len(reading))
            done += _length(source)
        self._lines = [int(self.plain.startswith("\ufeff")), *(end.end() for end in _LINE_END.finditer(self.plain))]

    def span(self, passage: Passage) -> tuple[int, int]:
        start, end = self._plain_span(passage)
        return self._starts[start], self._ends[end - 1]

    def has_markup(self, passage: Passage) -> bool:
        return self._slice(*self.span(passage)) != self.plain[slice(*self._plain_span(passage))]

    def context(self, start: int, end: int) -> dict[str, Any]:
        before = "..." * (start > _CONTEXT) + self._slice(max(0, start - _CONTEXT), start)
        after = self._slice(end, end + _CONTEXT) + "..." * (end + _CONTEXT < len(self._units) // 2)
        text = re.sub(r"[\r\n]", " ", before + self._slice(start, end) + after)
        return {"text": text, "offset": _length(before), "length": end - start}

    def _plain_span(self, p: Passage) -> tuple[int, int]:
        return self._lines[p.line - 1] + p.column - 1, self._lines[p.end_line - 1] + p.end_column - 1

    def _slice(self, start: int, end: int) -> str:
        """Half of a character becomes U+FFFD, which is as long."""
        return self._units[2 * start : 2 * end].decode("utf-16-le", "replace")


def parts_of(parameters: Mapping[str, str]) -> Iterator[Part]:
    if ("text" in parameters) == ("data" in parameters):
        raise CxcheckError("set either the 'text' or the 'data' parameter")
    try:
        data = json.loads(parameters["data"]) if "data" in parameters else {"text": parameters["text"]}
    except (ValueError, RecursionError) as error:
        raise CxcheckError("the 'data' parameter is not valid JSON") from error
    match data:
        case {"text": str(text)} if "annotation" not in data:
            yield Part(text)
        case {"annotation": list(items)} if "text" not in data:
            yield from map(_part, items)
        case _:
            raise CxcheckError("'data' must hold either 'text', a string, or 'annotation', a list")


def _part(item: Any) -> Part:
    match item:
        case {"text": str(text)} if item.get("markup") is None:
            return Part(text)
        case {"markup": str(markup)} if item.get("text") is None and isinstance(item.get("interpretAs") or "", str):
            return Part(markup, item.get("interpretAs") or "")
    raise CxcheckError(
        "each annotation must hold either 'text', or 'markup' with an optional 'interpretAs', as strings"
    )


def _utf16(text: str) -> bytes:
    return text.encode("utf-16-le", "surrogatepass")


def _length(text: str) -> int:
    return len(_utf16(text)) // 2
