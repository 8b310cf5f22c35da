"""Made-up texts in two styles, which any parser tells apart."""

import json
from random import Random

THINGS = "door box cup book window table bag car".split()
ADJECTIVES = "red small old new big good".split()
EASY = [
    "The {adjective} {thing} is here.",
    "We see the {thing}.",
    "Open the {adjective} {thing}.",
    "She has {number} {thing}s and a {other}.",
    "Tom puts the {thing} on the {other}.",
    "They want to buy a {thing}, but it is {adjective}.",
]
HARD = [
    "Although the inspection of the {thing} had been postponed, the committee insisted that it be replaced.",
    "The deterioration of the {adjective} {thing}, which engineers attribute to corrosion, necessitates maintenance.",
    "Subsequent investigations established that {number} installations were incompatible with the {other}.",
    "If the specification of the {thing} is ambiguous, the administration should commission an evaluation of it.",
    "Having examined the {adjective} {thing} and the {other}, the inspectors recommended an immediate modification.",
]
ENDINGS = (".", " today.", " in the garden.", " after a long and cold night.", ", as you know.")
VARIED = [template[:-1] + ending for template in EASY + HARD for ending in ENDINGS]


def document(templates, seed, sentences=6):
    rng = Random(seed)
    return " ".join(
        rng.choice(templates).format(
            thing=rng.choice(THINGS),
            other=rng.choice(THINGS),
            adjective=rng.choice(ADJECTIVES),
            number=rng.randint(2, 99),
        )
        for _ in range(sentences)
    )


def lines(records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def graded(count=10):
    """Each topic twice."""
    return [
        {"id": f"{name}{seed}", "group": seed, "level": level, "genre": name, "text": document(templates, seed)}
        for seed in range(count)
        for level, name, templates in ((1, "story", EASY), (2, "report", HARD))
    ]
