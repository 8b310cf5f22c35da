"""CoNLL-U. Its trees and sentence breaks are taken as given.

A word's place in the source is its FORM column.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from checker.errors import CxcheckError
from checker.readers.blocks import BlockBuilder, GivenWord
from checker.ud import TAGS

_ID = re.compile(r"([0-9]{1,6})(?:([-.])([0-9]{1,6}))?")
_FEATURES = re.compile(r"_|[^=|]+=[^=|]+(?:\|[^=|]+=[^=|]+)*")


class _Row(NamedTuple):
    line: int
    #: The offset of the FORM column.
    start: int
    first: int
    #: Above `first` for a multiword token.
    last: int
    columns: list[str]

    @property
    def form(self) -> str:
        return self.columns[1]

    @property
    def head(self) -> int:
        return int(self.columns[6])


def read(builder: BlockBuilder) -> None:
    for rows in _sentences(builder.source):
        words = [row for row in rows if row.first == row.last]
        _check_tree(words)
        tokens = list(_surface_tokens(rows, words))
        place = {
            number: index for index, (token, _, _) in enumerate(tokens) for number in range(token.first, token.last + 1)
        }
        given = []
        for index, (token, word, space_after) in enumerate(tokens):
            start = builder.length
            builder.copy(token.start, token.start + len(token.form))
            if builder.length == start:
                builder.replace("_", token.start, token.start + len(token.form))
            _, _, lemma, tag, _, features, _, relation, _, _ = word.columns
            given.append(GivenWord(start, builder.length, lemma, tag, features, place.get(word.head, index), relation))
            if space_after:
                builder.replace(" ", token.start + len(token.form), token.start + len(token.form) + 1)
        if block := builder.finish("paragraph", keep_wordless=True):
            block.given = given


def _sentences(source: str) -> Iterator[list[_Row]]:
    rows: list[_Row] = []
    start = 0
    for number, line in enumerate([*source.split("\n"), ""], 1):
        if not line.strip():
            if rows:
                yield rows
            rows = []
        elif not line.startswith("#"):
            columns = line.rstrip().split("\t")
            identifier = _ID.fullmatch(columns[0])
            if len(columns) != 10 or not identifier:
                raise CxcheckError(
                    f"line {number}: a CoNLL-U line has a word number and nine more columns, separated by tabs"
                )
            if identifier[2] != ".":  # empty nodes are not in the basic tree
                first = int(identifier[1])
                rows.append(_Row(number, start + len(columns[0]) + 1, first, int(identifier[3] or first), columns))
        start += len(line) + 1


def _check_tree(words: list[_Row]) -> None:
    for number, word in enumerate(words, 1):
        _, _, _, tag, _, features, head, _, _, _ = word.columns
        if word.first != number:
            raise CxcheckError(f"line {word.line}: expected word {number}; is a blank line missing before it?")
        if not (head.isascii() and head.isdigit() and len(head) < 7 and word.head <= len(words)):
            raise CxcheckError(f"line {word.line}: the head '{head}' is not a word of this sentence, nor 0")
        if tag not in TAGS:
            raise CxcheckError(f"line {word.line}: '{tag}' is not a Universal Dependencies tag")
        if not _FEATURES.fullmatch(features):
            raise CxcheckError(f"line {word.line}: features are written Name=Value|Name=Value, not '{features}'")
    rooted = {0}
    for word in words:
        path: set[int] = set()
        number = word.first
        while number not in rooted:
            if number in path:
                raise CxcheckError(f"line {word.line}: the heads of this word form a cycle")
            path.add(number)
            number = words[number - 1].head
        rooted |= path


def _surface_tokens(rows: list[_Row], words: list[_Row]) -> Iterator[tuple[_Row, _Row, bool]]:
    """Each token, the row that annotates it, and whether a space follows.

    "do" + "n't" stay two tokens, but "de" + "le" become the one "du" that was written.
    """
    covered = 0
    for row in rows:
        if row.last <= covered:
            continue
        if not covered + 1 == row.first <= row.last <= len(words):
            raise CxcheckError(f"line {row.line}: the range {row.columns[0]} does not match the words of its sentence")
        covered = row.last
        parts = words[row.first - 1 : row.last]
        space_after = "SpaceAfter=No" not in row.columns[9]
        if "".join(part.form for part in parts) == row.form:
            yield from ((part, part, space_after and part is parts[-1]) for part in parts)
        else:
            yield row, min(parts, key=lambda part: _depth(part, words)), space_after


def _depth(word: _Row, words: list[_Row]) -> int:
    """The highest part of a contraction speaks for it, so that no cycle can arise."""
    depth = 0
    while word.head:
        word, depth = words[word.head - 1], depth + 1
    return depth
