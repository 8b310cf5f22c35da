"""Turns folders, files and JSON Lines into texts, each with the fields that can label it."""

import os
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from checker.corpus.records import RECORD_SUFFIXES, as_field, is_json_lines, numbered_lines, plain_name, record_of
from checker.errors import CxcheckError
from checker.languages import LANGUAGES
from checker.project.discovery import discover
from checker.project.planning import Options, Planner
from checker.project.settings import Projects
from checker.readers import SUFFIXES, read_string
from checker.readers.blocks import KINDS, Block
from checker.readers.document import Document, Lines
from checker.readers.files import files_under
from checker.syntax.detection import languages_of

#: Up to this share of a corpus, text in other languages is taken for strays and left out.
STRAYS = 0.1
#: Under this many characters, a stray is more likely a wrong guess of its language, and is kept.
_TOO_SHORT = 120
#: Read as plain text, these would give nonsense.
_TABLES = (".json", ".csv", ".tsv", ".xlsx")
#: After this many wrong lines, a file is taken not to be JSON Lines at all.
_MOST_FAULTS = 10


@dataclass(eq=False)
class Text:
    id: str
    #: A record's own, with `folder` and `path` for where the text was found.
    fields: dict[str, str]
    language: str
    #: Those in the text's language.
    blocks: list[Block]
    lines: Lines
    #: Other names by which a run or a judgement may know a file.
    aliases: tuple[str, ...] = ()

    @cached_property
    def size(self) -> int:
        return sum(len(block.text) for block in self.blocks)

    def line(self, block: Block, offset: int) -> int:
        return self.lines.place(block.source_range(offset, offset + 1)[0])[0]


class _Source(NamedTuple):
    path: str
    #: The path that the user named, which is this one or a folder above it.
    given: str
    given_name: str


@dataclass
class Reader:
    """One choice of how to read. A faulty file or line goes to `on_error`, and the others are still read."""

    on_error: Callable[[CxcheckError], None]
    on_note: Callable[[str], None]
    options: Options = field(default_factory=Options)
    text_fields: Sequence[str] = ("text",)
    kinds: Sequence[str] = KINDS
    #: For some fields, the values that a text must have to be read.
    only: Mapping[str, Sequence[str]] = field(default_factory=dict)

    def files(self, paths: Sequence[str]) -> list[str]:
        return [source.path for source in self._sources(paths) if isinstance(source, _Source)]

    def count(self, paths: Sequence[str]) -> int:
        """How many texts there are at most."""
        total = 0
        for path in self.files(paths):
            with suppress(CxcheckError):  # reading will report it
                total += sum(1 for _ in numbered_lines(path)) if is_json_lines(path) and os.path.isfile(path) else 1
        return total

    def stream(self, paths: Sequence[str]) -> Iterator[Text]:
        """Texts with some prose, in any language that we can parse."""
        planner, read = Planner(self.options), 0
        left_out: dict[str, tuple[int, str]] = {}
        for source in self._sources(paths):
            if isinstance(source, CxcheckError):
                self.on_error(source)
                continue
            for text in self._records(source) if is_json_lines(source.path) else self._file(source, planner):
                if text.blocks and text.language in LANGUAGES:
                    read += 1
                    yield text
                else:
                    why = "in a language that cxcheck cannot parse" if text.blocks else "with no prose"
                    count, first = left_out.get(why, (0, text.id))
                    left_out[why] = count + 1, first
        for why, (count, first) in left_out.items():
            self.on_note(f"texts left out, {why}: {count}, such as '{first}'")
        if not read:
            raise CxcheckError(f"{', '.join(paths)}: no text to measure" + " matches --only" * bool(self.only))

    def read(self, paths: Sequence[str], wanted: str | None = None) -> list[Text]:
        """Texts in one language, which must be `wanted` if that is given: measures do not compare across them."""
        texts = list(self.stream(paths))
        sizes: Counter[str] = Counter()
        for text in texts:
            sizes[text.language] += text.size
        language, size = sizes.most_common(1)[0]
        if wanted and language != wanted:
            raise CxcheckError(f"the texts mix languages: {', '.join(paths)} is in {language}, the rest in {wanted}")
        if size < (1 - STRAYS) * sizes.total():
            found = "; ".join(_described([t for t in texts if t.language == code]) for code, _ in sizes.most_common())
            raise CxcheckError(f"the texts mix languages: {found}. Give one language at a time, or set --lang")
        for text in texts:
            text.language = language if text.size < _TOO_SHORT else text.language
        if strays := [text.id for text in texts if text.language != language]:
            self.on_note(f"texts left out, not in {language}: {len(strays)}, such as '{strays[0]}'. --lang keeps them")
        return [text for text in texts if text.language == language]

    def _sources(self, paths: Sequence[str]) -> Iterator[_Source | CxcheckError]:
        projects, seen = Projects(self.options.config), set()
        for given, name in zip(paths, _path_names(paths), strict=True):
            found = list(discover([given], projects))
            if os.path.isdir(given):
                under = files_under(given, RECORD_SUFFIXES)
                records = [path for path in under if isinstance(path, str) and is_json_lines(path)]
                found = [*(found if not records or any(files_under(given, SUFFIXES)) else []), *records]
            for path in found:
                if isinstance(path, CxcheckError):
                    yield path
                elif plain_name(path).suffix.lower() in _TABLES:
                    yield CxcheckError(f"{path}: give records as JSON Lines, in a .jsonl file with an object a line")
                elif os.path.abspath(path) not in seen:
                    seen.add(os.path.abspath(path))
                    yield _Source(path, given, name)

    def _file(self, source: _Source, planner: Planner) -> Iterator[Text]:
        path = Path(source.path)
        below = path.relative_to(source.given) if source.path != source.given else Path(path.name)
        fields = {"id": source.path, "group": path.stem} | _places(source)
        if self._is_wanted(fields):
            for plan in planner.plans([source.path], None, self.on_error):
                text = self._text(plan.document, fields, plan.language, plan.block_languages)
                text.aliases = (below.with_suffix("").as_posix(), below.as_posix(), path.name, path.stem)
                yield text

    def _records(self, source: _Source) -> Iterator[Text]:
        places, faults = _places(source), 0
        try:
            for number, line in numbered_lines(source.path):
                try:
                    yield from self._record(line, f"{source.path}:{number}", places)
                except CxcheckError as error:
                    self.on_error(error)
                    faults += 1
                if faults == _MOST_FAULTS:
                    raise CxcheckError(f"{source.path}: too many wrong lines; the rest was not read")
        except CxcheckError as error:
            self.on_error(error)

    def _record(self, line: str, place: str, places: dict[str, str]) -> Iterator[Text]:
        record = record_of(line, place)
        parts = [record[name] for name in self.text_fields if isinstance(record.get(name), str)]
        if not parts:
            wanted, present = "' or '".join(self.text_fields), ", ".join(record) or "none"
            raise CxcheckError(
                f"{place}: no text in '{wanted}'; name its field with --text (the fields are: {present})"
            )
        own = {
            name: text for name, value in record.items() if name not in self.text_fields and (text := as_field(value))
        }
        fields = {"id": place} | places | own
        if self._is_wanted(fields):
            document = read_string("\n\n".join(parts), place, self.options.input_format or "text")
            document.language = own.get("lang") or own.get("language") or document.language
            yield self._text(document, fields, *languages_of(document, self.options.lang, LANGUAGES))

    def _is_wanted(self, fields: dict[str, str]) -> bool:
        return all(fields.get(name) in values for name, values in self.only.items())

    def _text(self, document: Document, fields: dict[str, str], language: str, block_languages: list[str]) -> Text:
        pairs = zip(document.blocks, block_languages, strict=True)
        blocks = [block for block, its_language in pairs if its_language == language and block.kind in self.kinds]
        return Text(fields["id"], fields, language, blocks, document.lines)


def typed_text(content: str, name: str, language: str) -> Text:
    """One that is given on the command line."""
    document = read_string(content, name, "text")
    if not document.blocks:
        raise CxcheckError(f"'{content}' holds no word")
    return Text(name, {}, language, document.blocks, document.lines)


def _path_names(paths: Sequence[str]) -> list[str]:
    """A label for each: its name, or its folder's for a lone document. Where two would share one, their paths."""
    sets = [path if os.path.isdir(path) or is_json_lines(path) else os.path.dirname(path) or "." for path in paths]
    names = [plain_name(path).stem if is_json_lines(path) else Path(os.path.abspath(path)).name for path in sets]
    return names if len({*names}) == len({*map(os.path.abspath, sets)}) else sets


def _places(source: _Source) -> dict[str, str]:
    """`path` names what the user gave, and `folder` the first level below it. A JSON Lines file is like a folder."""
    below = Path(source.path).relative_to(source.given).parts
    folder = below[0] if len(below) > 1 else is_json_lines(source.path) and plain_name(source.path).stem
    return {"path": source.given_name} | ({"folder": folder} if folder else {})


def _described(texts: list[Text]) -> str:
    return f"{len(texts)} in {texts[0].language}, such as '{texts[0].id}'"
