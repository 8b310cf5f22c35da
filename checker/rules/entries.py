"""An entry of a word list or a dictionary: `commence (v) → start | begin # a note`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from checker.languages import LANGUAGES, language_data
from checker.rules.yaml_tree import Node

_ARROW = re.compile(r"→|\s[-=]>")
_CLASS = re.compile(r"(.*\S)\s*\(([^()]+)\)")


@dataclass(slots=True)
class Entry(Node):
    """Its value is the word or phrase."""

    value: str
    #: The parts of speech that it can be. None stands for any.
    tags: frozenset[str] | None = None
    #: Each may end in its own part of speech.
    replacements: tuple[str, ...] = ()
    note: str = ""


@cache
def known_names(kind: str) -> dict[str, str]:
    """What people call the columns, statuses or parts of speech of a dictionary, in any language."""
    return {
        name.strip(): meaning
        for language in LANGUAGES
        for meaning, names in language_data(language, "dictionaries")[kind].items()
        for name in names.split(",")
    }


@lru_cache(maxsize=256)
def name_key(name: str) -> str:
    """A name as `known_names` spells it."""
    return " ".join(re.sub(r"[\W_]+", " ", name.casefold().replace("ё", "е")).split())


@cache
def tags_named(names: str) -> frozenset[str] | None:
    """The tags of `v`, `noun` or `n, adj`. None if one is not a part of speech."""
    meanings = [known_names("classes").get(name_key(name)) for name in re.split("[,;/|]", names)]
    return None if None in meanings else frozenset(" ".join(filter(None, meanings)).split())


def split_class(text: str) -> tuple[str, frozenset[str] | None]:
    """The word and the tags of `close (v)`. Other brackets are part of the word."""
    if text.endswith(")") and (match := _CLASS.fullmatch(text)) and (tags := tags_named(match[2])):
        return match[1], tags
    return text, None


def entry_of(text: str, path: str, line: int) -> Entry:
    if "→" not in text and ">" not in text:
        word, tags = split_class(text)
        return Entry(word, path, line, tags)
    text, _, note = text.partition(" # ")
    text, *rest = _ARROW.split(text, maxsplit=1)
    word, tags = split_class(text.rstrip())
    if not word:
        raise Node(text, path, line).error("write a word before the arrow")
    return Entry(word, path, line, tags, alternatives("".join(rest).split("|")), note.strip())


def alternatives(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, texts)))


def listed_entries(text: str, path: str) -> Iterator[Entry]:
    """One entry a line. `#` starts a comment line."""
    lines = enumerate(map(str.strip, text.split("\n")), 1)
    return (entry_of(line, path, number) for number, line in lines if line and line[0] != "#")
