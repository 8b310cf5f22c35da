"""Rates a sentence from 1 (A1) to 6 (C2), and says why."""

import json
from collections.abc import Mapping
from functools import cache
from math import log1p, sqrt, tanh
from typing import NamedTuple

from checker.difficulty.levels import Reason
from checker.difficulty.remedies import remedies
from checker.difficulty.signals import evidence
from checker.languages import FOLDER
from checker.syntax.sentence import Sentence

FORMAT_VERSION = 1
MODEL = "difficulty.json"
LOWEST, HIGHEST = 1.0, 6.0
#: Above this the scale bends towards `HIGHEST`, so that the hardest sentences still have an order.
BEND = 5.0
#: Below this level there is nothing to explain.
_EASY = 2.0
#: A reason is given if its remedy would take this much off the score.
_LEAST_GAIN = 0.05
_MOST_REASONS = 3


class Rating(NamedTuple):
    level: float
    #: What raises the level most comes first.
    reasons: list[Reason]


def scaled(name: str, count: float) -> float:
    """Each further word or clause adds less than the one before."""
    return log1p(count) if name == "words" else sqrt(1 + count)


class DifficultyModel(NamedTuple):
    """A sum of scaled signals. No weight is negative, so taking a difficulty out never raises the level."""

    intercept: float
    weights: Mapping[str, float]

    def level(self, signals: Mapping[str, float]) -> float:
        score = self.intercept + sum([weight * scaled(name, signals[name]) for name, weight in self.weights.items()])
        if score < _EASY:  # a straight fit overrates the easiest sentences by about a third of a level
            score = LOWEST + max(score - LOWEST, 0) ** 2
        elif score > BEND:
            room = HIGHEST - BEND
            score = BEND + room * tanh((score - BEND) / room)
        return round(score, 2)

    def rate(self, sentence: Sentence) -> Rating:
        found = evidence(sentence)
        level = self.level(found.signals)
        if level < _EASY:
            return Rating(level, [])
        gains = []
        for reason, leaves in remedies(sentence, found):
            gain = 0.0
            for name, count in leaves.items():
                gain += self.weights[name] * (scaled(name, found.signals[name]) - scaled(name, count))
            if gain >= _LEAST_GAIN:
                gains.append((gain, reason))
        return Rating(level, [reason for _, reason in sorted(gains, reverse=True)[:_MOST_REASONS]])


@cache
def difficulty_model(language: str) -> DifficultyModel:
    stored = json.loads((FOLDER / language / MODEL).read_bytes())
    return DifficultyModel(stored["intercept"], stored["weights"])
