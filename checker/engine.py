"""Takes a block through syntax, rules and complexity."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from checker.complexity.factors import FactorModel, Scores
from checker.complexity.features import FEATURES, sentence_features
from checker.readers.blocks import Block
from checker.result import DIMENSIONS
from checker.rules.library import Library
from checker.rules.rule import Rule, Violation
from checker.syntax.sentence import Sentence

if TYPE_CHECKING:
    from checker.syntax.pipeline import Pipeline

#: The sentence-wide numbers that rules can test.
MEASURES = (*FEATURES, *DIMENSIONS)


@dataclass(frozen=True)
class Settings:
    select: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    messages: str | None = None
    factors: str = "fitted"
    model: str | None = None


class Checked(NamedTuple):
    """A checked sentence, placed by offsets into its block's text."""

    start: int
    end: int
    words: int
    dimensions: dict[str, float]
    drivers: dict[str, dict[str, float]]
    violations: list[Violation]


@cache
def pipeline(language: str, model: str | None = None) -> "Pipeline":
    # spaCy takes most of a second to import, and a wrong option should not wait for it.
    from checker.syntax.pipeline import Pipeline, load_model

    return Pipeline(language, load_model(model) if model else None)


def scored_sentences(block: Block, syntax: "Pipeline", factors: FactorModel) -> Iterator[tuple[Sentence, Scores]]:
    """Sentences that are ready for rules: parsed, and with their measures set."""
    for sentence in syntax.sentences(block):
        features = sentence_features(sentence)
        scores = factors.score(features)
        sentence.measures = features | scores.dimensions
        yield sentence, scores


class Engine:
    """Loads what a language needs when its first block comes."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._library = Library(settings.rules, MEASURES)
        self._chosen = self._library.choose(settings.select, settings.ignore)
        self.prepare = cache(self._prepare)

    def _prepare(self, language: str) -> tuple[list[Rule], FactorModel, "Pipeline"]:
        return (
            [
                self._library.compile(rule, language, self.settings.messages)
                for rule in self._chosen
                if language in rule.languages
            ],
            FactorModel(language, self.settings.factors),
            pipeline(language, self.settings.model),
        )

    def check(self, block: Block, language: str) -> Iterator[Checked]:
        rules, factors, syntax = self.prepare(language)
        for sentence, (dimensions, drivers) in scored_sentences(block, syntax, factors):
            violations = sorted(
                (v for rule in rules for v in rule.check(sentence)), key=lambda v: (v.start, -v.end, v.rule)
            )
            yield Checked(*sentence.span(sentence.indices), sentence.words, dimensions, drivers, violations)
