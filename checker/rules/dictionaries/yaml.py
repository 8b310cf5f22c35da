"""A dictionary in YAML: `terms` and `approved` are lists, `banned` and `variants` are tables."""

from collections.abc import Iterator

from checker.rules.definition import check_version, language_code
from checker.rules.dictionaries import Record
from checker.rules.entries import Entry, alternatives, entry_of
from checker.rules.yaml_tree import Node, parse_yaml


def read(text: str, path: str) -> Iterator[Record]:
    root = parse_yaml(text, path)
    if isinstance(root.value, list):
        root = Node({"terms": root}, path, 1)
    check_version(root, "dictionary")
    # A key whose entries have all been deleted is left with nothing under it.
    known = ("version", "language", "terms", "approved", "banned", "variants")
    keys = {key: node for key, node in root.mapping(known).items() if node.value}
    language = language_code(keys["language"]) if "language" in keys else None
    for key, status in (("terms", "term"), ("approved", "approved")):
        for node in keys[key].items() if key in keys else ():
            yield Record(status, entry_of(node.text(), path, node.line), language)
    for entry in _banned(keys["banned"]) if "banned" in keys else ():
        yield Record("banned", entry, language)
    for term, spellings in keys["variants"].mapping().items() if "variants" in keys else ():
        yield Record("term", entry_of(term, path, spellings.line), language)
        for node in spellings.items():
            yield Record("variant", Entry(node.text(), path, node.line, replacements=(term,)), language)


def _banned(node: Node) -> Iterator[Entry]:
    for item in node.items():
        if not isinstance(item.value, dict):
            yield entry_of(item.text(), item.path, item.line)
            continue
        for word, advice in item.value.items():
            entry = entry_of(word, advice.path, advice.line)
            keys = advice.mapping(("use", "note")) if isinstance(advice.value, dict) else {"use": advice}
            if "use" in keys:
                entry.replacements = alternatives(part.text() for part in keys["use"].items() if part.value)
            entry.note = keys["note"].text() if "note" in keys else ""
            yield entry
