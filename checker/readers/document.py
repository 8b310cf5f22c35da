"""A file's blocks, and the way from source offsets to lines and columns."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate

from checker.readers.blocks import Block, Comment

OFFICE_FORMATS = ("docx", "odt")


class Lines:
    def __init__(self, source: str) -> None:
        self._starts = [0, *accumulate(len(line) + 1 for line in source.split("\n"))]

    def place(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, both from 1."""
        line = bisect_right(self._starts, offset)
        return line, offset - self._starts[line - 1] + 1

    def offset(self, line: int, column: int) -> int:
        return self._starts[line - 1] + column - 1


@dataclass(slots=True)
class Document:
    path: str
    format: str
    #: What offsets count in: the text of the file or, for an office file, one line for each paragraph.
    source: str
    blocks: list[Block]
    lines: Lines
    comments: list[Comment]
    #: The language that the file declares for itself.
    language: str | None

    @property
    def is_office(self) -> bool:
        return self.format in OFFICE_FORMATS

    @property
    def is_plain(self) -> bool:
        """Whether `source` has no markup."""
        return self.format == "text" or self.is_office
