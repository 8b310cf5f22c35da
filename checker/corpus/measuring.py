"""What is kept of each parsed sentence. These analysers run in the workers, and their results are cached."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from checker.complexity.factors import FactorModel
from checker.corpus.cues import signalled
from checker.corpus.features import ALL_FEATURES, all_features
from checker.engine import scored_sentences
from checker.readers.blocks import Block
from checker.result import DIMENSIONS
from checker.syntax.pipeline import Pipeline, pipeline
from checker.syntax.sentence import Sentence
from checker.syntax.tokens import CODE

#: The order of `Measured.values`.
COLUMNS = (*DIMENSIONS, *ALL_FEATURES)


class Wording(NamedTuple):
    """What the measures of a whole document need of one sentence."""

    forms: list[str]
    lemmas: list[str]
    tags: list[str]
    relations: list[str]
    difficulty: float


class Measured(NamedTuple):
    """A sentence, placed by offsets into its block's text."""

    start: int
    end: int
    values: list[float]
    wording: Wording | None


@dataclass(eq=False)
class Measurer:
    #: Without it, the cache holds numbers only.
    with_wording: bool = False
    factors: str = "fitted"
    model: str | None = None
    _factor_models: dict[str, FactorModel] = field(default_factory=dict)

    @cached_property
    def fingerprint(self) -> str:
        return hashlib.sha256(
            ascii(("corpus", self.with_wording, FactorModel.identity(self.factors))).encode()
        ).hexdigest()

    def prepare(self, language: str) -> tuple[Pipeline, FactorModel]:
        if language not in self._factor_models:
            self._factor_models[language] = FactorModel(language, self.factors)
        return pipeline(language, self.model), self._factor_models[language]

    def analyse(self, block: Block, language: str) -> list[Measured]:
        measured = []
        for sentence, scores in scored_sentences(block, *self.prepare(language)):
            found = scores.dimensions | all_features(sentence)
            values = [round(found[name], 4) for name in COLUMNS]
            wording = _wording(sentence) if self.with_wording else None
            measured.append(Measured(*sentence.span(sentence.indices), values, wording))
        return measured

    def restore(self, stored: Any) -> Measured:
        return Measured._make([*stored[:-1], stored[-1] and Wording._make(stored[-1])])


def _wording(s: Sentence) -> Wording:
    words = [word for word in s.indices if s.tags[word] != "PUNCT" and s.lower[word] != CODE]
    return Wording(
        [s.lower[word] for word in words],
        [s.lemmas[word].lower() for word in words],
        [s.tags[word] for word in words],
        list(signalled(s)),
        s.measures["difficulty"],
    )
