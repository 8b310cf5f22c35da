"""GitHub Actions workflow commands, which become annotations on a pull request."""

from typing import TextIO

from checker.reports.listing import listed
from checker.reports.printable import printable
from checker.result import Result

_COMMANDS = {"suggestion": "notice", "warning": "warning", "error": "error"}


def write(result: Result, stream: TextIO) -> None:
    for file in result.files:
        for f in listed(file, result):
            properties = {"file": file.path, "line": f.line, "endLine": f.end_line, "title": f.rule}
            if f.line == f.end_line:  # GitHub takes columns only within one line, and its end is inclusive
                properties |= {"col": f.column, "endColumn": f.end_column - 1}
            joined = ",".join(f"{key}={_escaped(str(value), ':,')}" for key, value in properties.items())
            stream.write(f"::{_COMMANDS[f.severity]} {joined}::{_escaped(f.message, '')}\n")


def _escaped(text: str, also: str) -> str:
    return printable(text.translate({ord(mark): f"%{ord(mark):02X}" for mark in f"%\r\n{also}"}))
