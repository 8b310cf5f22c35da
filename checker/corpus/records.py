"""Reads files of one record a line, compressed or not, without holding a large one in memory."""

import gzip
import json
import lzma
import os
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any

from checker.errors import CxcheckError
from checker.readers.files import read_text

_OPENERS: dict[str, Callable[..., IO[str]]] = {".xz": lzma.open, ".gz": gzip.open}
_JSON_LINES = (".jsonl", ".ndjson")
RECORD_SUFFIXES = (*_JSON_LINES, *_OPENERS)
#: Up to this many bytes, a file is read whole, and so can be in any encoding. Larger ones are UTF-8.
_WHOLE = 5_000_000


def plain_name(path: str) -> Path:
    """Without the suffix of its compression."""
    return Path(path).with_suffix("") if Path(path).suffix.lower() in _OPENERS else Path(path)


def is_json_lines(path: str) -> bool:
    return plain_name(path).suffix.lower() in _JSON_LINES


def numbered_lines(path: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank."""
    return ((number, line) for number, line in enumerate(_lines(path), 1) if line.strip())


def _lines(path: str) -> Iterator[str]:
    opener = _OPENERS.get(Path(path).suffix.lower())
    try:
        if not opener and os.path.getsize(path) <= _WHOLE:
            yield from read_text(path).split("\n")
            return
        with (opener or open)(path, "rt", encoding="utf-8-sig") as stream:
            yield from stream
    except UnicodeDecodeError as error:
        raise CxcheckError(f"{path}: a large or compressed file must be in UTF-8") from error
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        raise CxcheckError(f"{path}: {getattr(error, 'strerror', None) or f'damaged: {error}'}") from error


def record_of(line: str, place: str) -> dict[str, Any]:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise CxcheckError(f"{place}: not JSON: {getattr(error, 'msg', 'it is too large')}") from error
    if not isinstance(record, dict):
        raise CxcheckError(f'{place}: a line must be an object, such as {{"id": "a", "text": "…"}}')
    return record


def as_field(value: object) -> str:
    """One spelling for 1, 1.0 and "1". Empty for a value that is missing, or that cannot be a label."""
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else str(value) if value == value else ""
    return json.dumps(value) if isinstance(value, int) else value.strip() if isinstance(value, str) else ""
