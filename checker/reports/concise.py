"""One line for each finding, as compilers write them."""

from typing import TextIO

from checker.reports.listing import listed
from checker.reports.printable import printable
from checker.result import Result


def write(result: Result, stream: TextIO) -> None:
    for file in result.files:
        for f in listed(file, result):
            stream.write(printable(f"{file.path}:{f.line}:{f.column}: {f.severity} [{f.rule}] {f.message}") + "\n")
