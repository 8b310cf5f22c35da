"""Writes tables as text, CSV or JSON, a row at a time."""

import csv
import json
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, TextIO

from checker.corpus.labels import is_number
from checker.corpus.tables import Row, Table
from checker.reports.printable import printable

FORMAT_VERSION = 1
#: The text format aligns this many rows at a time, and goes on below with the columns beyond this width.
_PAGE, _WIDTH = 1000, 140
_FORMULA_STARTS = ("=", "+", "-", "@")


def _rounded(value: Any) -> Any:
    return float(f"{value:.6g}") + 0.0 if isinstance(value, float) else value


def write_json(tables: Sequence[Table], stream: TextIO) -> None:
    stream.write(f'{{"version": {FORMAT_VERSION}')
    for table in tables:
        stream.write(f',\n"{table.name}": [')
        for number, row in enumerate(table.rows):
            rounded = {name: _rounded(value) for name, value in row.items()}
            stream.write("," * bool(number) + "\n" + json.dumps(rounded, ensure_ascii=False, allow_nan=False))
        stream.write("\n]")
    stream.write("}\n")


def write_csv(table: Table, stream: TextIO) -> None:
    writer = csv.writer(stream, lineterminator="\n")
    for number, row in enumerate(table.rows):
        if not number:
            writer.writerow(map(_csv_cell, row))
        writer.writerow(map(_csv_cell, row.values()))


def _csv_cell(value: Any) -> Any:
    if not isinstance(value, str):
        return _rounded(value)
    text = printable(value)
    # A spreadsheet would run it as a formula.
    return "'" * (text.lstrip().startswith(_FORMULA_STARTS) and not is_number(text)) + text


def write_text(tables: Sequence[Table], stream: TextIO) -> None:
    for number, table in enumerate(tables):
        stream.write("\n" * bool(number) + printable(table.title) + "\n")
        rows = iter(table.rows)
        shown = islice(rows, table.shown if len(tables) > 1 else None)
        pages = 0
        while page := list(islice(shown, _PAGE)):
            pages += 1
            stream.writelines(line + "\n" for line in _page(table, page))
        if rest := sum(1 for _ in rows):
            stream.write(f"  … and {rest} more: see --table {table.name}\n")
        elif not pages:
            stream.write("  (none)\n")


def _page(table: Table, rows: list[Row]) -> Iterator[str]:
    names = [name for name in table.brief or rows[0] if any(row[name] not in ("", None) for row in rows)]
    columns = []
    for name in names:
        cells = [printable(name), *(_text_cell(row[name], table.formats.get(name)) for row in rows)]
        is_text = any(isinstance(row[name], str) for row in rows)
        width = 0 if is_text and name == names[-1] else max(map(len, cells))
        columns.append([cell.ljust(width) if is_text else cell.rjust(width) for cell in cells])
    panels = [columns[:1]]
    for column in columns[1:]:
        if len(panels[-1]) > 1 and sum(len(each[0]) + 2 for each in (*panels[-1], column)) > _WIDTH:
            panels.append(columns[:1])
        panels[-1].append(column)
    for panel in panels:
        yield ""
        yield from ("  " + "  ".join(cells).rstrip() for cells in zip(*panel, strict=True))


def _text_cell(value: Any, style: str | None) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return format(value, style or "z.2f")
    return "" if value is None else printable(str(value))
