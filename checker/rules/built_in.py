"""The rules, profiles and word lists that ship. A check reads only those that it uses."""

from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from checker.languages import LANGUAGES
from checker.rules.definition import Definition, notions_in
from checker.rules.entries import listed_entries
from checker.rules.lazy import Lazy
from checker.rules.yaml_tree import Node, parse_yaml

PACKAGE = Path(__file__).parent.parent
#: The wheel carries the repository's `rules/` folder inside the package.
FOLDER = PACKAGE / "builtin_rules" if (PACKAGE / "builtin_rules").is_dir() else PACKAGE.parent / "rules"


class BuiltIn(NamedTuple):
    definitions: Mapping[str, Definition]
    #: The ids of the rules that have no pattern.
    notices: list[str]
    profiles: Mapping[str, Node]
    #: By language.
    word_lists: dict[str, Mapping[str, Node]]


@cache
def built_in() -> BuiltIn:
    """Our files are named after what they define, so none need be opened to be listed."""
    paths = sorted(FOLDER.glob("*/*.yaml"))
    rules = [path for path in paths if path.parent.name not in ("profiles", "notions")]
    return BuiltIn(
        Lazy({path.stem: partial(_definition, path) for path in rules}),
        [path.stem for path in rules if path.parent.name == "notices"],
        Lazy({path.stem: partial(_yaml, path) for path in paths if path.parent.name == "profiles"}),
        {
            language: Lazy({path.stem: partial(_word_list, path) for path in sorted(FOLDER.glob(f"{language}/*.txt"))})
            for language in LANGUAGES
        },
    )


@cache
def built_in_notions() -> dict[str, Node]:
    paths = sorted(FOLDER.glob("notions/*.yaml"))
    return {name: node for path in paths for name, node in notions_in(_yaml(path)).items()}


def _yaml(path: Path) -> Node:
    return parse_yaml(path.read_text(encoding="utf-8"), str(path))


def _definition(path: Path) -> Definition:
    return Definition.of(_yaml(path))


def _word_list(path: Path) -> Node:
    return Node([*listed_entries(path.read_text(encoding="utf-8"), str(path))], str(path), 1)
