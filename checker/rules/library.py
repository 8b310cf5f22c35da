"""The rules, profiles and word lists that a check can draw on: ours, then the user's."""

import hashlib
import os
from collections import ChainMap
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, cast

from checker.errors import CxcheckError, require
from checker.languages import LANGUAGES
from checker.readers.files import files_under, read_text
from checker.rules import dictionaries
from checker.rules.built_in import built_in, built_in_notions
from checker.rules.definition import Definition, notions_in
from checker.rules.entries import listed_entries
from checker.rules.examples import examples_of
from checker.rules.lazy import Lazy
from checker.rules.phrases import Phrases
from checker.rules.rule import Rule
from checker.rules.scope import Scope
from checker.rules.yaml_tree import Node, parse_yaml

_YAML = (".yaml", ".yml")


class Library:
    """A user's rule, profile, notion or list replaces ours of the same name. Dictionaries add up."""

    def __init__(self, folders: Iterable[str], measures: Collection[str], glossaries: Iterable[str] = ()) -> None:
        self._measures = measures
        #: Every file of the user's that was read, with its text.
        self._sources: dict[str, str] = {}
        self._glossaries = [(path, self._text(path)) for path in dict.fromkeys(glossaries)]
        ours = built_in()
        self.definitions: ChainMap[str, Definition] = _over(ours.definitions)
        self.profiles: ChainMap[str, Node] = _over(ours.profiles)
        self._notions: dict[str, Node] = {}
        self._own_lists: dict[str, dict[str, Node]] = {language: {} for language in LANGUAGES}
        self._from_dictionaries: dict[str, dict[str, Any]] = {}
        self._phrases: dict[tuple[object, ...], Phrases] = {}
        self.word_lists = {language: self._lists(language) for language in LANGUAGES}
        #: The ids of the rules that came from `folders`.
        self.own: list[str] = []
        #: Those of the last folder.
        self.last: list[str] = list(self.definitions)
        for folder in folders:
            definitions = self._read(folder)
            self.definitions.update(definitions)
            self.own += (name for name in definitions if name not in self.own)
            self.last = list(definitions)
        for name in self.own:
            self.validate(self.definitions[name])

    @property
    def fingerprint(self) -> str:
        parts = [*(path for path, _ in self._glossaries), *map("\0".join, self._sources.items())]
        return hashlib.sha256("\0".join(parts).encode("utf-8", "replace")).hexdigest()

    def has_read(self, path: str) -> bool:
        return os.path.abspath(path) in self._sources

    def find(self, name: str) -> Definition:
        require("rule", name, self.definitions)
        return self.definitions[name]

    def can_run(self, definition: Definition, language: str) -> bool:
        """Whether the word lists that the rule needs have entries."""
        needed = definition.keys["needs"].items() if "needs" in definition.keys else ()
        lists = self.word_lists[language]
        return all(lists[node.choice("word list", lists)].value for node in needed)

    def compile(self, definition: Definition, language: str, message_language: str | None = None) -> Rule:
        shared = built_in_notions() | self._notions
        notions = {name: node for name, node in shared.items() if name not in self._own_lists[language]}
        options = notions | definition.options
        lists = self.word_lists[language]
        scope = Scope(language, definition.languages, options, lists, self._measures, self._phrases)
        return Rule(definition, scope, message_language or language)

    def compile_for_examples(self, definition: Definition, language: str) -> Rule:
        """With the rule's `example_lists` in place of the user's dictionaries, if it has them."""
        given = definition.keys["example_lists"].mapping() if "example_lists" in definition.keys else None
        if given is None:
            return self.compile(definition, language)
        lists = dict.fromkeys(dictionaries.LISTS, Node([], definition.path, 0)) | given
        return self.compile(replace(definition, options=lists | definition.options), language)

    def validate(self, definition: Definition) -> None:
        """Mistakes show at once, not when a text in the rule's language first comes by."""
        examples_of(definition)
        for node in definition.keys["yields_to"].items() if "yields_to" in definition.keys else ():
            node.choice("rule", self.definitions)
        for language in () if definition.is_notice else definition.languages:
            self.can_run(definition, language)
            self.compile(definition, language)

    def validate_options(self, definition: Definition) -> None:
        """They may name a word list that only the user's own language has."""
        *others, last = definition.languages
        for language in others:
            with suppress(CxcheckError):
                self.compile(definition, language)
                return
        self.compile(definition, last)

    def _text(self, path: str) -> str:
        text = self._sources[os.path.abspath(path)] = read_text(path)
        return text

    def _lists(self, language: str) -> Mapping[str, Node]:
        filled = Lazy({name: partial(self._dictionary_list, language, name) for name in dictionaries.LISTS})
        return ChainMap(cast(Any, filled), self._own_lists[language], cast(Any, built_in().word_lists[language]))

    @cached_property
    def _records(self) -> list[dictionaries.Record]:
        return [record for path, text in self._glossaries for record in dictionaries.read_dictionary(text, path)]

    def _dictionary_list(self, language: str, name: str) -> Node:
        if language not in self._from_dictionaries:
            self._from_dictionaries[language] = dictionaries.word_lists(self._records, language)
        own = self._own_lists[language].get(name)
        return Node([*self._from_dictionaries[language][name], *(own.items() if own else ())], name, 0)

    def _read(self, folder: str) -> dict[str, Definition]:
        definitions: dict[str, Definition] = {}
        paths = list(_files(folder))
        if not paths:
            raise CxcheckError(f"{folder}: no rule files (.yaml) in this folder")
        for path in paths:
            if path.suffix.lower() not in _YAML:
                lists = self._own_lists[path.parent.name]
                earlier = lists[path.stem].items() if path.stem in lists and path.stem in dictionaries.LISTS else []
                lists[path.stem] = Node([*earlier, *listed_entries(self._text(str(path)), str(path))], str(path), 1)
                continue
            root = parse_yaml(self._text(str(path)), str(path))
            if path.parent.name == "profiles":
                self.profiles[path.stem] = root
            elif "notions" in root.mapping():
                self._notions |= notions_in(root)
            else:
                definition = Definition.of(root)
                if twin := definitions.get(definition.id):
                    raise definition.keys["id"].error(f"the id '{definition.id}' is also used by {twin.path}")
                definitions[definition.id] = definition
        return definitions


def _over(ours: Mapping[str, Any]) -> ChainMap[str, Any]:
    """What is written to it hides `ours`, and leaves that as it is."""
    return ChainMap({}, cast(Any, ours))


def _files(folder: str) -> Iterator[Path]:
    if Path(folder).is_file() and Path(folder).suffix.lower() in _YAML:
        yield Path(folder)
        return
    for found in files_under(folder, (*_YAML, ".txt")):
        if isinstance(found, CxcheckError):
            raise found
        if not found.lower().endswith(".txt") or Path(found).parent.name in LANGUAGES:
            yield Path(found)
