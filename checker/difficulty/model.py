"""Rates a sentence from 1 (A1) to 6 (C2), and says why."""

import json
from collections.abc import Mapping
from functools import cache
from math import tanh
from typing import NamedTuple

from checker.difficulty.levels import Reason
from checker.difficulty.signals import evidence
from checker.languages import FOLDER
from checker.syntax.sentence import Sentence

FORMAT_VERSION = 1
LOWEST, HIGHEST = 1.0, 6.0
#: Above this the scale bends towards `HIGHEST`, so that the hardest sentences still have an order.
_BEND = 5.0
_MOST_REASONS = 3


class Rating(NamedTuple):
    level: float
    #: What raises the level most, first.
    reasons: list[Reason]


class DifficultyModel(NamedTuple):
    """A weighted sum of signals, so that each reason's part in a level is known."""

    intercept: float
    weights: Mapping[str, float]
    #: The signals of an easy sentence.
    easy: Mapping[str, float]

    def level(self, signals: Mapping[str, float]) -> float:
        score = self.intercept + sum(weight * signals[name] for name, weight in self.weights.items())
        room = HIGHEST - _BEND
        return round(max(score, LOWEST) if score < _BEND else _BEND + room * tanh((score - _BEND) / room), 2)

    def rate(self, sentence: Sentence) -> Rating:
        signals, facts = evidence(sentence)
        raised = {reason: 0.0 for reason, fact in facts.items() if fact}
        for name, weight in self.weights.items():
            if (reason := name.partition(".")[0]) in raised:
                raised[reason] += weight * (signals[name] - self.easy[name])
        strongest = sorted(raised, key=raised.__getitem__, reverse=True)[:_MOST_REASONS]
        return Rating(self.level(signals), [(reason, facts[reason]) for reason in strongest if raised[reason] > 0])


@cache
def difficulty_model(language: str) -> DifficultyModel:
    stored = json.loads((FOLDER / language / "difficulty.json").read_bytes())
    return DifficultyModel(stored["intercept"], stored["weights"], stored["easy"])
