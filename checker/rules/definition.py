"""A rule as its file states it, before it is compiled for a language."""

import re
from dataclasses import dataclass

from checker.languages import LANGUAGES
from checker.result import SEVERITIES
from checker.rules.yaml_tree import Node

FORMAT_VERSION = 1
OUTCOME_KEYS = ("severity", "report", "message", "suggestions", "details")
_KEYS = (
    "version",
    "id",
    "languages",
    "options",
    "match",
    "unless",
    "cases",
    "why",
    "source",
    "examples",
    *OUTCOME_KEYS,
)
_ID = re.compile(r"[A-Za-z0-9][\w.-]*")


@dataclass(frozen=True)
class Definition:
    id: str
    languages: tuple[str, ...]
    severity: str
    keys: dict[str, Node]

    @classmethod
    def of(cls, root: Node) -> "Definition":
        version = root.mapping().get("version")
        if version and version.number() != FORMAT_VERSION:
            raise version.error(f"this release reads version {FORMAT_VERSION} of the rule format; upgrade cxcheck")
        keys = root.mapping(_KEYS, required=("id", "match", "message"))
        if not _ID.fullmatch(keys["id"].text()):
            raise keys["id"].error("an id may hold only letters, digits, '-', '_' and '.'")
        languages = tuple(map(language_code, keys["languages"].items())) if "languages" in keys else LANGUAGES
        severity = keys["severity"].choice("severity", SEVERITIES) if "severity" in keys else "warning"
        definition = cls(keys["id"].text(), languages, severity, keys)
        definition.why(LANGUAGES[0])
        return definition

    @property
    def path(self) -> str:
        return self.keys["id"].path

    @property
    def options(self) -> dict[str, Node]:
        return self.keys["options"].mapping() if "options" in self.keys else {}

    @property
    def severities(self) -> set[str]:
        cases = self.keys["cases"].items() if "cases" in self.keys else []
        return {self.severity, *(case.mapping()["severity"].text() for case in cases if "severity" in case.mapping())}

    def why(self, language: str) -> str:
        return in_language(self.keys["why"], language).text() if "why" in self.keys else ""


def language_code(node: Node) -> str:
    return node.choice("language", LANGUAGES)


def translations(node: Node) -> dict[str, Node]:
    """`{en: …, fr: …}`, or one value for all languages."""
    if not isinstance(node.value, dict):
        return {"": node}
    if not node.value:
        raise node.error("expected a value for at least one language")
    return node.mapping(LANGUAGES)


def in_language(node: Node, language: str) -> Node:
    """The wanted translation, or else the English one, or else the first."""
    options = translations(node)
    return options.get(language) or options.get("en") or next(iter(options.values()))
