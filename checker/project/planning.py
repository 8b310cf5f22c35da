"""Reads each file and works out what applies to it: its settings, rules and languages."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from checker.engine import MEASURES, Engine
from checker.errors import CxcheckError
from checker.languages import FALLBACK_LANGUAGE, LANGUAGES
from checker.project.discovery import discover
from checker.project.settings import FileSettings, Projects
from checker.project.suppressions import Suppression, suppressions_of
from checker.readers import read_file, read_string
from checker.readers.document import Document
from checker.rules.library import Library
from checker.rules.selection import choose
from checker.syntax.detection import languages_of
from checker.work import Task

#: The path of a text that is given as a string.
TEXT = "<text>"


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
    factors: str = "fitted"
    model: str | None = None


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
        self._projects = Projects(options.config)
        self._library = cache(Library)
        self._engine = cache(self._make_engine)

    def engine_for(self, path: str) -> Engine:
        project = self._projects.of(path)
        self._engine(project.all_overrides)  # a mistake shows even in an override that no file matches yet
        return self._engine(project.settings_for(path))

    def plans(
        self, paths: Iterable[str], text: str | None, on_error: Callable[[CxcheckError], None] | None
    ) -> Iterator[Plan]:
        """A wrong setting or rule is raised. A file's own fault goes to `on_error`, if there is one."""
        sources = [(found, None) for found in discover(paths, self._projects)] + [(TEXT, text)] * (text is not None)

        def fail(error: CxcheckError) -> None:
            if on_error is None:
                raise error
            on_error(error)

        for path, content in sources:
            if isinstance(path, CxcheckError):
                fail(path)
                continue
            engine = self.engine_for(path)
            try:
                yield self._plan(path, content, engine)
            except CxcheckError as error:
                fail(error)

    def _plan(self, path: str, text: str | None, engine: Engine) -> Plan:
        settings = self._projects.of(path).settings_for(path)
        name = self._options.input_format or settings.text("input-format")
        document = read_file(path, name) if text is None else read_string(text, path, name)
        forced = self._options.lang or settings.text("lang")
        return Plan(
            document,
            settings,
            engine,
            *languages_of(document, forced, settings.languages),
            (forced,) if forced else settings.languages,
            suppressions_of(document, engine.library.definitions),
        )

    def _make_engine(self, settings: FileSettings) -> Engine:
        options = self._options
        folders = (*settings.paths("rule-folders"), *options.rules)
        library = self._library(folders, MEASURES, (*settings.paths("glossaries"), *options.glossaries))
        named = settings.last("profile")
        profile = options.profile or (named.choice("profile", library.profiles) if named else "default")
        rules = choose(library, profile, settings.layers, options.select, options.ignore)
        return Engine(library, rules, options.messages or settings.text("messages"), options.factors, options.model)
