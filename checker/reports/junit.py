"""JUnit XML: a suite for each file, and a failed case for each finding."""

from typing import TextIO

from lxml import etree

from checker.reports.elements import add, write_document
from checker.reports.listing import listed
from checker.result import Result


def write(result: Result, stream: TextIO) -> None:
    root = etree.Element("testsuites", name="cxcheck")
    for file in result.files:
        findings = list(listed(file, result))
        suite = add(root, "testsuite", name=file.path, tests=len(findings) or 1, failures=len(findings), errors=0)
        for f in findings:
            case = add(suite, "testcase", name=f"{f.rule} at {f.line}:{f.column}", classname=file.path)
            add(case, "failure", f"{file.path}:{f.line}:{f.column}: {f.text}", message=f.message, type=f.severity)
        if not findings:
            add(suite, "testcase", name="cxcheck", classname=file.path)
    for count in ("tests", "failures", "errors"):
        root.set(count, str(sum(int(suite.attrib[count]) for suite in root)))
    write_document(root, stream)
