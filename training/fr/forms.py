"""French paradigms: Dicollecte's open classes, and the determiners and pronouns that agree."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path

from training.dictionary import Reading, verb_features
from training.fr.hunspell import spelt_readings
from training.paradigms import Lexeme, commonest, listed
from training.project import Project

_GENDERS = {"mas": "Gender=Masc", "fem": "Gender=Fem"}
_NUMBERS = {"sg": "Number=Sing", "pl": "Number=Plur"}
_AGREEMENT = [f"{gender}|{number}" for number in _NUMBERS.values() for gender in _GENDERS.values()]
_DETERMINERS = """le la les les, un une des des, ce cette ces ces, mon ma mes mes, ton ta tes tes,
    notre notre nos nos, votre votre vos vos, leur leur leurs leurs, tout toute tous toutes, quel quelle quels quelles,
    tel telle tels telles, aucun aucune aucuns aucunes, certain certaine certains certaines"""
_PRONOUNS = """il elle ils elles, le la les les, celui celle ceux celles, celui-ci celle-ci ceux-ci celles-ci,
    celui-là celle-là ceux-là celles-là, lequel laquelle lesquels lesquelles, auquel à_laquelle auxquels auxquelles,
    duquel de_laquelle desquels desquelles, un une uns unes, tout toute tous toutes"""
#: Forms for before a vowel, or for a rare sense, which the dictionary lists beside the usual ones.
_SECOND_FORMS = {"bel", "nouvel", "vieil", "fol", "mol", "œils"}


@cache
def _cells(tag: str, form: str, inflection: str) -> list[str]:
    """The dictionary leaves out the gender or number that a form does not show."""
    genders, numbers = (
        [feature for mark, feature in marks.items() if mark in inflection] or list(marks.values())
        for marks in (_GENDERS, _NUMBERS)
    )
    agreement = list(map("|".join, product(genders, numbers)))
    if tag != "VERB":
        return numbers if tag == "NOUN" else agreement
    if form == "Part.Past":
        # One that never agrees is masculine singular, as after avoir.
        return [f"Tense=Past|VerbForm=Part|{cell}" for cell in (agreement if inflection else _AGREEMENT[:1])]
    features = verb_features(Reading("", tag, form, inflection if form[:3] not in ("Inf", "Par") else ""))
    if "Mood" in features and "Person" not in features:
        return []  # the form for "aimé-je"
    if form.startswith(("Imp", "Cnd")):
        del features["Tense"]
    return ["|".join(map("=".join, sorted(features.items())))]


def lexemes(project: Project) -> Iterator[Lexeme]:
    words = defaultdict(list, {("œil", "NOUN"): [("yeux", Reading("œil", "NOUN", "", "mas.pl"))]})
    for word, reading in spelt_readings(Path(project.config["dictionary"])):
        if reading.tag in ("NOUN", "ADJ", "VERB") and word.islower() and word not in _SECOND_FORMS:
            words[reading.lemma, reading.tag].append((word, reading))
    for (lemma, tag), forms in words.items():
        inherent: frozenset[str] = frozenset()
        if tag == "NOUN":
            genders = {_GENDERS.get(reading.inflection[:3], "") for word, reading in forms if word == lemma}
            inherent = frozenset(genders - {""} if len(genders) == 1 else ())
            if genders == {"Gender=Masc"}:  # "directrice" is listed under "directeur"
                forms = [(word, reading) for word, reading in forms if "fem" not in reading.inflection]
        spellings = defaultdict(list)
        for word, reading in forms:
            for cell in _cells(tag, reading.verb_form, reading.inflection):
                spellings[cell].append(word)
        if any(word == lemma for word, _ in forms):
            cells = [(cell, _usual(lemma, options)) for cell, options in spellings.items()]
            yield Lexeme(lemma, tag, cells, inherent)
    yield from listed("DET", _AGREEMENT, _DETERMINERS)
    yield from listed("DET", [f"{cell}|Poss=No" for cell in _AGREEMENT], "son sa ses ses")
    for pronoun in listed("PRON", _AGREEMENT, _PRONOUNS):
        yield pronoun._replace(cells=[(cell, form.replace("_", " ")) for cell, form in pronoun.cells])


def _usual(lemma: str, spellings: list[str]) -> str:
    """Of "peux" and "puis", the one more like its lemma, since the other may owe its frequency to a homonym."""
    return commonest("fr", [spelling for spelling in spellings if spelling[:2] == lemma[:2]] or sorted(spellings)[:1])
