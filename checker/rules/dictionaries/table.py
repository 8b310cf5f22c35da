"""A dictionary as a spreadsheet saves it."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from checker.errors import CxcheckError, unknown
from checker.rules.dictionaries import Record
from checker.rules.entries import Entry, alternatives, known_names, name_key, split_class, tags_named
from checker.rules.yaml_tree import Node

_SEPARATORS = ",;\t|"
#: The header may come after this many rows of titles.
_TITLE_ROWS = 20
_LONGEST_HEADER = 40
#: The columns that hold entries, and the status that each gives them.
_ENTRY_COLUMNS = {"term": "term", "word": "approved", "approved": "approved", "banned": "banned"}
#: Not at the commas of `close (v, adj)`.
_BETWEEN_WORDS = re.compile(r"[,;|\n](?![^()]{0,80}+\))")


def read(text: str, path: str) -> Iterator[Record]:
    try:
        yield from _records(text, path)
    except csv.Error as error:
        raise CxcheckError(f"{path}: not a table that can be read: {error}") from error


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that hold something, with their lines."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    for row in reader:
        if any(cells := [cell.strip() for cell in row]) and not cells[0].startswith("#"):
            yield reader.line_num, cells


def _headers(text: str) -> Iterator[tuple[int, int, str, list[str]]]:
    """Each row that could be the header: its known names, its line negated, its separator and its columns."""
    names = known_names("columns") | known_names("languages")
    for separator in _SEPARATORS:
        for place, (line, cells) in enumerate(islice(_rows(text, separator), _TITLE_ROWS)):
            columns = [names.get(name_key(cell)) or (_hinted(cell) if len(cells) > 1 else "") for cell in cells]
            holds_entries = any(name in _ENTRY_COLUMNS or name in known_names("languages").values() for name in columns)
            # Further down a plain list, "word" is one of its terms.
            if holds_entries and (not place or len(cells) > 1):
                yield sum(map(bool, columns)), -line, separator, columns


def _hinted(header: str) -> str:
    """The column that a header such as "Terms to avoid" names."""
    key = f" {name_key(header)}"
    found = {
        meaning for hint, meaning in known_names("hints").items() if f" {hint}" in key and len(key) < _LONGEST_HEADER
    }
    return next((meaning for meaning in ("banned", "replacement", "approved") if meaning in found), "")


def _records(text: str, path: str) -> Iterator[Record]:
    if not (header := max(_headers(text), key=lambda found: found[:2], default=None)):
        yield from _one_column(text, path)
        return
    _, line_above, separator, columns = header
    # "Anglicism", "French": what stands in a language's column is then the word to use.
    if "banned" in columns and len(columns) == 2 and columns[1] in known_names("languages").values():
        columns[1] = "replacement"
    if len(columns) == 2 and not columns[0] and columns[1] in known_names("languages").values():
        raise CxcheckError(f"{path}:{-line_above}: what does the first column hold? Name it, such as: banned, term")
    has_words = "word" in columns or "term" in columns
    languages = {*columns} & {*known_names("languages").values()}
    if "banned" in columns and "replacement" not in columns and "approved" in columns:  # "do not use", "use"
        columns[columns.index("approved")] = "replacement"
    elif has_words and "approved" in columns and "status" not in columns:  # a column of yes and no
        columns[columns.index("approved")] = "status"
    for line, cells in _rows(text, separator):
        if line > -line_above:
            row = {name: cell for name, cell in zip(columns, cells, strict=False) if cell}
            yield from _row_records(row, Node("", path, line), languages)


def _one_column(text: str, path: str) -> Iterator[Record]:
    separator = max(_SEPARATORS, key=text.count)
    for line, cells in _rows(text, separator):
        term, *others = filter(None, cells)
        if others:
            raise CxcheckError(
                f"{path}:{line}: this table has several columns and no header that cxcheck knows; "
                "name them, such as: term; or banned, replacement; or word, pos, status"
            )
        word, tags = split_class(term)
        yield Record("term", Entry(word, path, line, tags))


def _row_records(row: dict[str, str], place: Node, languages: set[str]) -> Iterator[Record]:
    tags = tags_named(row["pos"]) if "pos" in row else None
    if "pos" in row and not tags:
        raise place.error(unknown("part of speech", row["pos"], known_names("classes")))
    stated = known_names("statuses").get(name_key(row["status"])) if "status" in row else None
    if "status" in row and not stated:
        raise place.error(unknown("status", row["status"], known_names("statuses")))
    language = None
    if "language" in row:
        code = name_key(row["language"]).partition(" ")[0]
        language = known_names("languages").get(code, code)
    replacements = alternatives(_BETWEEN_WORDS.split(row["replacement"])) if "replacement" in row else ()
    has_banned_column = "banned" in row
    for column, cell in row.items():
        if column not in _ENTRY_COLUMNS and column not in languages:
            continue
        status = _ENTRY_COLUMNS.get(column, "term")
        if column != "banned" and stated and (stated, status) != ("approved", "term"):  # an approved term is a term
            status = stated
        elif replacements and not stated and not has_banned_column:
            status = "banned"
        # "term", "do not use": the row's own term is what to write.
        offered = replacements or (alternatives([row.get("term") or row.get("word", "")]) if column == "banned" else ())
        for text in alternatives(_BETWEEN_WORDS.split(cell)) if column == "banned" else [cell]:
            word, own_tags = split_class(text)
            entry = Entry(word, place.path, place.line, own_tags or tags, offered, row.get("note", ""))
            yield Record(status, entry, column if column in languages else language)
