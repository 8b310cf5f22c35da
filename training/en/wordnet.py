"""Readings and action nouns from WordNet 3.0, which lists lemmas and irregular forms."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from training.dictionary import Dictionary, Reading
from training.paradigms import commonest, frequencies
from training.project import Project

_TAGS = {"noun": "NOUN", "verb": "VERB", "adj": "ADJ", "adv": "ADV"}
_SENSE_TYPES = {"1": "NOUN", "2": "VERB", "3": "ADJ", "4": "ADV", "5": "ADJ"}
_BASE = ("Inf", "Imp", "Ind.Pres", "Sub.Pres", "Fin")
_PAST = ("Ind.Past", "Part.Past", "Sub.Past")
_ING = ("Ger", "Part.Pres")
#: Their past is spelt like their base, and WordNet lists no form for it.
_UNCHANGED = """beat become bet broadcast burst cast come cost cut fit hit hurt input let offset output put quit
    read rerun reset run set shed shut slit split spread upset""".split()
MODALS = "can could may might must ought shall should will would".split()
_ACTION_ENDINGS = ("tion", "sion", "ment", "ance", "ence", "al", "ure", "age", "ery", "ysis")
#: WordNet's files of acts, communication, events and processes.
_ACTION_FILES = ("04", "11", "22")
#: A rarer verb is no plainer than its noun.
_IN_USE = 5e-8


def _rows(path: Path) -> Iterator[list[str]]:
    return (line.split() for line in path.read_text(encoding="latin-1").splitlines() if not line.startswith(" "))


def lemmas_of(folder: str, kind: str) -> list[str]:
    return [lemma for lemma, *_ in _rows(Path(folder, f"index.{kind}")) if lemma.isalpha()]


def irregular_forms(folder: str, kind: str) -> defaultdict[str, list[str]]:
    forms = defaultdict(list)
    for word, lemma, *_ in _rows(Path(folder, f"{kind}.exc")):
        forms[lemma].append(word)
    return forms


def with_s(lemma: str) -> str:
    if re.search("[^aeiou]y$", lemma):
        return lemma[:-1] + "ies"
    return lemma + ("es" if lemma.endswith(("s", "x", "z", "ch", "sh")) else "s")


def with_ending(lemma: str, ending: str) -> str:
    if ending[0] == "e" and re.search("[^aeiou]y$", lemma):
        return lemma[:-1] + "i" + ending
    keeps_e = ending == "ing" and lemma.endswith(("ee", "oe", "ye", "be")) and not lemma.endswith(("ibe", "obe", "ube"))
    return (lemma if keeps_e else lemma.removesuffix("e")) + ending


def _forms(lemma: str, tag: str, irregular: list[str]) -> Iterator[tuple[str, tuple[str, ...], str]]:
    """Each spelling, its verb forms, and its inflection."""
    if tag == "VERB":
        yield lemma, _BASE + (_PAST if lemma in _UNCHANGED else ()), "base"
        yield lemma + "es" if lemma.endswith("o") else with_s(lemma), ("Ind.Pres",), "3sg"
        yield with_ending(lemma, "ing"), _ING, ""
        yield with_ending(lemma, "ed"), _PAST, ""
        for word in irregular:
            is_present = word in ("am", "are") or (word.endswith("s") and word != "was")
            yield word, _ING if word.endswith("ing") else ("Ind.Pres",) if is_present else _PAST, ""
    else:
        yield lemma, ("",), "sg" if tag == "NOUN" else ""
        regular = [with_s(lemma)] if tag == "NOUN" and len(lemma) > 2 else []
        if tag == "ADJ" and len(lemma) <= 6:
            regular = [with_ending(lemma, "er"), with_ending(lemma, "est")]
        yield from ((word, ("",), "pl" if tag == "NOUN" else "graded") for word in regular + irregular)


def read_dictionary(folder: str) -> Dictionary:
    uses: Counter[tuple[str, str]] = Counter()
    for key, _, count in _rows(Path(folder, "cntlist.rev")):
        lemma, _, sense = key.partition("%")
        uses[lemma, _SENSE_TYPES[sense[0]]] += int(count)
    dictionary: Dictionary = defaultdict(list)
    for name, tag in _TAGS.items():
        irregular = irregular_forms(folder, name)
        for lemma in lemmas_of(folder, name):
            # Most nouns can be verbs. It helps to know which the word usually is.
            usual = max(_TAGS.values(), key=lambda other: uses[lemma, other])
            frames = frozenset([f"usually {usual}"] if uses[lemma, usual] else [])
            for word, forms, inflection in _forms(lemma, tag, irregular[lemma]):
                dictionary[word] += [Reading(lemma, tag, form, inflection, frames) for form in forms]
    for modal in MODALS:
        dictionary[modal].append(Reading(modal, "VERB", "Fin", ""))
    return dict(dictionary)


def _synsets(path: Path) -> Iterator[tuple[str, str, list[str], list[str]]]:
    """Each one's number, file, words and all its fields after the count of words."""
    for number, file, _, count, *rest in _rows(path):
        yield number, file, rest[: 2 * int(count, 16) : 2], rest


def action_nouns(project: Project) -> dict[str, str]:
    """Nouns with an action suffix that name an act, event or process and are derived from a verb."""
    folder = Path(project.config["dictionary"])
    verbs = {number: words for number, _, words, _ in _synsets(folder / "data.verb")}
    links = defaultdict(list)
    for _, file, words, rest in _synsets(folder / "data.noun"):
        for symbol, target, kind, link in zip(rest, rest[1:], rest[2:], rest[3:], strict=False):
            if file in _ACTION_FILES and (symbol, kind) == ("+", "v"):
                links[words[int(link[:2], 16) - 1]].append(verbs[target][int(link[2:], 16) - 1])
    return {
        noun: _source(noun, linked)
        for noun, linked in links.items()
        if noun.isalpha() and noun.islower() and len(noun) > 5 and noun.endswith(_ACTION_ENDINGS)
    }


def _source(noun: str, linked: list[str]) -> str:
    """Links run both ways, and "to position" is not the source of "position"."""
    verbs = [verb for verb in linked if verb.isalpha() and verb[:2] == noun[:2] and not verb.startswith(noun)]
    verbs = [verb for verb in verbs if ("iz" in verb) == ("iz" in noun) and frequencies("en").get(verb, 0) > _IN_USE]
    return commonest("en", sorted(verbs)) if verbs else ""
