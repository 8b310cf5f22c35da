"""`cxcheck.toml`, or `[tool.cxcheck]` in `pyproject.toml`: the nearest above each file."""

import os
import tomllib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from pathspec import GitIgnoreSpec

from checker.errors import CxcheckError
from checker.languages import LANGUAGES
from checker.readers import FORMATS
from checker.readers.files import decode, plain_lines, read_bytes, shown_path
from checker.result import FAIL_LEVELS, LEVELS, SEVERITIES
from checker.rules.definition import check_version
from checker.rules.selection import LEVEL_KEYS, SELECTION_KEYS
from checker.rules.yaml_tree import MAX_DEPTH, Node

FILE_NAME = "cxcheck.toml"
GLOSSARY_NAME = "cxcheck-terms.txt"

#: A level that is typed on a Russian keyboard looks the same.
_AS_LATIN = str.maketrans("АВС", "ABC")
#: Keys with one value, and the values that each takes.
_CHOICES = {
    "lang": LANGUAGES,
    "messages": LANGUAGES,
    "input-format": FORMATS,
    "fail-on": FAIL_LEVELS,
    "min-severity": SEVERITIES,
}
_PER_FILE = ("profile", "languages", "glossaries", *_CHOICES, *LEVEL_KEYS, *SELECTION_KEYS)
_TOP_LEVEL = ("version", "exclude", "rule-folders", "baseline", "overrides", *_PER_FILE)


@dataclass(frozen=True, eq=False)
class FileSettings:
    """The top of a settings file, then the overrides that match. Later layers win."""

    root: Path
    layers: tuple[dict[str, Node], ...]

    def last(self, key: str) -> Node | None:
        return next((layer[key] for layer in reversed(self.layers) if key in layer), None)

    def text(self, key: str) -> str | None:
        return node.text() if (node := self.last(key)) else None

    def paths(self, key: str) -> list[str]:
        """Those of every layer, counted from the settings file's folder."""
        return [str(self.root / node.text()) for layer in self.layers if key in layer for node in layer[key].items()]

    @property
    def own_glossary(self) -> str:
        """It is read if it exists, without being named."""
        return str(self.root / GLOSSARY_NAME)

    @property
    def languages(self) -> tuple[str, ...]:
        node = self.last("languages")
        return tuple(item.text() for item in node.items()) if node and node.items() else LANGUAGES


class Project:
    """One settings file, or the defaults."""

    def __init__(self, source: Path | None = None, top: Node | None = None) -> None:
        self.source = source
        self.root = source.parent if source else Path.cwd()
        self._top = _checked(top.mapping(_TOP_LEVEL)) if top else {}
        self._excluded = _globs(self._top.get("exclude"))
        overrides = self._top["overrides"].items() if "overrides" in self._top else []
        layers = [_checked(node.mapping(("files", *_PER_FILE), required=["files"])) for node in overrides]
        self._overrides = [(_globs(layer["files"]), layer) for layer in layers]
        self._settings = cache(self._with_overrides)
        own = (self.all_overrides.paths(key) for key in ("glossaries", "rule-folders"))
        self._own_files = {os.path.abspath(path) for paths in own for path in paths} - {str(self.root)}

    def excludes(self, path: str, *, is_folder: bool = False) -> bool:
        """By `exclude`, or because it is a glossary or a rule folder."""
        is_listed = self._excluded.match_file(self._relative(path) + "/" * is_folder)
        return is_listed or os.path.abspath(path) in self._own_files or Path(path).name == GLOSSARY_NAME

    def settings_for(self, path: str) -> FileSettings:
        """Files that match the same overrides get the same object."""
        name = self._relative(path)
        return self._settings(
            tuple(index for index, (globs, _) in enumerate(self._overrides) if globs.match_file(name))
        )

    @property
    def all_overrides(self) -> FileSettings:
        return self._settings(tuple(range(len(self._overrides))))

    def _with_overrides(self, matching: tuple[int, ...]) -> FileSettings:
        return FileSettings(self.root, (self._top, *(self._overrides[index][1] for index in matching)))

    def _relative(self, path: str) -> str:
        full = Path(os.path.abspath(path))
        return (full.relative_to(self.root) if full.is_relative_to(self.root) else full).as_posix()


class Projects:
    """Finds each file's project. `config` names the one settings file to use for all."""

    def __init__(self, config: str | None, on_look: Callable[[str], None] = lambda _: None) -> None:
        """`on_look` receives each path at which settings are looked for."""
        self._on_look = on_look
        self._given = None
        if config:
            on_look(config)
            if not (top := _read(config)):
                raise CxcheckError(f"{config}: no [tool.cxcheck] table")
            self._given = Project(Path(os.path.abspath(config)), top)
        self._in_folder = cache(self._search)
        self._defaults = Project()

    def of(self, path: str) -> Project:
        return self._given or self._in_folder(Path(os.path.abspath(path)).parent)

    def _search(self, folder: Path) -> Project:
        for name in (FILE_NAME, "pyproject.toml"):
            self._on_look(str(folder / name))
            if os.path.isfile(folder / name) and (top := _read(shown_path(str(folder / name)))):
                return Project(folder / name, top)
        return self._defaults if folder.parent == folder else self._in_folder(folder.parent)


def _read(path: str) -> Node | None:
    data = read_bytes(path)
    is_shared = Path(path).name == "pyproject.toml"
    if is_shared and b"cxcheck" not in data.replace(b"\0", b""):
        return None  # whatever is wrong with it is not our concern
    try:
        table = tomllib.loads(plain_lines(decode(data, path)[0]))
    except (ValueError, RecursionError) as error:  # an endless number is a plain ValueError
        raise CxcheckError(f"{path}: not valid TOML: {error}") from error
    if is_shared:
        tools = table.get("tool")
        if not isinstance(tools, dict) or "cxcheck" not in tools:
            return None
        table = tools["cxcheck"]
    top = _as_node(table, path, ())
    check_version(top, "settings")
    return top


def _as_node(value: Any, path: str, keys: tuple[str, ...]) -> Node:
    """TOML gives no line numbers, so each value is placed by its keys."""
    here = Node("", f"{path}: {'.'.join(keys)}" if keys else path, 0)
    if len(keys) > MAX_DEPTH:
        raise here.error(f"nested deeper than the limit of {MAX_DEPTH} levels")
    if isinstance(value, dict):
        return Node({key: _as_node(item, path, (*keys, key)) for key, item in value.items()}, here.path, 0)
    if isinstance(value, list):
        return Node([_as_node(item, path, keys) for item in value], here.path, 0)
    if "\0" in str(value):  # no path can hold one
        raise here.error("this value holds a null character")
    return Node(str(value).lower() if isinstance(value, bool) else str(value), here.path, 0)


def _checked(layer: dict[str, Node]) -> dict[str, Node]:
    for key, values in _CHOICES.items():
        if key in layer:
            layer[key].choice("value", values)
    for node in layer["languages"].items() if "languages" in layer else ():
        node.choice("language", LANGUAGES)
    for node in (layer[key] for key in LEVEL_KEYS if key in layer):
        level_of(node)
    return layer


def level_of(node: Node) -> float:
    """A difficulty, given as a number or by its name."""
    if (name := node.text().upper().translate(_AS_LATIN)) in LEVELS:
        return LEVELS.index(name) + 1.0
    with suppress(ValueError):
        if 1 <= (level := float(node.text().replace(",", "."))) <= len(LEVELS):
            return level
    raise node.error(f"'{node.text()}' is not a level; use {LEVELS[0]} to {LEVELS[-1]}, or a number from 1 to 6")


def _globs(node: Node | None) -> GitIgnoreSpec:
    if node is None:
        return GitIgnoreSpec.from_lines([])
    try:
        return GitIgnoreSpec.from_lines([item.text() for item in node.items()])
    except ValueError as error:
        raise node.error(str(error)) from error
