"""A user's dictionaries, in any format, as the word lists that rules name.

A format's module has `read(text, path)`, which gives `Record`s.
"""

from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from checker.rules.entries import Entry, listed_entries

#: The word lists that dictionaries fill.
LISTS = ("glossary", "approved", "banned", "variants", "technical_verbs")
_MODULES = {".yaml": "yaml", ".yml": "yaml", ".csv": "table", ".tsv": "table", ".tbx": "tbx", ".xml": "tbx"}


class Record(NamedTuple):
    #: `term`, `approved`, `banned` or `variant`.
    status: str
    entry: Entry
    #: None for every language.
    language: str | None = None


def read_dictionary(text: str, path: str) -> Iterator[Record]:
    if module := _MODULES.get(Path(path).suffix.lower()):
        records: Iterator[Record] = import_module(f"{__name__}.{module}").read(text, path)
        return records
    return (Record("banned" if entry.replacements else "term", entry) for entry in listed_entries(text, path))


def word_lists(records: Iterable[Record], language: str) -> dict[str, list[Entry]]:
    lists: dict[str, list[Entry]] = {name: [] for name in LISTS}
    for status, entry, own_language in records:
        if own_language not in (None, language):
            continue
        if status in ("approved", "banned"):
            lists[status].append(entry)
        elif status == "variant":
            lists["variants"].append(entry)
        # However it is spelt or listed, a name for one thing is one noun.
        if status in ("term", "variant") or (status == "approved" and " " in entry.value):
            lists["glossary"].append(entry)
        if status == "term" and entry.tags and "VERB" in entry.tags:
            lists["technical_verbs"].append(entry)
    return lists
