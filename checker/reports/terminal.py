"""Styled, wrapped lines for the reports that people read."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import TextIO

from checker.reports.printable import printable

#: Runs of text, each with its style.
Line = list[tuple[str, str]]

COLOURS = {"suggestion": "cyan", "warning": "yellow", "error": "red"}
_WIDTH = 100
#: With these, Rich takes any stream for a terminal.
_FORCING = ("FORCE_COLOR", "TTY_COMPATIBLE")


class Terminal:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._render: Callable[[Line], str] = _plain
        self.width = _WIDTH
        if stream.isatty() or any(map(os.environ.get, _FORCING)):
            from rich.console import Console  # a pipe does not wait for it

            console = Console(file=stream)
            if console.color_system is not None and not console.no_color and not console.legacy_windows:
                self._render = _styled
            if console.is_terminal:
                self.width = max(40, min(console.width, _WIDTH))

    def write(self, lines: Iterable[Line]) -> None:
        # The lines are already laid out. Rich's own layout would take longer than the check.
        self._stream.writelines(self._render(line) + "\n" for line in lines)


def _plain(line: Line) -> str:
    return printable("".join([text for text, _ in line]))


def _styled(line: Line) -> str:
    return "".join([_painter(style)(printable(text)) for text, style in line])


@cache
def _painter(style: str) -> Callable[[str], str]:
    from rich.style import Style

    return Style.parse(style or "none").render


def rows(text: str, width: int) -> Iterator[tuple[int, int]]:
    """The range of each row of wrapped text."""
    return (row.span() for row in _row(width).finditer(text))


@cache
def _row(width: int) -> re.Pattern[str]:
    return re.compile(rf"(?=[^ ])(?:.{{1,{width}}}(?= |$)|.{{{width}}})", re.DOTALL)
