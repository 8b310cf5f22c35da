"""The linked messages that Oxygen XML Editor reads from an external validator."""

from pathlib import Path
from typing import TextIO

from checker.reports.listing import listed
from checker.reports.printable import printable
from checker.result import Result


def write(result: Result, stream: TextIO) -> None:
    for file in result.files:
        for f in listed(file, result):
            fields = {
                "Type": "E" if f.severity == "error" else "W",  # it has no level below a warning
                "SystemID": Path(file.path).absolute().as_uri(),
                "Line": f.line,
                "Column": f.column,
                "EndLine": f.end_line,
                "EndColumn": f.end_column,
                "Description": f"[{f.rule}] {f.message}",
            }
            stream.writelines(printable(f"{name}: {value}") + "\n" for name, value in fields.items())
