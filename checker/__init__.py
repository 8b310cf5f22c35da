"""A controlled-language checker and simplification flagger. `check` is the way in."""

from typing import TYPE_CHECKING, Any

from checker.errors import CxcheckError
from checker.result import FileResult, Finding, Result, SentenceResult

if TYPE_CHECKING:
    from checker.api import check

__version__ = "0.1.0"
__all__ = ["CxcheckError", "FileResult", "Finding", "Result", "SentenceResult", "check"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `cxcheck --help` does not wait for it.
    if name == "check":
        from checker.api import check

        return check
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
