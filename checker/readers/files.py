"""Finds files and turns their bytes into text."""

import os
import re
import shutil
import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from checker.errors import CxcheckError

STANDARD_INPUT = "-"
MAX_BYTES = 50_000_000
#: What our languages are saved in. Among all code pages, short French texts pass for Baltic or Czech.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp1251", "koi8-r"]


def read_bytes(path: str) -> bytes:
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        else:
            with open(path, "rb") as file:
                data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CxcheckError(f"{path}: {error.strerror}") from error
    if len(data) > MAX_BYTES:
        raise CxcheckError(f"{path}: larger than the limit of {MAX_BYTES // 1_000_000} MB")
    return data


def read_text(path: str) -> str:
    return plain_lines(decode(read_bytes(path), path)[0])


def decode(data: bytes, path: str) -> tuple[str, str]:
    """The text and its encoding."""
    import chardet  # with its models, this takes a fifth of a page's time

    encoding = chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS)["encoding"]
    if not str(encoding).startswith(("utf-16", "utf-32")):
        _refuse_damaged_utf8(data, path)
    with suppress(UnicodeDecodeError):
        if encoding:
            return data.decode(encoding), encoding
    raise CxcheckError(f"{path}: not text in an encoding that cxcheck reads; save it as UTF-8")


def _refuse_damaged_utf8(data: bytes, path: str) -> None:
    """One bad byte makes UTF-8 pass for a code page, in which all its accents are wrong."""
    try:
        data.decode()
    except UnicodeDecodeError as error:
        text = data.decode(errors="replace")
        if 2 * text.count("\ufffd") <= len(text) - len(text.encode("ascii", "ignore")):
            line = len(data[: error.start + 1].splitlines())
            raise CxcheckError(f"{path}: line {line}: a damaged character in UTF-8 text; type it again") from error


@contextmanager
def atomic_file(path: str | Path) -> Iterator[BinaryIO]:
    """An interruption leaves the old file whole. A link stays a link, and a file keeps its permissions."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".cxcheck-{os.getpid()}.tmp")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_atomically(path: str, data: bytes) -> None:
    try:
        with atomic_file(path) as file:
            file.write(data)
    except OSError as error:
        raise CxcheckError(f"{path}: {error.strerror}") from error


def plain_lines(text: str) -> str:
    """Text without a byte-order mark, and with one kind of line end. No line or column moves."""
    return re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))


def shown_path(path: str) -> str:
    """From the current folder, if it lies under that."""
    return str(Path(path).relative_to(Path.cwd())) if Path(path).is_relative_to(Path.cwd()) else path


def files_under(
    folder: str, suffixes: Collection[str], is_skipped: Callable[[str, bool], bool] = lambda *_: False
) -> Iterator[str | CxcheckError]:
    """Files in a fixed order, and an error for each folder that cannot be listed.

    `is_skipped` takes a path and whether it is a folder. Hidden names are always skipped.
    """
    failures: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=failures.append):
        folders[:] = sorted(
            name for name in folders if name[0] != "." and not is_skipped(str(Path(parent, name)), True)
        )
        for path in (Path(parent, name) for name in sorted(names) if name[0] != "."):
            if path.suffix.lower() in suffixes and not path.is_fifo() and not is_skipped(str(path), False):
                yield str(path)
    yield from (CxcheckError(f"{failure.filename}: {failure.strerror}") for failure in failures)
