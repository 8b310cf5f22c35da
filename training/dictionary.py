"""The form in which a language's package hands over its dictionary."""

from typing import NamedTuple

import spacy
from spacy.vocab import Vocab

_MARKS = {
    **{person: ("Person", person) for person in "123"},
    "sg": ("Number", "Sing"),
    "pl": ("Number", "Plur"),
    "mas": ("Gender", "Masc"),
    "fem": ("Gender", "Fem"),
}


class Reading(NamedTuple):
    """One way to read a written word."""

    lemma: str
    tag: str
    #: As `checker.syntax.lexicon.verb_form` writes it.
    verb_form: str
    #: Gender, number and person, such as "fem.pl" or "3sg".
    inflection: str
    #: Constructions that the lemma enters, such as "transitive".
    frames: frozenset[str] = frozenset()


Dictionary = dict[str, list[Reading]]


def vectors_of(pipeline: str) -> Vocab:
    """The vocabulary of an installed spaCy pipeline, with its word vectors."""
    return spacy.load(pipeline, exclude=["tokenizer", "lemmatizer"]).vocab


def verb_features(reading: Reading) -> dict[str, str]:
    """A verb reading as UD features."""
    kind, _, tense = reading.verb_form.partition(".")
    features = {"VerbForm": kind} if kind in ("Inf", "Part") else {"Mood": kind, "VerbForm": "Fin"}
    if tense:
        features["Tense"] = tense
    return features | dict(feature for mark, feature in _MARKS.items() if mark in reading.inflection)
