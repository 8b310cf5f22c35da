"""Notices when files that were read have changed."""

import os
from collections.abc import Iterator
from contextlib import suppress

from checker.readers.files import files_under

_Stamp = list[tuple[str, int, int]]


class Watch:
    def __init__(self) -> None:
        self._stamps: dict[str, _Stamp] = {}

    def add(self, path: str) -> None:
        """A file, or a folder with all in it. It need not exist yet."""
        self._stamps.setdefault(path, list(_stamps(path)))

    def has_changed(self) -> bool:
        return any(list(_stamps(path)) != stamp for path, stamp in self._stamps.items())


def _stamps(path: str) -> Iterator[tuple[str, int, int]]:
    inside = (found for found in files_under(path, (".yaml", ".yml", ".txt")) if isinstance(found, str))
    for file in inside if os.path.isdir(path) else [path]:
        with suppress(OSError):
            status = os.stat(file)
            yield file, status.st_mtime_ns, status.st_size
