"""Turns the paths that a user names into the files to check."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from pathspec import GitIgnoreSpec

from checker.errors import CxcheckError
from checker.project.settings import Projects
from checker.readers import SUFFIXES
from checker.readers.files import STANDARD_INPUT, files_under

#: They have a document's suffix, but hold no prose of the team's.
_NOT_DOCUMENTS = GitIgnoreSpec.from_lines(
    [
        "node_modules/",
        "site-packages/",
        "*.egg-info/",
        "requirements*.txt",
        "CMakeLists.txt",
        "robots.txt",
        "pom.xml",
        "~$*",
    ]
)


def discover(paths: Iterable[str], projects: Projects) -> Iterator[str | CxcheckError]:
    """Each file once, in a fixed order.

    `exclude` also holds for a file that is named, because hooks name every changed file.
    `.gitignore` holds only inside folders.
    """
    ignore_files = cache(_ignore_files)

    def is_skipped(path: str, is_folder: bool) -> bool:
        full = Path(os.path.abspath(path))
        slash = "/" * is_folder
        verdicts = (
            spec.check_file(full.relative_to(folder).as_posix() + slash).include
            for folder, spec in ignore_files(full.parent)
        )
        is_ignored = next((verdict for verdict in verdicts if verdict is not None), False)
        return (
            is_ignored
            or _NOT_DOCUMENTS.match_file(full.name + slash)
            or projects.of(path).excludes(path, is_folder=is_folder)
        )

    seen = set()
    for given in paths:
        if os.path.isdir(given):
            # A folder that is named is wanted, even if git ignores it.
            wanted_anyway = is_skipped(given, True)
            found = list(files_under(given, SUFFIXES, (lambda *_: False) if wanted_anyway else is_skipped))
            if not found and not any(True for _ in files_under(given, SUFFIXES)):
                yield CxcheckError(f"{given}: no file in this folder has a suffix that cxcheck reads")
        else:
            found = [given]
        for path in found:
            if isinstance(path, CxcheckError):
                yield path
            elif os.path.abspath(path) not in seen and (path == STANDARD_INPUT or not projects.of(path).excludes(path)):
                seen.add(os.path.abspath(path))
                yield path


def _ignore_files(folder: Path) -> list[tuple[Path, GitIgnoreSpec]]:
    """Those that hold for a folder, nearest first, up to the top of its repository."""
    found = []
    for above in (folder, *folder.parents):
        with suppress(OSError, ValueError):  # git, too, passes over what it cannot read
            lines = (above / ".gitignore").read_text(encoding="utf-8-sig", errors="replace").splitlines()
            found.append((above, GitIgnoreSpec.from_lines(lines)))
        if os.path.exists(above / ".git"):
            break
    return found
