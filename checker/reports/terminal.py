"""Styled, wrapped lines for the reports that people read."""

import re
from collections.abc import Iterable, Iterator
from typing import TextIO

from rich.console import Console
from rich.style import Style

from checker.reports.printable import printable

#: Runs of text, each with its style.
Line = list[tuple[str, str]]

COLOURS = {"suggestion": "cyan", "warning": "yellow", "error": "red"}
_WIDTH = 100


class Terminal:
    def __init__(self, stream: TextIO) -> None:
        console = Console(file=stream)
        self._stream = stream
        self._is_styled = console.color_system is not None and not console.no_color and not console.legacy_windows
        self.width = max(40, min(console.width, _WIDTH)) if console.is_terminal else _WIDTH

    def write(self, lines: Iterable[Line]) -> None:
        # The lines are already laid out. Rich's own layout would take longer than the check.
        for line in lines:
            runs = (
                Style.parse(style if self._is_styled and style else "none").render(printable(text))
                for text, style in line
            )
            self._stream.write("".join(runs) + "\n")


def rows(text: str, width: int) -> Iterator[tuple[int, int]]:
    """The range of each row of wrapped text."""
    return (row.span() for row in re.finditer(rf"(?=[^ ])(?:.{{1,{width}}}(?= |$)|.{{{width}}})", text, re.DOTALL))
