"""Every sentence and finding, as JSON."""

import json
from dataclasses import fields
from functools import cache
from typing import Any, TextIO

from checker.result import Result

FORMAT_VERSION = 1


def write(result: Result, stream: TextIO) -> None:
    report = {"version": FORMAT_VERSION, "files": result.files}
    stream.write(json.dumps(report, ensure_ascii=False, default=_as_object) + "\n")


@cache
def _field_names(kind: type) -> list[str]:
    return [field.name for field in fields(kind) if field.name not in ("message_language", "tree")]


def _as_object(item: Any) -> dict[str, Any]:
    return {name: getattr(item, name) for name in _field_names(item.__class__)}
