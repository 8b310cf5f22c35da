"""A controlled-language checker and simplification flagger. `check` is the way in."""

import os
from typing import TYPE_CHECKING, Any

from checker.errors import CxcheckError
from checker.result import Edit, FileResult, Finding, Result, Rewrite, SentenceResult
from checker.version import __version__

if TYPE_CHECKING:
    from checker.api import check

__all__ = [
    "CxcheckError",
    "Edit",
    "FileResult",
    "Finding",
    "Result",
    "Rewrite",
    "SentenceResult",
    "__version__",
    "check",
]

# ONNX Runtime's official builds report their use to its makers, unless this is set before they load.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `cxcheck --help` does not wait for it.
    if name == "check":
        from checker.api import check

        return check
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
