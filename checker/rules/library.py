"""Finds rule files, profiles and word lists, ours and the user's alike."""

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

PACKAGE = Path(__file__).parent.parent
#: The wheel carries the repository's `rules/` folder inside the package.
BUILT_IN = PACKAGE / "builtin_rules" if (PACKAGE / "builtin_rules").is_dir() else PACKAGE.parent / "rules"
_YAML = (".yaml", ".yml")


class Library:
    """The built-in rules, then those in `folders`. A user's rule, profile or list replaces ours of the same name."""

    def __init__(self, folders: Iterable[str], measures: Collection[str], glossaries: Iterable[str] = ()) -> None:
        self._measures = measures
        terms = Node([term for path in glossaries for term in _word_list(Path(path)).items()], "glossary", 0)
        self.word_lists: dict[str, dict[str, Node]] = {language: {"glossary": terms} for language in LANGUAGES}
        self.profiles: dict[str, Node] = {}
        self.definitions = self._read(str(BUILT_IN))
        #: The ids of the rules that came from `folders`.
        self.own: list[str] = []
        #: Those of the last folder.
        self.last: list[str] = list(self.definitions)
        for folder in folders:
            definitions = self._read(folder)
            self.definitions |= definitions
            self.own += (name for name in definitions if name not in self.own)
            self.last = list(definitions)
        for name in self.own:
            self.validate(self.definitions[name])

    def find(self, name: str) -> Definition:
        require("rule", name, self.definitions)
        return self.definitions[name]

    def compile(self, definition: Definition, language: str, message_language: str | None = None) -> Rule:
        scope = Scope(language, definition.languages, definition.options, self.word_lists[language], self._measures)
        return Rule(definition, scope, message_language or language)

    def validate(self, definition: Definition) -> None:
        """Mistakes show at once, not when a text in the rule's language first comes by."""
        examples_of(definition)
        for language in () if definition.is_notice else definition.languages:
            self.compile(definition, language)

    def _read(self, folder: str) -> dict[str, Definition]:
        definitions: dict[str, Definition] = {}
        paths = list(_files(folder))
        if not paths:
            raise CxcheckError(f"{folder}: no rule files (.yaml) in this folder")
        for path in paths:
            if path.suffix.lower() not in _YAML:
                lists = self.word_lists[path.parent.name]
                lists[path.stem] = _word_list(path, lists["glossary"].items() if path.stem == "glossary" else [])
            elif path.parent.name == "profiles":
                self.profiles[path.stem] = parse_yaml(read_text(str(path)), str(path))
            else:
                definition = Definition.of(parse_yaml(read_text(str(path)), str(path)))
                if twin := definitions.get(definition.id):
                    raise definition.keys["id"].error(f"the id '{definition.id}' is also used by {twin.path}")
                definitions[definition.id] = definition
        return definitions


def _files(folder: str) -> Iterator[Path]:
    if Path(folder).is_file() and Path(folder).suffix.lower() in _YAML:
        yield Path(folder)
        return
    for found in files_under(folder, (*_YAML, ".txt")):
        if isinstance(found, CxcheckError):
            raise found
        if not found.lower().endswith(".txt") or Path(found).parent.name in LANGUAGES:
            yield Path(found)


def _word_list(path: Path, earlier: Iterable[Node] = ()) -> Node:
    """One entry a line. `#` starts a comment line."""
    lines = enumerate(map(str.strip, read_text(str(path)).split("\n")), 1)
    entries = [Node(line, str(path), number) for number, line in lines if line and line[0] != "#"]
    return Node([*earlier, *entries], str(path), 1)
