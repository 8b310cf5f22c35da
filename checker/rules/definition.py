"""A rule as its file states it, before it is compiled for a language."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from checker.languages import FALLBACK_LANGUAGE, LANGUAGES
from checker.result import SEVERITIES
from checker.rules.templates import PLACEHOLDER
from checker.rules.yaml_tree import Node

#: Of rules, profiles and settings alike.
FORMAT_VERSION = 1
OUTCOME_KEYS = ("severity", "report", "message", "suggestions", "details", "fix")
KEYS = (
    "version",
    "id",
    "languages",
    "options",
    "match",
    "unless",
    "cases",
    "replace",
    "needs",
    "skipped",
    "yields_to",
    "once",
    "settled_by",
    "why",
    "source",
    "examples",
    "example_lists",
    *OUTCOME_KEYS,
)
_NOTICE_KEYS = ("version", "id", "notice", "severity", "message", "why")
_ID = re.compile(r"[A-Za-z0-9][\w.-]*")


@dataclass(frozen=True)
class Definition:
    id: str
    languages: tuple[str, ...]
    severity: str
    keys: dict[str, Node]
    options: dict[str, Node]
    #: Set by a profile or by settings, for every finding of the rule.
    fixed_severity: str | None = None

    @classmethod
    def of(cls, root: Node) -> "Definition":
        check_version(root, "rule")
        if "notice" in root.mapping() and root.mapping()["notice"].truth():
            keys = root.mapping(_NOTICE_KEYS, required=("id", "message"))
        else:
            keys = root.mapping(KEYS, required=("id", "match", "message"))
        if not _ID.fullmatch(keys["id"].text()):
            raise keys["id"].error("an id may hold only letters, digits, '-', '_' and '.'")
        for text in (keys[key] for key in ("why", "skipped") if key in keys):
            for translation in translations(text).values():
                translation.text()
        return cls(
            keys["id"].text(),
            tuple(map(language_code, keys["languages"].some_items())) if "languages" in keys else LANGUAGES,
            keys["severity"].choice("severity", SEVERITIES) if "severity" in keys else "warning",
            keys,
            keys["options"].mapping() if "options" in keys else {},
        )

    @property
    def path(self) -> str:
        return self.keys["id"].path

    @property
    def is_notice(self) -> bool:
        """Raised by the checker about a file, rather than by a pattern."""
        return "notice" in self.keys

    @property
    def severities(self) -> set[str]:
        if self.fixed_severity:
            return {self.fixed_severity}
        cases = [case.mapping() for case in self.keys["cases"].items()] if "cases" in self.keys else []
        return {self.severity, *(case["severity"].text() for case in cases if "severity" in case)}

    def mentions(self, text: str) -> bool:
        """Whether its pattern or options hold this value, such as `$glossary`."""
        nodes = [*self.options.values(), *(node for key, node in self.keys.items() if key in ("match", "unless"))]
        for node in nodes:
            nodes += (
                node.value.values()
                if isinstance(node.value, dict)
                else node.items()
                if isinstance(node.value, list)
                else ()
            )
        return any(node.value == text for node in nodes)

    def why(self, language: str) -> str:
        return in_language(self.keys["why"], language).text() if "why" in self.keys else ""

    def skipped(self, language: str) -> str:
        """What the summary says when the rule lacks a word list."""
        return in_language(self.keys["skipped"], language).text() if "skipped" in self.keys else ""

    def notice(self, language: str, values: Mapping[str, str]) -> str:
        message = in_language(self.keys["message"], language).text()
        return PLACEHOLDER.sub(lambda match: values.get(match[1], match[0]), message)


def notions_in(root: Node) -> dict[str, Node]:
    """Named tests or values that any rule can use."""
    check_version(root, "rule")
    return root.mapping(("version", "notions"))["notions"].mapping()


def check_version(root: Node, what: str) -> None:
    version = root.mapping().get("version")
    if version and version.number() != FORMAT_VERSION:
        raise version.error(
            f"this release reads version {FORMAT_VERSION} of the {what} format; for a later one, upgrade cxcheck"
        )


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
    return options.get(language) or options.get(FALLBACK_LANGUAGE) or next(iter(options.values()))
