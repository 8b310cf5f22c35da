"""One module for each output format, all written from the same `Result`."""

from importlib import import_module
from typing import TextIO

from checker.result import Result

FORMATS = ("text", "concise", "json", "xml", "checkstyle")


def write_report(result: Result, name: str, stream: TextIO, language: str | None = None) -> None:
    """`language` is that of the report's own words. By default, each file's."""
    import_module(f"{__name__}.{name}").write(result, stream, language)
