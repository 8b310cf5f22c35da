"""Takes a block through syntax, complexity, rules and rewriting."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from checker.complexity.factors import FactorModel, Scores
from checker.complexity.features import FEATURES, sentence_features
from checker.difficulty.levels import Reason
from checker.difficulty.model import difficulty_model
from checker.readers.blocks import Block
from checker.result import DIMENSIONS, TreeWord
from checker.rules.definition import Definition
from checker.rules.library import Library
from checker.rules.rule import Rule, Violation, violations_of
from checker.simplify.pieces import Draft, Piece
from checker.syntax.pipeline import Pipeline, pipeline
from checker.syntax.sentence import Sentence

#: The sentence-wide numbers that rules can test.
MEASURES = (*FEATURES, *DIMENSIONS, "difficulty")


class Extras(NamedTuple):
    """Work that is done only on demand."""

    rewrites: bool = False
    trees: bool = False
    #: Rewrites may drop complicating structures or, with `depth`, all that lies deeper in the tree.
    prune: bool = False
    depth: int | None = None


class Checked(NamedTuple):
    """A checked sentence, placed by offsets into its block's text."""

    start: int
    end: int
    words: int
    dimensions: dict[str, float]
    drivers: dict[str, dict[str, float]]
    difficulty: float
    reasons: list[Reason]
    violations: list[Violation]
    draft: Draft | None
    tree: list[TreeWord]


def scored(sentence: Sentence, factors: FactorModel) -> tuple[Scores, list[Reason]]:
    """Sets the sentence's measures, after which it is ready for rules."""
    sentence.measures = features = sentence_features(sentence)
    scores = factors.score(features)
    level, reasons = difficulty_model(sentence.grammar.language).rate(sentence)
    features |= scores.dimensions
    features["difficulty"] = level
    return scores, reasons


def scored_sentences(block: Block, syntax: Pipeline, factors: FactorModel) -> Iterator[tuple[Sentence, Scores]]:
    return ((sentence, scored(sentence, factors)[0]) for sentence in syntax.sentences(block))


@dataclass(eq=False)
class Engine:
    """One choice of rules and models. What a language needs is loaded when its first block comes."""

    library: Library
    rules: Sequence[Definition]
    messages: str | None = None
    factors: str = "fitted"
    model: str | None = None
    extras: Extras = Extras()  # noqa: RUF009
    _prepared: dict[str, tuple[list[Rule], FactorModel, Pipeline]] = field(default_factory=dict)
    _rewriters: dict[str, Callable[..., Draft | None]] = field(default_factory=dict)
    _extended: dict[Extras, "Engine"] = field(default_factory=dict)

    def __reduce__(self) -> tuple[type["Engine"], tuple[object, ...]]:
        return Engine, (self.library, self.rules, self.messages, self.factors, self.model, self.extras)

    def with_extras(self, extras: Extras) -> "Engine":
        """It shares what this one has prepared."""
        if extras not in self._extended:
            self._extended[extras] = replace(self, extras=extras)
        return self._extended[extras]

    @cached_property
    def fingerprint(self) -> str:
        """Changes with anything of the user's that can change a result, but for `model`."""
        chosen = [(rule.id, rule.fixed_severity, rule.options) for rule in self.rules]
        parts = (chosen, self.library.fingerprint, self.messages, FactorModel.identity(self.factors), self.extras)
        return hashlib.sha256(ascii(parts).encode()).hexdigest()

    def rules_for(self, language: str) -> Iterator[tuple[Definition, bool]]:
        """Each rule that has a pattern for `language`, and whether it has the word lists that it needs."""
        patterns = (rule for rule in self.rules if language in rule.languages and not rule.is_notice)
        return ((rule, self.library.can_run(rule, language)) for rule in patterns)

    def prepare(self, language: str) -> tuple[list[Rule], FactorModel, Pipeline]:
        if language not in self._prepared:
            self._prepared[language] = (
                [
                    self.library.compile(rule, language, self.messages)
                    for rule, runs in self.rules_for(language)
                    if runs
                ],
                FactorModel(language, self.factors),
                pipeline(language, self.model),
            )
        return self._prepared[language]

    def restore(self, stored: Any) -> Checked:
        *plain, reasons, violations, draft, tree = stored
        draft = draft and Draft(list(map(Piece._make, draft[0])), *draft[1:])
        parts = (
            list(map(tuple, reasons)),
            list(map(Violation._make, violations)),
            draft,
            list(map(TreeWord._make, tree)),
        )
        return Checked._make([*plain, *parts])

    def analyse(self, block: Block, language: str) -> list[Checked]:
        return list(map(self.checked, self.prepare(language)[2].sentences(block)))

    def checked(self, sentence: Sentence) -> Checked:
        rules, factors, _ = self.prepare(sentence.grammar.language)
        scores, reasons = scored(sentence, factors)
        violations = violations_of(sentence, rules)
        start, end = sentence.span(sentence.indices)
        return Checked(
            start,
            end,
            sentence.words,
            *scores,
            sentence.measures["difficulty"],
            reasons,
            violations,
            self._draft(sentence, violations) if self.extras.rewrites else None,
            _tree(sentence, start) if self.extras.trees else [],
        )

    def _draft(self, sentence: Sentence, violations: list[Violation]) -> Draft | None:
        from checker.simplify.rewriter import Rewriter  # a plain check does not pay for it

        if (language := sentence.grammar.language) not in self._rewriters:
            rules, factors, syntax = self.prepare(language)
            self._rewriters[language] = Rewriter(language, self.library, rules, syntax, lambda s: scored(s, factors))
        return self._rewriters[language](sentence, violations, self.extras.prune, self.extras.depth)


def _tree(s: Sentence, start: int) -> list[TreeWord]:
    columns = zip(s.tokens, s.tags, s.heads, s.relations, strict=True)
    return [TreeWord(t.start - start, t.end - start, tag, head, relation) for t, tag, head, relation in columns]
