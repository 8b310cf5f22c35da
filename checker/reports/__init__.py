"""One module for each output format, all written from the same `Result`."""

from importlib import import_module
from typing import TextIO

from checker.result import Result

FORMATS = ("text", "concise", "summary", "json", "xml", "checkstyle", "sarif", "junit", "github", "oxygen", "html")
#: Those in which a person sees each file's notes.
SHOW_NOTES = ("text", "summary", "html")


def write_report(result: Result, name: str, stream: TextIO) -> None:
    import_module(f"{__name__}.{name}").write(result, stream)
