"""Turns the paths that a user names into the files to check."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from pathspec import GitIgnoreSpec

from checker.errors import CxcheckError
from checker.project.own_reports import is_own_report
from checker.project.settings import Projects
from checker.readers import SUFFIXES
from checker.readers.files import STANDARD_INPUT, files_under

#: They have a document's suffix, but hold no prose of the team's.
_NOT_DOCUMENTS = GitIgnoreSpec.from_lines(
    "node_modules/ site-packages/ *.egg-info/ requirements*.txt CMakeLists.txt robots.txt pom.xml ~$*".split()
)


def discover(paths: Iterable[str], projects: Projects) -> Iterator[str | CxcheckError]:
    """Each file once, in a fixed order.

    `exclude` also holds for a file that is named, because hooks name every changed file. Our own reports are left out.
    `.gitignore` holds only inside folders.
    """
    seen = set()
    for given in paths:
        for path in _in_folder(given, projects) if os.path.isdir(given) else [given]:
            if isinstance(path, CxcheckError):
                yield path
            elif (real := os.path.realpath(path)) not in seen:
                seen.add(real)
                if path == STANDARD_INPUT or not _is_left_out(path, projects):
                    yield path


def _is_left_out(path: str, projects: Projects) -> bool:
    return os.path.exists(path) and (projects.of(path).excludes(path) or is_own_report(path))


def _in_folder(folder: str, projects: Projects) -> list[str | CxcheckError]:
    git = _GitIgnores(Path(os.path.abspath(folder)))
    # A folder that is named is wanted, even if git ignores it.
    is_wanted_anyway = git.ignores(folder, is_folder=True)

    def is_skipped(path: str, is_folder: bool) -> bool:
        return (
            _NOT_DOCUMENTS.match_file(Path(path).name + "/" * is_folder)
            or (not is_wanted_anyway and git.ignores(path, is_folder=is_folder))
            or projects.of(path).excludes(path, is_folder=is_folder)
        )

    found = list(files_under(folder, SUFFIXES, is_skipped))
    if found or any(files_under(folder, SUFFIXES)):
        return found
    return [CxcheckError(f"{folder}: no file in this folder has a suffix that cxcheck reads")]


class _GitIgnores:
    """The `.gitignore` files of a folder's repository or, outside one, of the current folder and below."""

    def __init__(self, folder: Path) -> None:
        tops = (above for above in (folder, *folder.parents) if os.path.exists(above / ".git"))
        self._top = next(tops, Path.cwd() if folder.is_relative_to(Path.cwd()) else folder)
        self._spec = cache(_read_ignore_file)

    def ignores(self, path: str, *, is_folder: bool) -> bool:
        full = Path(os.path.abspath(path))
        for above in (above for above in full.parents if above.is_relative_to(self._top)):
            spec, name = self._spec(above), full.relative_to(above).as_posix()
            if is_folder:  # pathspec ranks "*" above a later "!*/", where git takes the last that matches
                verdicts = (
                    p.include for p in reversed(spec.patterns) if p.include is not None and p.match_file(name + "/")
                )
                verdict = next(verdicts, None)
            else:
                verdict = spec.check_file(name).include
            if verdict is not None:
                return verdict
        return False


def _read_ignore_file(folder: Path) -> GitIgnoreSpec:
    with suppress(OSError, ValueError):  # git, too, passes over what it cannot read
        return GitIgnoreSpec.from_lines((folder / ".gitignore").read_text("utf-8-sig", "replace").splitlines())
    return GitIgnoreSpec.from_lines([])
