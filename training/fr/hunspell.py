"""Expands the Dicollecte dictionary (Debian's hunspell-fr-comprehensive) into readings."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from training.dictionary import Dictionary, Reading

_VERB_FORMS = {
    "ipre": "Ind.Pres",
    "iimp": "Ind.Imp",
    "ipsi": "Ind.Past",
    "ifut": "Ind.Fut",
    "spre": "Sub.Pres",
    "simp": "Sub.Imp",
    "cond": "Cnd.Pres",
    "impe": "Imp.Pres",
    "infi": "Inf",
    "ppre": "Part.Pres",
    "ppas": "Part.Past",
}
_TAGS = {
    "nom": "NOUN",
    "titr": "NOUN",
    "adj": "ADJ",
    "adv": "ADV",
    "npr": "PROPN",
    "prn": "PROPN",
    "patr": "PROPN",
    "nb": "NUM",
    "nbro": "NUM",
    "prep": "ADP",
    "interj": "INTJ",
}
#: Letters of a verb's code, such as v1_it_q__a, by position.
_FRAMES = {(3, "i"): "intransitive", (4, "t"): "transitive", (5, "n"): "indirect", (8, "e"): "être"}
_PERSON = re.compile(r"[123](sg|pl)")


class _Suffix(NamedTuple):
    cut: str
    add: str
    condition: re.Pattern[str]
    fields: list[str]


def read_dictionary(folder: str) -> Dictionary:
    """`folder` holds fr.aff and fr.dic."""
    dictionary: Dictionary = defaultdict(list)
    for word, reading in spelt_readings(Path(folder)):
        for spelling in _spellings(word.lower()):
            if reading not in dictionary[spelling]:
                dictionary[spelling].append(reading)
    return dict(dictionary)


def spelt_readings(folder: Path) -> Iterator[tuple[str, Reading]]:
    """Each word as the dictionary spells it, with each of its readings."""
    que_takers = set(Path(__file__).with_name("que-verbs.txt").read_text(encoding="utf-8").split())
    for word, stem, fields in _inflected(folder):
        for reading in _readings(stem, fields, stem in que_takers):
            yield word, reading


def _spellings(word: str) -> set[str]:
    """People type "oe" for "œ", and leave the accent off a capital."""
    bare_initial = unicodedata.normalize("NFD", word[0])[0] + word[1:]
    return {word, word.replace("œ", "oe"), bare_initial if word[0] == "é" and len(word) > 4 else word}


def _inflected(folder: Path) -> Iterator[tuple[str, str, list[str]]]:
    suffixes = defaultdict(list)
    for line in (folder / "fr.aff").read_text(encoding="utf-8").splitlines():
        if line.startswith("SFX") and len(parts := line.split()) > 4:
            cut, add = (part.partition("/")[0].replace("0", "") for part in parts[2:4])
            suffixes[parts[1]].append(_Suffix(cut, add, re.compile(parts[4] + "$"), parts[5:]))
    for line in (folder / "fr.dic").read_text(encoding="utf-8").splitlines()[1:]:
        head, *fields = line.split()
        word, _, letters = head.partition("/")
        flags = re.findall("..", letters)
        stem = next((field[3:] for field in fields if field.startswith("st:")), word)
        if "()" not in flags:  # "()" marks a stem that needs a suffix
            yield word, stem, fields
        for suffix in (suffix for flag in flags for suffix in suffixes[flag]):
            if word.endswith(suffix.cut) and suffix.condition.search(word):
                yield word.removesuffix(suffix.cut) + suffix.add, stem, fields + suffix.fields


def _readings(stem: str, fields: list[str], takes_que: bool) -> Iterator[Reading]:
    values = [field[3:].rstrip("!") for field in fields if not field.startswith("st:")]
    agreement = ".".join(value for value in values if value in ("mas", "fem", "sg", "pl"))
    que = frozenset(["que"] if takes_que else [])
    code = next((value for value in values if re.match(r"v\d", value)), None)
    if code is None:
        for tag in dict.fromkeys(_TAGS[value] for value in values if value in _TAGS):
            yield Reading(stem.lower(), tag, "", agreement, que if tag == "ADJ" else frozenset())
        return
    frames = que | {frame for (place, letter), frame in _FRAMES.items() if code[place] == letter}
    if code[6] != "_":
        frames |= {"pronominal"}
    for form in (_VERB_FORMS[value] for value in values if value in _VERB_FORMS):
        for inflection in [value for value in values if _PERSON.fullmatch(value)] or [agreement]:
            yield Reading(stem, "VERB", form, inflection, frames)
