"""Checkstyle XML, which Flycheck, Jenkins and reviewdog read."""

from typing import TextIO

from lxml import etree

from checker.reports.elements import add, write_document
from checker.reports.listing import listed
from checker.result import Result


def write(result: Result, stream: TextIO) -> None:
    root = etree.Element("checkstyle", version="8.0")
    for file in result.files:
        element = add(root, "file", name=file.path)
        for f in listed(file, result):
            severity = "info" if f.severity == "suggestion" else f.severity
            add(
                element,
                "error",
                line=f.line,
                column=f.column,
                severity=severity,
                message=f.message,
                source=f"cxcheck.{f.rule}",
            )
    write_document(root, stream)
