"""Knows a saved report by its opening, so that it is not taken for somebody's text."""

import os
import re
from contextlib import suppress

_OPENING_LENGTH = 1 << 16
_PLACE = r".{1,1000}:\d+:\d+"
_COUNT = r"[\w ]+\s?: \d+"
_OPENING = re.compile(
    "|".join(
        [
            rf"{_PLACE}\n +│ ",  # text
            rf"(?:  .*\n)*+.+ — {_COUNT} \({_COUNT}\), {_COUNT}",  # summary, or text with no finding
            rf"{_PLACE}: \w+ \[[\w.-]+\] ",  # concise
            r'\{"(?:version": \d+, "files": |\$schema": "[^"]*sarif)',
            r"<\?xml[^>]*>\s*<(?:cxcheck|checkstyle|testsuites) ",
            r"::\w+ file=",  # github
            r"Type: [EW]\nSystemID: ",  # oxygen
            r'\s*<!DOCTYPE html>\n(?:<.*\n){1,8}<meta name="generator" content="cxcheck">',
        ]
    )
)


def is_own_report(path: str) -> bool:
    with suppress(OSError):
        if os.path.isfile(path):  # a pipe can be read only once
            with open(path, encoding="utf-8", errors="replace") as file:
                return bool(_OPENING.match(file.read(_OPENING_LENGTH)))
    return False
