"""SARIF 2.1.0, for code-scanning services."""

import json
import os
from pathlib import Path
from typing import Any, TextIO
from urllib.parse import quote

from checker.reports.listing import listed
from checker.result import Finding, Result
from checker.version import __version__

_LEVELS = {"suggestion": "note", "warning": "warning", "error": "error"}


def write(result: Result, stream: TextIO) -> None:
    findings = [(file.path, finding) for file in result.files for finding in listed(file, result)]
    reasons = result.rules | {finding.rule: "" for _, finding in findings if finding.rule not in result.rules}
    rules = [{"id": name, "shortDescription": {"text": why or name}} for name, why in reasons.items()]
    run = {
        "tool": {"driver": {"name": "cxcheck", "version": __version__, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": [_result(path, finding, list(reasons)) for path, finding in findings],
    }
    report = {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}
    stream.write(json.dumps(report, ensure_ascii=False) + "\n")


def _result(path: str, finding: Finding, rules: list[str]) -> dict[str, Any]:
    uri = Path(path).as_uri() if Path(path).is_absolute() else quote(os.fsencode(Path(path).as_posix()))
    region = {
        "startLine": finding.line,
        "startColumn": finding.column,
        "endLine": finding.end_line,
        "endColumn": finding.end_column,
    }
    return {
        "ruleId": finding.rule,
        "ruleIndex": rules.index(finding.rule),
        "level": _LEVELS[finding.severity],
        # In a SARIF message, brackets make a link and braces a placeholder.
        "message": {
            "text": finding.message.translate({ord("["): r"\[", ord("]"): r"\]", ord("{"): "{{", ord("}"): "}}"})
        },
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
    }
