"""Takes a block through syntax, complexity and rules."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from checker.complexity.factors import FactorModel, Scores
from checker.complexity.features import FEATURES, sentence_features
from checker.readers.blocks import Block
from checker.result import DIMENSIONS
from checker.rules.definition import Definition
from checker.rules.library import Library
from checker.rules.rule import Rule, Violation
from checker.syntax.pipeline import Pipeline, pipeline
from checker.syntax.sentence import Sentence

#: The sentence-wide numbers that rules can test.
MEASURES = (*FEATURES, *DIMENSIONS)


class Checked(NamedTuple):
    """A checked sentence, placed by offsets into its block's text."""

    start: int
    end: int
    words: int
    dimensions: dict[str, float]
    drivers: dict[str, dict[str, float]]
    violations: list[Violation]


def scored_sentences(block: Block, syntax: Pipeline, factors: FactorModel) -> Iterator[tuple[Sentence, Scores]]:
    """Sentences that are ready for rules: parsed, and with their measures set."""
    for sentence in syntax.sentences(block):
        features = sentence_features(sentence)
        scores = factors.score(features)
        sentence.measures = features | scores.dimensions
        yield sentence, scores


@dataclass(eq=False)
class Engine:
    """One choice of rules and models. What a language needs is loaded when its first block comes."""

    library: Library
    rules: Sequence[Definition]
    messages: str | None = None
    factors: str = "fitted"
    model: str | None = None
    _prepared: dict[str, tuple[list[Rule], FactorModel, Pipeline]] = field(default_factory=dict)

    def __reduce__(self) -> tuple[type["Engine"], tuple[object, ...]]:
        return Engine, (self.library, self.rules, self.messages, self.factors, self.model)

    @cached_property
    def fingerprint(self) -> str:
        """Changes with anything of the user's that can change a result, but for `model`."""
        parts = (self.rules, self.library.word_lists, self.messages, FactorModel.identity(self.factors))
        return hashlib.sha256(ascii(parts).encode()).hexdigest()

    def prepare(self, language: str) -> tuple[list[Rule], FactorModel, Pipeline]:
        if language not in self._prepared:
            patterns = [rule for rule in self.rules if language in rule.languages and not rule.is_notice]
            self._prepared[language] = (
                [self.library.compile(rule, language, self.messages) for rule in patterns],
                FactorModel(language, self.factors),
                pipeline(language, self.model),
            )
        return self._prepared[language]

    def restore(self, stored: Any) -> Checked:
        return Checked._make([*stored[:-1], list(map(Violation._make, stored[-1]))])

    def analyse(self, block: Block, language: str) -> list[Checked]:
        rules, factors, syntax = self.prepare(language)
        return [
            Checked(
                *sentence.span(sentence.indices),
                sentence.words,
                *scores,
                sorted((v for rule in rules for v in rule.check(sentence)), key=lambda v: (v.start, -v.end, v.rule)),
            )
            for sentence, scores in scored_sentences(block, syntax, factors)
        ]
