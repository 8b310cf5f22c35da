"""A rule compiled for one language, ready to run on sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from checker.result import SEVERITIES
from checker.rules.definition import OUTCOME_KEYS, Definition, in_language, translations
from checker.rules.patterns import SENTENCE, Match, Pattern, any_holds, compile_pattern
from checker.rules.phrases import Found
from checker.rules.replacements import fitted_replacements
from checker.rules.scope import Scope
from checker.rules.templates import NoVerb, Template, Value, Words, compile_template, compile_words
from checker.rules.yaml_tree import Node
from checker.syntax.sentence import Sentence

#: A pattern of several words can fit an endless sentence in millions of ways. No real one comes near this.
MOST_MATCHES = 500


class Violation(NamedTuple):
    """A finding, placed by offsets into its block's text."""

    start: int
    end: int
    rule: str
    severity: str
    message: str
    details: dict[str, Value]
    suggestions: list[str]
    #: Whether the suggestion is sure to keep the meaning.
    is_fix: bool = False
    #: A file reports only the first of a rule's findings that share this.
    once: str = ""
    #: Not a finding: it answers those that share its `once`.
    settles: bool = False


@dataclass(frozen=True)
class _Outcome:
    severity: str
    report: list[Words]
    message: Template
    suggestions: list[Template]
    details: dict[str, Template]
    is_fix: bool


class Rule:
    def __init__(self, definition: Definition, scope: Scope, message_language: str) -> None:
        self.id = definition.id
        self._definition, self._scope, self._message_language = definition, scope, message_language
        keys = definition.keys
        self._pattern = compile_pattern(keys["match"], scope)
        names = self._pattern.names
        self._exceptions = [compile_pattern(node, scope, names) for node in _listed(keys, "unless")]
        self._settlers = [compile_pattern(node, scope, names) for node in _listed(keys, "settled_by")]
        self._once = compile_template(keys["once"], scope, names) if "once" in keys else None
        if self._settlers and not self._once:
            raise keys["settled_by"].error("'settled_by' goes with 'once'")
        self._replaced = keys["replace"].choice("name", names) if "replace" in keys else None
        if self._replaced and "phrase" not in keys["match"].mapping()[self._replaced].mapping():
            raise keys["replace"].error("'replace' takes a name that 'phrase' binds")
        self.yields_to = {node.text() for node in _listed(keys, "yields_to")}
        self._cases: list[tuple[Pattern, dict[str, Node], _Outcome]] = []
        for node in _listed(keys, "cases"):
            case = node.mapping(("when", *OUTCOME_KEYS), required=["when"])
            condition = compile_pattern(case["when"], scope, names)
            self._cases.append((condition, case, self._outcome(keys | case, condition.names)))
        self._default = self._outcome(keys, names)

    def check(self, sentence: Sentence) -> Iterator[Violation]:
        """Findings in text order. One that lies inside another says nothing new, and is left out."""
        found = []
        for match in islice(self._pattern.matches(sentence, {}), MOST_MATCHES):
            settles = any_holds(self._settlers, sentence, match)
            if settles or not any_holds(self._exceptions, sentence, match):
                try:
                    violation = self._violation(sentence, match)
                except NoVerb:
                    continue
                found += [violation._replace(settles=settles)] if violation else []
        reached = 0
        for violation in sorted(found, key=_in_text_order):
            if violation.end > reached:
                reached = violation.end
                yield violation

    def _violation(self, sentence: Sentence, match: Match) -> Violation | None:
        # Each part of the outcome comes from the first case that holds and states it.
        parts: dict[str, tuple[_Outcome, Match]] = {}
        for condition, case, outcome in self._cases:
            if (longer := condition.first(sentence, match)) is not None:
                parts = dict.fromkeys(case, (outcome, longer)) | parts
        severity, report, message, suggestions, details, fix = (
            parts.get(key, (self._default, match)) for key in OUTCOME_KEYS
        )
        words = [word for part in report[0].report for word in part(sentence, report[1])]
        if not words:
            return None
        start, end = sentence.span(sentence.whole_words(words))
        offered = [str(suggestion(sentence, suggestions[1])) for suggestion in suggestions[0].suggestions]
        if sentence.block.text[start].isupper() and not any(sentence.is_word[: min(words)]):
            offered = [text[:1].upper() + text[1:] for text in offered]
        is_certain = True
        # A case that states its suggestions overrules the list.
        if self._replaced and "suggestions" not in parts and isinstance(listed := match[self._replaced], Found):
            if not (replacements := fitted_replacements(sentence, listed)):
                return None
            span, fitted, is_certain = replacements
            if sentence.text(span) in fitted:  # only a capital differed, and the sentence calls for it
                return None
            is_certain &= len(listed.entry.replacements) == 1
            # A replacement for a part of a hyphenated word would not fit the whole of it.
            if fitted and sentence.whole_words(span) == (span[0], span[-1]):
                offered, (start, end) = fitted, sentence.span(span)
        return Violation(
            start,
            end,
            self.id,
            self._definition.fixed_severity or severity[0].severity,
            str(message[0].message(sentence, message[1])).strip(),
            {name: detail(sentence, details[1]) for name, detail in details[0].details.items()},
            offered,
            fix[0].is_fix and is_certain and len(offered) == 1 and not any(sentence.in_quotes[w] for w in words),
            str(self._once(sentence, match)) if self._once else "",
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
            "fix" in keys and self._scope.resolve(keys["fix"]).truth(),
        )


def violations_of(sentence: Sentence, rules: Sequence[Rule]) -> list[Violation]:
    """In text order. Where a rule yields to another and their findings overlap, only the graver stays."""
    found = [(rule, violation) for rule in rules for violation in rule.check(sentence)]
    repeats = set()
    for own, (rule, mine) in enumerate(found):
        for other, (_, theirs) in enumerate(found) if rule.yields_to else ():
            if theirs.rule in rule.yields_to and mine.start < theirs.end and theirs.start < mine.end:
                is_graver = SEVERITIES.index(mine.severity) > SEVERITIES.index(theirs.severity)
                repeats.add(other if is_graver else own)
    return sorted((violation for place, (_, violation) in enumerate(found) if place not in repeats), key=_in_text_order)


def first_only(violations: Sequence[Violation]) -> list[bool]:
    """For each violation of a file, whether it is reported: see `Violation.once`."""
    done = {(violation.rule, violation.once) for violation in violations if violation.settles}
    reported = []
    for violation in violations:
        reported.append(not violation.once or (violation.rule, violation.once) not in done)
        done.add((violation.rule, violation.once))
    return reported


def _in_text_order(violation: Violation) -> tuple[int, int, str]:
    return violation.start, -violation.end, violation.rule


def _listed(keys: dict[str, Node], key: str) -> list[Node]:
    return keys[key].items() if key in keys else []
