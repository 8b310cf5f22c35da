"""Reads each file and works out what applies to it: its settings, rules and languages."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from checker.engine import MEASURES, Engine
from checker.errors import CxcheckError, require
from checker.languages import FALLBACK_LANGUAGE, LANGUAGES
from checker.project.discovery import discover
from checker.project.settings import FileSettings, Projects, level_of
from checker.project.suppressions import Suppression, suppressions_of
from checker.project.watch import Watch
from checker.readers import read_data, read_string
from checker.readers.document import Document
from checker.readers.files import read_bytes
from checker.result import FAIL_LEVELS, HALF_A_LEVEL, SEVERITIES
from checker.rules.library import Library
from checker.rules.selection import Layer, choose, profile_layers
from checker.rules.yaml_tree import Node
from checker.syntax.detection import languages_of
from checker.work import Task

#: The path of a text that is given as a string.
TEXT = "<text>"
#: Where no profile or setting gives one: B2.
USUAL_LEVEL = 4.0

OnError = Callable[[CxcheckError], None]


@dataclass(frozen=True)
class Options:
    """What the caller asks for. It wins over settings files."""

    config: str | None = None
    profile: str | None = None
    input_format: str | None = None
    lang: str | None = None
    select: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    glossaries: tuple[str, ...] = ()
    messages: str | None = None
    min_severity: str | None = None
    fail_on: str | None = None
    level: str | None = None
    max_difficulty: str | None = None
    factors: str = "fitted"
    model: str | None = None
    baseline: str | None = None

    def __post_init__(self) -> None:
        languages = [("language", self.lang, LANGUAGES), ("language", self.messages, LANGUAGES)]
        severities = [("severity", self.min_severity, SEVERITIES), ("severity", self.fail_on, FAIL_LEVELS)]
        for what, value, known in (*languages, *severities):
            if value is not None:
                require(what, value, known)
        for option, value in (("--level", self.level), ("--max-difficulty", self.max_difficulty)):
            if value is not None:
                level_of(Node(value, option, 0))


class Source(NamedTuple):
    path: str
    #: A file's bytes, or a text that was given.
    content: bytes | str


@dataclass
class Plan:
    document: Document
    settings: FileSettings
    engine: Engine
    language: str
    #: The language of each block.
    block_languages: list[str]
    #: The languages in which blocks are checked.
    checked_languages: tuple[str, ...]
    suppressions: list[Suppression]
    #: The difficulty that readers can manage, and the most that the file may have.
    level: float
    max_difficulty: float | None
    is_from_string: bool
    #: What `--fix` has done, and has not.
    fixed: int = 0
    notes: Sequence[str] = ()

    @property
    def message_language(self) -> str:
        return self.engine.messages or (self.language if self.language in LANGUAGES else FALLBACK_LANGUAGE)

    @property
    def tasks(self) -> list[Task]:
        pairs = zip(self.document.blocks, self.block_languages, strict=True)
        return [Task(self.engine, block, language) for block, language in pairs if language in self.checked_languages]


class Planner:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._watch = Watch()
        self._projects = Projects(options.config, self._watch.add)
        self._library = cache(self._make_library)
        self._engine = cache(self._make_engine)
        self._fingerprint = cache(
            lambda settings: ascii((self._engine(settings).fingerprint, options, settings.layers))
        )

    def is_stale(self) -> bool:
        """Whether a settings file, rule or dictionary has come, gone or changed since it was read."""
        return self._watch.has_changed()

    def settings_for(self, path: str) -> FileSettings:
        return self._projects.of(path).settings_for(path)

    def engine_for(self, path: str) -> Engine:
        # A mistake shows even in an override that no file matches yet.
        self._engine(self._projects.of(path).all_overrides)
        return self._engine(self.settings_for(path))

    def fingerprint(self, path: str) -> str:
        """Changes with anything but its content that can change a file's result."""
        return self._fingerprint(self.settings_for(path))

    def sources(
        self, paths: Iterable[str], text: str | None, on_error: OnError | None, name: str = TEXT
    ) -> Iterator[Source]:
        """A wrong setting or rule is raised. A file's own fault goes to `on_error`, if there is one."""
        for found in list(discover(paths, self._projects)):
            # A hook names every changed file, and a fix must never rewrite the list that asks for it.
            if isinstance(found, str) and self.engine_for(found).library.has_read(found):
                continue
            with reported(on_error):
                if isinstance(found, CxcheckError):
                    raise found
                yield Source(found, read_bytes(found))
        if text is not None and (name == TEXT or not self._projects.of(name).excludes(name)):
            self.engine_for(name)
            yield Source(name, text)

    def plans(
        self, paths: Iterable[str], text: str | None, on_error: OnError | None, name: str = TEXT
    ) -> Iterator[Plan]:
        return self.plans_of(self.sources(paths, text, on_error, name), on_error)

    def plans_of(self, sources: Iterable[Source], on_error: OnError | None) -> Iterator[Plan]:
        for source in sources:
            with reported(on_error):
                yield self.plan(*source)

    def plan(self, path: str, content: bytes | str) -> Plan:
        name = self._options.input_format or self.settings_for(path).text("input-format")
        if isinstance(content, str):
            return self.plan_of(read_string(content, path, name))
        return self.plan_of(read_data(content, path, name), is_from_string=False)

    def plan_of(self, document: Document, *, is_from_string: bool = True) -> Plan:
        settings, engine = self.settings_for(document.path), self.engine_for(document.path)
        layers = (*self._profile(settings, engine.library), *settings.layers)
        level = _last(self._options.level, layers, "level")
        most = _last(self._options.max_difficulty, layers, "max-difficulty")
        forced = self._options.lang or settings.text("lang")
        return Plan(
            document,
            settings,
            engine,
            *languages_of(document, forced, settings.languages),
            (forced,) if forced else settings.languages,
            suppressions_of(document, engine.library.definitions),
            level_of(level) if level else USUAL_LEVEL,
            # A level's name stands for all that is reported under that name.
            level_of(most) + HALF_A_LEVEL * most.text()[0].isalpha() if most else None,
            is_from_string,
        )

    def _make_engine(self, settings: FileSettings) -> Engine:
        options = self._options
        folders = (*settings.paths("rule-folders"), *options.rules)
        self._watch.add(settings.own_glossary)
        own = [settings.own_glossary] if os.path.isfile(settings.own_glossary) else []
        library = self._library(folders, (*settings.paths("glossaries"), *own, *options.glossaries))
        rules = choose(library, (*self._profile(settings, library), *settings.layers), options.select, options.ignore)
        return Engine(library, rules, options.messages or settings.text("messages"), options.factors, options.model)

    def _make_library(self, folders: tuple[str, ...], glossaries: tuple[str, ...]) -> Library:
        for path in (*folders, *glossaries):
            self._watch.add(path)
        return Library(folders, MEASURES, glossaries)

    def _profile(self, settings: FileSettings, library: Library) -> list[Layer]:
        named = settings.last("profile")
        name = self._options.profile or (named.choice("profile", library.profiles) if named else "default")
        return profile_layers(library, name)


@contextmanager
def reported(on_error: OnError | None) -> Iterator[None]:
    try:
        yield
    except CxcheckError as error:
        if on_error is None:
            raise
        on_error(error)


def _last(given: str | None, layers: Sequence[Layer], key: str) -> Node | None:
    nodes = [layer[key] for layer in layers if key in layer] + ([Node(given, key, 0)] if given else [])
    return nodes[-1] if nodes else None
