"""Puts a rule's suggestion in the place of what it flagged."""

from collections.abc import Iterable, Sequence

from checker.rules.patterns import Match
from checker.rules.rule import Violation
from checker.simplify.forms import finite_of
from checker.simplify.typesetting import Item, New
from checker.simplify.verbs import indicative, replaced
from checker.syntax.inflection import Unsure
from checker.syntax.sentence import Sentence


class Flagged(tuple[int, ...]):
    """The tokens of a finding."""

    violation: Violation


def flagged(s: Sentence, violation: Violation) -> Flagged:
    words = Flagged(word for word in s.indices if violation.start <= s.tokens[word].start < violation.end)
    words.violation = violation
    return words


def make_fixes(s: Sentence, violations: Iterable[Violation]) -> list[list[Item]]:
    changes: dict[int, list[Item]] = {}
    for violation in violations:
        if changes.keys().isdisjoint(words := flagged(s, violation)):
            changes |= _suggested(words)
    return replaced(s, changes)


def reword(s: Sentence, match: Match) -> list[list[Item]]:
    """Where the pattern names a `clause`, its verb leaves the subjunctive."""
    changes = _suggested(match["flagged"])
    for verb in (finite_of(s, clause) for clause in match.get("clause", ())):
        changes[verb] = [indicative(s, verb)]
    return replaced(s, changes)


def _suggested(words: Sequence[int]) -> dict[int, list[Item]]:
    if not isinstance(words, Flagged) or len(words.violation.suggestions) != 1:
        raise Unsure
    return {word: [] for word in words} | {words[-1]: [New(words.violation.suggestions[0], words[-1])]}
