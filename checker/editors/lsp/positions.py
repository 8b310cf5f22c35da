"""Between our places, which count code points from 1, and a client's, which count its own units from 0."""

from bisect import bisect_right
from itertools import accumulate

from lsprotocol.types import Position, Range, TextEdit

from checker.result import Edit, Passage

Place = tuple[int, int]
#: For each of the protocol's encodings, Python's name for it and the bytes in a unit.
_ENCODINGS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Positions:
    def __init__(self, text: str, source: str, encoding: str) -> None:
        """`source` is `text` as the readers see it: with plain line ends, and no byte-order mark."""
        self._lines = source.split("\n")
        self._encoding, self._unit = _ENCODINGS[encoding]
        self._mark = self._units("\ufeff") if text.startswith("\ufeff") else 0
        self._line_end = "\r\n" if "\r\n" in text else "\n"

    def position(self, line: int, column: int) -> Position:
        return Position(line - 1, self._units(self._lines[line - 1][: column - 1]) + self._mark * (line == 1))

    def range(self, passage: Passage) -> Range:
        return Range(self.position(passage.line, passage.column), self.position(passage.end_line, passage.end_column))

    def edit(self, edit: Edit) -> TextEdit:
        return TextEdit(self.range(edit), edit.text.replace("\n", self._line_end))

    def place(self, position: Position) -> Place:
        line = self._lines[position.line] if position.line < len(self._lines) else ""
        ends = list(accumulate(map(self._units, line)))
        return position.line + 1, bisect_right(ends, position.character - self._mark * (not position.line)) + 1

    def _units(self, text: str) -> int:
        return len(text.encode(self._encoding, "surrogatepass")) // self._unit


def touches(passage: Passage, start: Place, end: Place) -> bool:
    return (passage.line, passage.column) <= end and start <= (passage.end_line, passage.end_column)
