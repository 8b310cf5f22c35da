"""A rule compiled for one language, ready to run on sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from checker.result import SEVERITIES
from checker.rules.definition import OUTCOME_KEYS, Definition, in_language, translations
from checker.rules.patterns import SENTENCE, Match, Pattern, compile_pattern
from checker.rules.scope import Scope
from checker.rules.templates import Template, Value, Words, compile_template, compile_words
from checker.rules.yaml_tree import Node
from checker.syntax.sentence import Sentence


class Violation(NamedTuple):
    """A finding, placed by offsets into its block's text."""

    start: int
    end: int
    rule: str
    severity: str
    message: str
    details: dict[str, Value]
    suggestions: list[str]


@dataclass(frozen=True)
class _Outcome:
    severity: str
    report: list[Words]
    message: Template
    suggestions: list[Template]
    details: dict[str, Template]


class Rule:
    def __init__(self, definition: Definition, scope: Scope, message_language: str) -> None:
        self.id = definition.id
        self._definition, self._scope, self._message_language = definition, scope, message_language
        keys = definition.keys
        self._pattern = compile_pattern(keys["match"], scope)
        names = self._pattern.names
        self._exceptions = [compile_pattern(node, scope, names) for node in _listed(keys, "unless")]
        self._cases: list[tuple[Pattern, dict[str, Node], _Outcome]] = []
        for node in _listed(keys, "cases"):
            case = node.mapping(("when", *OUTCOME_KEYS), required=["when"])
            condition = compile_pattern(case["when"], scope, names)
            self._cases.append((condition, case, self._outcome(keys | case, condition.names)))
        self._default = self._outcome(keys, names)

    def check(self, sentence: Sentence) -> Iterator[Violation]:
        """Findings in text order. One that lies inside another says nothing new, and is left out."""
        found = [
            violation
            for match in self._pattern.matches(sentence, {})
            if not any(_first(exception, sentence, match) is not None for exception in self._exceptions)
            if (violation := self._violation(sentence, match))
        ]
        reached = 0
        for violation in sorted(found, key=lambda violation: (violation.start, -violation.end)):
            if violation.end > reached:
                reached = violation.end
                yield violation

    def _violation(self, sentence: Sentence, match: Match) -> Violation | None:
        # Each part of the outcome comes from the first case that holds and states it.
        parts: dict[str, tuple[_Outcome, Match]] = {}
        for condition, case, outcome in self._cases:
            if (longer := _first(condition, sentence, match)) is not None:
                parts = dict.fromkeys(case, (outcome, longer)) | parts
        severity, report, message, suggestions, details = (
            parts.get(key, (self._default, match)) for key in OUTCOME_KEYS
        )
        words = [word for part in report[0].report for word in part(sentence, report[1])]
        if not words:
            return None
        start, end = sentence.span(sentence.whole_words(words))
        offered = [str(suggestion(sentence, suggestions[1])) for suggestion in suggestions[0].suggestions]
        if sentence.block.text[start].isupper() and not any(sentence.is_word[: min(words)]):
            offered = [text[:1].upper() + text[1:] for text in offered]
        return Violation(
            start,
            end,
            self.id,
            self._definition.fixed_severity or severity[0].severity,
            str(message[0].message(sentence, message[1])),
            {name: detail(sentence, details[1]) for name, detail in details[0].details.items()},
            offered,
        )

    def _outcome(self, keys: dict[str, Node], names: Sequence[str]) -> _Outcome:
        def template(node: Node) -> Template:
            return compile_template(node, self._scope, names)

        for translation in translations(keys["message"]).values():
            template(translation)  # a mistake shows whichever language is in use
        if "report" in keys:
            report = [compile_words(node.text(), node, names) for node in keys["report"].some_items()]
        else:
            report = [compile_words(name, keys["match"], names) for name in self._pattern.names or [SENTENCE]]
        offered = translations(keys["suggestions"]) if "suggestions" in keys else {}
        suggestions = offered.get(self._scope.language) or offered.get("")
        return _Outcome(
            keys["severity"].choice("severity", SEVERITIES) if "severity" in keys else self._definition.severity,
            report,
            template(in_language(keys["message"], self._message_language)),
            [template(node) for node in suggestions.items()] if suggestions else [],
            {name: template(node) for name, node in keys["details"].mapping().items()} if "details" in keys else {},
        )


def _listed(keys: dict[str, Node], key: str) -> list[Node]:
    return keys[key].items() if key in keys else []


def _first(pattern: Pattern, sentence: Sentence, match: Match) -> Match | None:
    return next(pattern.matches(sentence, match), None)
