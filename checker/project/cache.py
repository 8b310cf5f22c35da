"""Remembers each block's results, so that an edit parses only the paragraphs it changed.

The cache may never change a result or stop a check: when it is locked, read-only or damaged, it just misses.
"""

import hashlib
import json
import os
import sqlite3
import time
import zlib
from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import fields
from functools import cache
from importlib.util import find_spec
from operator import attrgetter
from pathlib import Path
from typing import Any, Protocol

from platformdirs import user_cache_path

from checker.rules.built_in import FOLDER, PACKAGE
from checker.work import Task

_LIBRARIES = ("chardet", "lxml", "onnxruntime", "pycld2", "pyromark")
_KEPT_DAYS = 30
_KEPT_BLOCKS = 20_000
_SCHEMA = "CREATE TABLE IF NOT EXISTS blocks (key BLOB PRIMARY KEY, day INTEGER, value BLOB) WITHOUT ROWID"

#: Makes a value again from its JSON.
Restore = Callable[[Any], Any]


@cache
def _installation() -> str:
    """Changes whenever our code, a model, or a library that shapes results does."""
    folders = [folder for top in {PACKAGE, FOLDER} for folder in os.walk(top) if not folder[0].endswith("__pycache__")]
    paths = sorted({os.path.join(parent, name) for parent, _, names in folders for name in names})
    paths += (spec.origin for name in _LIBRARIES if (spec := find_spec(name)) and spec.origin)
    stamps = [(path, (status := os.stat(path)).st_size, status.st_mtime_ns) for path in paths]
    return hashlib.sha256(ascii(stamps).encode()).hexdigest()


def digest(*parts: object, content: bytes) -> bytes:
    return hashlib.sha256(ascii((_installation(), *parts)).encode() + content).digest()[:16]


def key_of(task: Task) -> bytes:
    analyser, block, language = task
    text = block.text.encode("utf-8", "surrogatepass")
    return digest(analyser.fingerprint, language, block.kind, block.code, block.given, content=text)


@cache
def _fields(kind: Any) -> Callable[[object], object]:
    return attrgetter(*(field.name for field in fields(kind)))


#: A dataclass is stored as the list of its values.
_as_json = json.JSONEncoder(
    default=lambda item: _fields(item.__class__)(item), separators=(",", ":"), check_circular=False
).encode


class Store(Protocol):
    def get(self, wanted: Mapping[bytes, Restore]) -> dict[bytes, list[Any]]:
        """The results that are known, by key."""

    def put(self, results: Mapping[bytes, list[Any]]) -> None: ...


class Cache:
    """On disk, and shared between runs."""

    def __init__(self) -> None:
        self._path = Path(os.environ.get("CXCHECK_CACHE_DIR") or user_cache_path("cxcheck")) / "blocks.sqlite"

    def get(self, wanted: Mapping[bytes, Restore]) -> dict[bytes, list[Any]]:
        found = {}
        with suppress(OSError, sqlite3.Error), self._database() as database:
            for key, restore in wanted.items():
                for (value,) in database.execute("SELECT value FROM blocks WHERE key = ?", [key]):
                    # zlib's checksum catches damage that SQLite does not see.
                    with suppress(zlib.error, TypeError):
                        found[key] = list(map(restore, json.loads(zlib.decompress(value))))
        return found

    def put(self, results: Mapping[bytes, list[Any]]) -> None:
        today = int(time.time()) // 86400
        rows = [(key, today, zlib.compress(_as_json(values).encode(), 1)) for key, values in results.items()]
        with suppress(OSError, sqlite3.Error), self._database() as database:
            database.executemany("INSERT OR REPLACE INTO blocks VALUES (?, ?, ?)", rows)
            if database.execute("PRAGMA user_version").fetchone()[0] != today:  # once a day
                database.execute("DELETE FROM blocks WHERE day < ?", [today - _KEPT_DAYS])
                database.execute(f"PRAGMA user_version = {today}")

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # messages quote the user's words
        try:
            with closing(sqlite3.connect(self._path, timeout=2)) as database, database:
                database.execute("PRAGMA synchronous = OFF")
                database.execute(_SCHEMA)
                yield database
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                self._path.unlink()
            raise


def disk_cache(is_wanted: bool, model: str | None) -> Cache | None:
    """Nothing tells us when a user's pipeline changes, so its results are not kept."""
    return Cache() if is_wanted and not model else None


class Memory:
    """For a process that lasts: the blocks that were asked for most recently."""

    def __init__(self) -> None:
        self._results: OrderedDict[bytes, list[Any]] = OrderedDict()
        self._room = _KEPT_BLOCKS

    def get(self, wanted: Mapping[bytes, Restore]) -> dict[bytes, list[Any]]:
        self._room = max(self._room, 2 * len(wanted))
        found = {key: self._results[key] for key in wanted if key in self._results}
        for key in found:
            self._results.move_to_end(key)
        return found

    def put(self, results: Mapping[bytes, list[Any]]) -> None:
        self._results.update(results)
        while len(self._results) > self._room:
            self._results.popitem(last=False)
