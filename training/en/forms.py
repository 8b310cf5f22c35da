"""English paradigms. WordNet offers the spellings, and word frequency chooses between them."""

import re
from collections.abc import Iterator
from pathlib import Path

from training.en.wordnet import MODALS, irregular_forms, lemmas_of, with_ending, with_s
from training.paradigms import Lexeme, commonest, frequencies, listed
from training.project import Project

_PREFIX = "(?:be|broad|for|fore|in|inter|mis|off|out|over|par|pre|proof|re|type|un|under|up|with)?"
#: They only look like an irregular verb with a prefix, or have a regular homonym.
_REGULAR = {"behave", "relay", "reprove", "beware", "belay", "resent"}
_UNSURE_PAST = {"lie"}
_SAME_PLURAL = set("aircraft chassis data deer fish means series sheep spacecraft species headquarters people".split())
_PLURALS = {"person": "people", "medium": "media", "base": "bases", "axis": "axes", "leaf": "leaves", "die": "dies"}
#: A noun whose plural is this much rarer is not counted: information, equipment.
_UNCOUNTED = 300
_PERSONS = [f"Number={number}|Person={person}" for number in ("Sing", "Plur") for person in "123"]


def _verb(lemma: str, present: list[str], past: list[str], participles: list[str], gerund: str) -> Lexeme:
    cells = [("VerbForm=Inf", lemma), ("Mood=Imp|VerbForm=Fin", lemma), ("Mood=Sub|Tense=Pres|VerbForm=Fin", lemma)]
    cells += [("VerbForm=Ger", gerund), ("Tense=Pres|VerbForm=Part", gerund)]
    cells += [("Tense=Past|VerbForm=Part", form) for form in participles]
    for tense, forms in (("Pres", present), ("Past", past)):
        cells += [(f"Mood=Ind|Tense={tense}|VerbForm=Fin|{p}", form) for p, form in zip(_PERSONS, forms, strict=False)]
    return Lexeme(lemma, "VERB", cells)


def _verbs(folder: str) -> Iterator[Lexeme]:
    rows = Path(__file__).with_name("irregular-verbs.txt").read_text(encoding="utf-8").split(",")
    strong = {base: forms for base, *forms in map(str.split, rows)}
    prefixed = re.compile(f"({_PREFIX}?)({'|'.join(strong)})")
    listed_forms = irregular_forms(folder, "verb")
    yield _verb("be", "am are is are are are".split(), "was were was were were were".split(), ["been"], "being")
    yield from (Lexeme(modal, "VERB", [("VerbForm=Fin", modal)]) for modal in MODALS)
    for lemma in set(lemmas_of(folder, "verb")) - {"be", *MODALS}:
        # WordNet lists the doubled consonants, and the odd spellings: lying, panicked.
        gerund, past = (
            commonest("en", [*(f for f in listed_forms[lemma] if f.endswith(end)), with_ending(lemma, end)])
            for end in ("ing", "ed")
        )
        if gerund == lemma + lemma[-1] + "ing":
            past = gerund[:-3] + "ed"
        elif past == lemma + lemma[-1] + "ed" or (past == with_ending(lemma, "ed") and lemma.endswith("inge")):
            gerund = past[:-2] + ("eing" if lemma in ("singe", "binge") else "ing")
        pasts = [past, past]
        if lemma not in _REGULAR and (match := prefixed.fullmatch(lemma)):
            pasts = [match[1] + form for form in strong[match[2]]]
        elif lemma in _UNSURE_PAST or (listed_forms[lemma] and past not in frequencies("en")):
            pasts = []
        third = commonest("en", [lemma + "es", lemma + "s"]) if lemma.endswith("o") else with_s(lemma)
        third = {"have": "has", "quiz": "quizzes"}.get(lemma, third)
        yield _verb(lemma, [lemma, lemma, third, lemma, lemma, lemma], pasts[:1] * 6, pasts[1:], gerund)


def _nouns(folder: str) -> Iterator[Lexeme]:
    shares, listed_forms = frequencies("en"), irregular_forms(folder, "noun")
    nouns = set(lemmas_of(folder, "noun"))
    for lemma in nouns | _SAME_PLURAL:
        options = [*listed_forms[lemma], with_s(lemma)]
        if lemma.endswith("man"):
            options.insert(0, lemma[:-2] + "en")
        elif lemma.endswith("sis"):
            options = [lemma[:-2] + "es"]
        elif lemma.endswith("ch"):
            options.append(lemma + "s")
        plural = lemma if lemma in _SAME_PLURAL else _PLURALS.get(lemma) or commonest("en", options)
        is_uncounted = shares.get(lemma, 0) > max(_UNCOUNTED * shares.get(plural, 0), 3e-6)
        is_plural = re.search("(?<![siu])s$", lemma) and plural not in shares
        cells = [("Number=Sing", lemma), ("Number=Plur", plural)]
        yield Lexeme(lemma, "NOUN", cells[:1] if is_uncounted or is_plural else cells)


def _adjectives(folder: str) -> Iterator[Lexeme]:
    shares, listed_forms = frequencies("en"), irregular_forms(folder, "adj")
    for lemma in lemmas_of(folder, "adj"):
        graded = [
            commonest("en", [*(f for f in listed_forms[lemma] if f.endswith(ends)), with_ending(lemma, ending)])
            for ending, ends in (("er", ("er", "se")), ("est", ("st",)))
        ]
        in_use = all(shares.get(form, 0) > shares.get(lemma, 1) / 1000 for form in graded)
        forms = [lemma, *graded] if in_use else [lemma]
        yield Lexeme(lemma, "ADJ", list(zip(["Degree=Pos", "Degree=Cmp", "Degree=Sup"], forms, strict=False)))


def lexemes(project: Project) -> Iterator[Lexeme]:
    for read in (_verbs, _nouns, _adjectives):
        yield from read(project.config["dictionary"])
    for tag in ("DET", "PRON"):
        yield from listed(tag, ["Number=Sing", "Number=Plur"], "this these, that those")
    cases = [f"Case={case}|Poss=No|Reflex=No" for case in ("Nom", "Acc")]
    yield from listed("PRON", cases, "he him, she her, it it, we us, you you, they them")
    yield Lexeme("i", "PRON", list(zip(cases, ["I", "me"], strict=True)))
