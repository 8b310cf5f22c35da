"""Applies transformations to a sentence in turn, and keeps each result that passes the checks."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from checker.result import SEVERITIES
from checker.rules.built_in import built_in
from checker.rules.library import Library
from checker.rules.patterns import Match
from checker.rules.rule import Rule, Violation, violations_of
from checker.simplify.checks import is_balanced, is_one_sentence, is_sound
from checker.simplify.parsed import Parsed, parsed_again
from checker.simplify.pieces import Draft
from checker.simplify.pruning import cut_at, without_complications
from checker.simplify.rewording import flagged, make_fixes
from checker.simplify.sites import SITES
from checker.simplify.transformations import Transformation, transformations
from checker.simplify.typesetting import Item, typeset
from checker.syntax.inflection import Unsure
from checker.syntax.pipeline import Pipeline
from checker.syntax.sentence import Sentence

#: These bound the work. The tree of a longer sentence is not to be trusted anyway.
_MOST_TOKENS, _MOST_CANDIDATES = 150, 12
_FIX, _PRUNE = "fix", "prune"


@dataclass
class _Work:
    changes: list[str] = field(default_factory=list)
    candidates_left: int = _MOST_CANDIDATES
    #: Only one clause gets a new subject. More would be choppy, or would leave a pronoun without its noun.
    has_new_subject: bool = False
    is_split: bool = False


class Rewriter:
    """For one language. `rules` are the profile's, and `score` sets a sentence's measures."""

    def __init__(
        self,
        language: str,
        library: Library,
        rules: Sequence[Rule],
        syntax: Pipeline,
        score: Callable[[Sentence], object],
    ) -> None:
        self._transformations = transformations(language)
        self._rules, self._syntax, self._score = rules, syntax, score
        # These find work for transformations, whatever the profile is.
        # A user's rule of the same id may mark other words.
        finders = {t.site: built_in().definitions[t.site] for t in self._transformations if t.is_rule}
        self._finders = {name: library.compile(d, language) for name, d in finders.items() if language in d.languages}

    def __call__(
        self, s: Sentence, violations: Sequence[Violation], prune: bool = False, depth: int | None = None
    ) -> Draft | None:
        if s.block.kind == "heading" or not 1 < len(s.tokens) <= _MOST_TOKENS or not is_one_sentence(s):
            return None
        whole, work = Parsed.of(s), _Work()
        # A rewrite takes the place of its sentence's fixes, so it must hold them.
        if fixes := [violation for violation in violations if violation.is_fix and violation.rule not in self._finders]:
            try:
                (whole,) = self._parsed(whole, make_fixes(s, fixes))
            except Unsure:
                return None
        if prune:
            whole = self._pruned(whole, depth, work)
        parts = self._simplified(whole, work)
        if not work.changes or (not prune and self._breaks_another_rule(s, parts)):
            return None
        pieces = [p if place else p._replace(space=" ") for part in parts for place, p in enumerate(part.pieces)]
        return Draft(
            [pieces[0]._replace(space=""), *pieces[1:]],
            list(dict.fromkeys([_FIX] * bool(fixes) + work.changes)),
            max(part.sentence.measures["difficulty"] for part in parts),
        )

    def _breaks_another_rule(self, old: Sentence, parts: Sequence[Parsed]) -> bool:
        """A writer who takes our rewrite must not be warned of something new in it."""
        others = [rule for rule in self._rules if not any(rule.check(old))]
        for place, part in enumerate(parts):
            part.sentence.number = old.number + place
            part.sentence.block_sentences = old.block_sentences + len(parts) - 1
            # A rule with `once` is judged over the whole file, which is not known here.
            if any(v.severity != SEVERITIES[0] and not v.once for v in violations_of(part.sentence, others)):
                return True
        return False

    def _pruned(self, old: Parsed, depth: int | None, work: _Work) -> Parsed:
        s = old.sentence
        items = cut_at(s, depth) if depth else without_complications(s)
        if 1 < len(items) < len(s.tokens):
            with suppress(Unsure):
                (new,) = self._parsed(old, [items])
                if is_balanced(new.sentence):
                    work.changes.append(_PRUNE)
                    return new
        return old

    def _simplified(self, old: Parsed, work: _Work) -> list[Parsed]:
        for transformation, match in self._matches(old.sentence):
            if not work.candidates_left:
                break
            if (transformation.gives_subject and work.has_new_subject) or (
                transformation.is_for_whole and work.is_split
            ):
                continue
            try:
                sentences = transformation.operation(old.sentence, match)
                if any(_words(old.sentence, items) < transformation.shortest for items in sentences):
                    continue
                work.candidates_left -= 1
                parts = self._parsed(old, sentences)
            except Unsure:
                continue
            if is_sound(old.sentence, match, parts):
                work.changes.append(transformation.id)
                work.is_split |= len(parts) > 1
                work.has_new_subject |= transformation.gives_subject
                return [simple for part in parts for simple in self._simplified(part, work)]
        return [old]

    def _matches(self, s: Sentence) -> Iterator[tuple[Transformation, Match]]:
        sites: dict[str, list[Match]] = {}
        for t in self._transformations:
            if s.words < t.words and not any(any(rule.check(s)) for rule in self._rules if rule.id in t.answers):
                continue
            if t.is_rule:
                found = self._finders[t.site].check(s) if t.site in self._finders else ()
                places: list[Match] = [{"flagged": flagged(s, v)} for v in found if v.is_fix or not t.needs_fix]
            else:
                places = sites[t.site] if t.site in sites else sites.setdefault(t.site, list(SITES[t.site].find(s)))
            yield from ((t, match) for match in t.matches(s, places))

    def _parsed(self, old: Parsed, sentences: Sequence[Sequence[Item]]) -> list[Parsed]:
        typed = [typeset(old.sentence, items, old.apostrophe) for items in sentences]
        parts = [parsed_again(old, words, self._syntax) for words in typed]
        for part in parts:
            self._score(part.sentence)
        return parts


def _words(s: Sentence, items: Sequence[Item]) -> int:
    return sum(s.is_word[item] if isinstance(item, int) else item.text[0].isalpha() for item in items)
