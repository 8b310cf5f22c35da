"""Readings from the OpenCorpora dictionary. It has five million forms, so only those in use are kept."""

from typing import Any

import pymorphy3

from checker.syntax.tokens import plain_spelling
from training.dictionary import Dictionary, Reading, vectors_of

_TAGS = {
    "NOUN": "NOUN",
    "ADJF": "ADJ",
    "ADJS": "ADJ",
    "COMP": "ADJ",
    "NUMR": "NUM",
    "ADVB": "ADV",
    "PRED": "ADV",
    "NPRO": "PRON",
    "PREP": "ADP",
    "CONJ": "CCONJ",
    "PRCL": "PART",
    "INTJ": "INTJ",
}
_VERB_KINDS = {"VERB": "Ind", "INFN": "Inf", "PRTF": "Part", "PRTS": "Part", "GRND": "Conv"}
_TENSES = {"pres": ".Pres", "past": ".Past", "futr": ".Fut"}
_NAMES = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad"}


def _reading(parse: Any) -> Reading | None:
    tag, lemma = parse.tag, plain_spelling(parse.normal_form)
    gender = tag.gender if tag.number == "sing" else None
    inflection = ".".join(
        filter(None, ("short" if tag.POS in ("ADJS", "PRTS") else tag.case, tag.number, gender, tag.person, tag.voice))
    )
    if tag.POS in _VERB_KINDS:
        form = "Imp" if tag.mood == "impr" else _VERB_KINDS[tag.POS] + _TENSES.get(tag.tense, "")
        return Reading(
            lemma, "VERB", form, str(inflection), frozenset(map(str, filter(None, (tag.transitivity, tag.aspect))))
        )
    if tag.POS not in _TAGS:
        return None
    name = "PROPN" if _NAMES & tag.grammemes else "DET" if "Apro" in tag else _TAGS[tag.POS]
    return Reading(lemma, name, "", str(inflection))


def read_dictionary(pipeline: str) -> Dictionary:
    analyser = pymorphy3.MorphAnalyzer(probability_estimator_cls=None)
    vocab = vectors_of(pipeline)
    dictionary: Dictionary = {}
    for key in vocab.vectors.key2row:
        word = plain_spelling(vocab.strings[key]).lower()
        if word not in dictionary and analyser.word_is_known(word):
            parses = [parse for parse in analyser.parse(word) if not {"Abbr", "Init"} & parse.tag.grammemes]
            if readings := list(dict.fromkeys(filter(None, map(_reading, parses)))):
                dictionary[word] = readings
    return dictionary
