"""Finds rule files and word lists, ours and the user's alike."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from checker.errors import CxcheckError, require
from checker.languages import LANGUAGES
from checker.readers.files import files_under, read_text
from checker.rules.definition import Definition
from checker.rules.examples import examples_of
from checker.rules.rule import Rule
from checker.rules.scope import Scope
from checker.rules.yaml_tree import Node, parse_yaml

_PACKAGE = Path(__file__).parent.parent
#: The wheel carries the repository's `rules/` folder inside the package.
BUILT_IN = _PACKAGE / "builtin_rules" if (_PACKAGE / "builtin_rules").is_dir() else _PACKAGE.parent / "rules"
_RULE_SUFFIXES = (".yaml", ".yml")


class Library:
    """The built-in rules, then those in `folders`. A user's rule or list replaces ours of the same name."""

    def __init__(self, folders: Iterable[str], measures: Collection[str]) -> None:
        self._measures = measures
        self._word_lists: dict[str, dict[str, Node]] = defaultdict(dict)
        self.definitions = self._read(str(BUILT_IN))
        #: The ids of the rules that came from `folders`.
        self.own: list[str] = []
        for folder in folders:
            definitions = self._read(folder)
            self.definitions |= definitions
            self.own += definitions
        for name in self.own:
            self._validate(self.definitions[name])

    def find(self, name: str) -> Definition:
        require("rule", name, self.definitions)
        return self.definitions[name]

    def choose(self, select: Collection[str], ignore: Collection[str]) -> list[Definition]:
        for name in (*select, *ignore):
            self.find(name)
        return [
            rule for name, rule in self.definitions.items() if (not select or name in select) and name not in ignore
        ]

    def compile(self, definition: Definition, language: str, message_language: str | None = None) -> Rule:
        scope = Scope(language, definition.languages, self._word_lists[language] | definition.options, self._measures)
        return Rule(definition, scope, message_language or language)

    def _validate(self, definition: Definition) -> None:
        """Mistakes show at once, not when a text in the rule's language first comes by."""
        examples_of(definition)
        for language in definition.languages:
            self.compile(definition, language)

    def _read(self, folder: str) -> dict[str, Definition]:
        definitions: dict[str, Definition] = {}
        paths = list(_files(folder))
        for path in paths:
            if path.suffix.lower() in _RULE_SUFFIXES:
                definition = Definition.of(parse_yaml(read_text(str(path)), str(path)))
                if twin := definitions.get(definition.id):
                    raise definition.keys["id"].error(f"the id '{definition.id}' is also used by {twin.path}")
                definitions[definition.id] = definition
            else:
                self._word_lists[path.parent.name][path.stem] = _word_list(path)
        if not paths:
            raise CxcheckError(f"{folder}: no rule files (.yaml) in this folder")
        return definitions


def _files(folder: str) -> Iterator[Path]:
    if Path(folder).is_file() and Path(folder).suffix.lower() in _RULE_SUFFIXES:
        yield Path(folder)
        return
    for found in files_under(folder, (*_RULE_SUFFIXES, ".txt")):
        if isinstance(found, CxcheckError):
            raise found
        if not found.lower().endswith(".txt") or Path(found).parent.name in LANGUAGES:
            yield Path(found)


def _word_list(path: Path) -> Node:
    """One entry a line. `#` starts a comment line."""
    lines = enumerate(map(str.strip, read_text(str(path)).split("\n")), 1)
    return Node([Node(line, str(path), number) for number, line in lines if line and line[0] != "#"], str(path), 1)
