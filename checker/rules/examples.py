"""The examples inside a rule file, which are also its tests."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from checker.readers.blocks import KINDS
from checker.result import SEVERITIES
from checker.rules.definition import Definition
from checker.rules.rule import Violation
from checker.rules.yaml_tree import Node

_MARKED = re.compile(r"\[\[(.+?)\]\]")


@dataclass(frozen=True)
class Example:
    language: str
    #: With `[[` and `]]` around each span that the rule must report.
    marked: str
    must_flag: bool
    kind: str
    severity: str | None
    details: dict[str, str]
    suggestions: list[str] | None
    node: Node

    @property
    def text(self) -> str:
        return _MARKED.sub(r"\1", self.marked)

    def failure(self, findings: Sequence[tuple[tuple[int, int], Violation]]) -> str | None:
        """How `findings`, each with its range in `text`, differ from what the example expects."""
        # Each earlier pair of marks moves a span by four characters.
        expected = [(m.start() - 4 * n, m.end() - 4 * n - 4) for n, m in enumerate(_MARKED.finditer(self.marked))]
        spans = [span for span, _ in findings]
        if self.must_flag != bool(findings) or (expected and spans != expected):
            wanted = self._quoted(expected) if expected or not self.must_flag else "a finding"
            return f"expected {wanted}, found {self._quoted(spans)}"
        for _, finding in findings:
            if self.severity not in (None, finding.severity):
                return f"expected a {self.severity}, found a {finding.severity}"
            if self.suggestions not in (None, finding.suggestions):
                return f"expected the suggestions {self.suggestions}, found {finding.suggestions}"
            for name, value in self.details.items():
                if str(finding.details.get(name)) != value:
                    return f"expected {name} '{value}', found '{finding.details.get(name)}'"
        return None

    def _quoted(self, spans: Sequence[tuple[int, int]]) -> str:
        return " and ".join(f"[[{self.text[start:end]}]] at {start + 1}" for start, end in spans) or "nothing"


def examples_of(definition: Definition) -> list[Example]:
    by_language = definition.keys["examples"].mapping(definition.languages) if "examples" in definition.keys else {}
    return [
        _example(node, language, must_flag=group == "flags")
        for language, groups in by_language.items()
        for group, nodes in groups.mapping(("flags", "passes")).items()
        for node in nodes.items()
    ]


def _example(node: Node, language: str, *, must_flag: bool) -> Example:
    keys = {"text": node}
    if isinstance(node.value, dict):
        keys = node.mapping(("text", "block", "severity", "details", "suggestions"), required=["text"])
    if not must_flag and _MARKED.search(keys["text"].text()):
        raise node.error("an example that passes has no [[span]]")
    return Example(
        language,
        keys["text"].text(),
        must_flag,
        keys["block"].choice("kind of block", KINDS) if "block" in keys else "paragraph",
        keys["severity"].choice("severity", SEVERITIES) if "severity" in keys else None,
        {name: value.text() for name, value in keys["details"].mapping().items()} if "details" in keys else {},
        [item.text() for item in keys["suggestions"].items()] if "suggestions" in keys else None,
        node,
    )
