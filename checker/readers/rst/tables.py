"""Cuts the drawn tables of reStructuredText into cells, each a list of lines."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise

from checker.readers.passages import Line

_GRID_TOP = re.compile(r"\+-[-+]*\+")
_GRID_BORDER = re.compile(r"\+[-=+]*\+")
_SIMPLE_BORDER = re.compile(r"=++(?: ++=++)++")
_UNDERLINE = re.compile(r"[-= ]+")


class _Row:
    """A line by the columns in which it is seen: a combining mark takes none, and a wide character two."""

    def __init__(self, line: Line, margin: int) -> None:
        self._line = line
        self._columns = [line.indent - margin]
        marks = [" " * self._columns[0]]
        for character in line.text:
            column = self._columns[-1]
            marks.append(" " * (8 - (margin + column) % 8) if character == "\t" else character * _width(character))
            self._columns.append(column + len(marks[-1]))
        self.drawn = "".join(marks)

    def cut(self, left: int, right: int) -> Line:
        return self._line.cut(*(bisect_left(self._columns, column) for column in (left, right)))


def _width(character: str) -> int:
    return 0 if unicodedata.combining(character) else 1 + (unicodedata.east_asian_width(character) in "WF")


def table_at(lines: list[Line], first: int) -> tuple[int, Iterator[list[Line]]] | None:
    """If a table starts at lines[first], the index of the line after it, and its cells."""
    top, end = lines[first], first + 1
    if _GRID_TOP.fullmatch(top.text):
        while end < len(lines) and lines[end].text.startswith(("+", "|")):
            end += 1
        return end, _grid_cells(lines[first:end])
    if not _SIMPLE_BORDER.fullmatch(top.text):
        return None
    for index in range(first + 1, len(lines)):
        if lines[index].text and lines[index].indent < top.indent:
            break
        if _SIMPLE_BORDER.fullmatch(lines[index].text):
            end = index + 1
            if end == len(lines) or not lines[end].text:
                break
    return end, _simple_cells(lines[first:end])


def _grid_cells(lines: list[Line]) -> Iterator[list[Line]]:
    rows = [_Row(line, line.indent) for line in lines]
    if any(len(row.drawn) != len(rows[0].drawn) for row in rows):
        # Drawn askew, so columns mean nothing: what lies between two walls is a cell.
        for line in lines:
            yield from ([line.cut(*cell.span())] for cell in re.finditer(r"[^|]+", line.text))
        return
    cells: dict[tuple[int, int], list[Line]] = {}
    #: The lower borders of the cells that have just ended. New cells hang from their corners.
    ceiling = rows[0].drawn
    for row in rows[1:]:
        walls = [column for column, mark in enumerate(ceiling) if mark == "+" and row.drawn[column] in "|+"]
        cells |= {(left, right): [] for left, right in pairwise(walls) if " " not in ceiling[left:right]}
        floor = [" "] * len(ceiling)
        for left, right in list(cells):
            if _GRID_BORDER.fullmatch(row.drawn, left, right + 1):
                floor[left : right + 1] = row.drawn[left : right + 1]
                yield cells.pop((left, right))
            else:
                cells[left, right].append(row.cut(left + 1, right))
        ceiling = "".join(floor)
    yield from cells.values()


def _simple_cells(lines: list[Line]) -> Iterator[list[Line]]:
    columns = [rule.start() for rule in re.finditer(r"=+", lines[0].text)]
    cells: dict[int, list[Line]] = {}
    last_lines: dict[int, int] = {}
    for number, line in enumerate(lines):
        is_rule = _UNDERLINE.fullmatch(line.text)
        row = _Row(line, lines[0].indent)
        if is_rule or row.drawn[: columns[1]].strip():
            yield from cells.values()
            cells = {}
        if is_rule:
            continue
        # Text that runs through the gap between two columns spans both.
        reached = columns[1 : bisect_left(columns, len(row.drawn))]
        edges = [0, *(column for column in reached if row.drawn[column - 1] == " "), len(row.drawn) + 1]
        for left, right in pairwise(edges):
            if (part := row.cut(left, right)).text:
                cell = cells.setdefault(left, [])
                if cell and last_lines[left] < number - 1:
                    cell.append(part.cut(0, 0))
                cell.append(part)
                last_lines[left] = number
