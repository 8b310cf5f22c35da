"""A YAML file as values that remember their line, so that every mistake can be placed.

Scalars stay text until something asks for a number or a truth value: the French
pronoun `on` and the English word `no` must not turn into booleans.
"""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass

import yaml

from checker.errors import CxcheckError, unknown
from checker.languages import YAML_LOADER

MAX_DEPTH = 24


@dataclass(slots=True)
class Node:
    value: "str | list[Node] | dict[str, Node]"
    path: str
    #: 0 where the format gives none.
    line: int

    def error(self, cause: str) -> CxcheckError:
        return CxcheckError(f"{self.path}:{self.line}: {cause}" if self.line else f"{self.path}: {cause}")

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error("expected text here; put quotes around text that starts with { or [")
        if not self.value.strip():
            raise self.error("this value is empty")
        return self.value.strip()

    def number(self) -> float:
        try:
            number = float(self.value) if isinstance(self.value, str) else math.nan
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise self.error("expected a number here")
        return number

    def truth(self) -> bool:
        return self.choice("truth value", ("true", "false")) == "true"

    def choice(self, what: str, known: Collection[str]) -> str:
        if self.text() not in known:
            raise self.error(unknown(what, self.text(), known))
        return self.text()

    def items(self) -> "list[Node]":
        """A list's items. Any other value is a list of one."""
        return self.value if isinstance(self.value, list) else [self]

    def some_items(self) -> "list[Node]":
        if not self.items():
            raise self.error("expected at least one value here")
        return self.items()

    def mapping(self, known: Collection[str] | None = None, required: Collection[str] = ()) -> "dict[str, Node]":
        if not isinstance(self.value, dict):
            raise self.error("expected 'key: value' pairs here")
        for key, node in self.value.items():
            if known is not None and key not in known:
                raise node.error(unknown("key", key, known))
        for key in required:
            if key not in self.value:
                raise self.error(f"the key '{key}' is missing")
        return self.value


def parse_yaml(text: str, path: str) -> Node:
    events = yaml.parse(text, YAML_LOADER)
    try:
        documents = [
            _node(next(events), events, path, 0) for event in events if isinstance(event, yaml.DocumentStartEvent)
        ]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        context = f" ({error.context} on line {error.context_mark.line + 1})" if error.context_mark else ""
        raise CxcheckError(f"{path}:{line}: not valid YAML: {error.problem}{context}") from error
    except yaml.YAMLError as error:
        raise CxcheckError(f"{path}: not valid YAML: {error}") from error
    if len(documents) != 1:
        raise CxcheckError(f"{path}:1: expected one YAML document, found {len(documents)}")
    return documents[0]


def _node(event: yaml.Event, events: Iterator[yaml.Event], path: str, depth: int) -> Node:
    here = Node("", path, event.start_mark.line + 1 if event.start_mark else 1)
    if isinstance(event, yaml.ScalarEvent):
        return Node(event.value, path, here.line)
    if isinstance(event, yaml.AliasEvent):
        raise here.error("YAML aliases (*name) are not supported; use an option ($name), or quote the text")
    if depth == MAX_DEPTH:
        raise here.error(f"nested deeper than the limit of {MAX_DEPTH} levels")
    parts = []
    while not isinstance(part := next(events), yaml.CollectionEndEvent):
        parts.append(_node(part, events, path, depth + 1))
    if isinstance(event, yaml.SequenceStartEvent):
        return Node(parts, path, here.line)
    pairs: dict[str, Node] = {}
    for key, value in zip(parts[::2], parts[1::2], strict=True):
        if key.text() in pairs:
            raise key.error(f"the key '{key.text()}' stands twice")
        pairs[key.text()] = Node(value.value, path, key.line)
    return Node(pairs, path, here.line)
