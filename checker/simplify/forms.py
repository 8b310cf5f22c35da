"""Puts the words of a parsed sentence into other forms. Each function raises `Unsure` sooner than guess."""

from collections.abc import Mapping, Sequence

from checker.simplify.notions import is_a, those, wording
from checker.simplify.sites import children
from checker.simplify.typesetting import Item, New
from checker.syntax.inflection import Unsure, inherent_features, sure_form
from checker.syntax.sentence import Sentence

PAST_PARTICIPLE = {"VerbForm": "Part", "Tense": "Past"}


def form(s: Sentence, lemma: str, tag: str, features: Mapping[str, str]) -> str:
    return sure_form(s.grammar.language, lemma, tag, features)


def finite_form(s: Sentence, lemma: str, tense: str, agreement: Mapping[str, str]) -> str:
    return form(s, lemma, "VERB", {"Mood": "Ind", "Person": "3", "Tense": tense, **agreement})


def perfect(s: Sentence, lemma: str, helper: str, person: Mapping[str, str], agreement: Mapping[str, str]) -> list[str]:
    """The present of "have" or "be", and a past participle."""
    auxiliary = finite_form(s, wording(s, "words", helper) or "", "Pres", person)
    return [auxiliary, form(s, lemma, "VERB", {**PAST_PARTICIPLE, **agreement})]


def finite_of(s: Sentence, head: int) -> int:
    """The word of a clause that shows its tense, or else its head."""
    return next((word for word in children(s, head, "aux", "cop") if word in s.verb_groups), head)


def inherent(s: Sentence, noun: int) -> Mapping[str, str]:
    return inherent_features(s.grammar.language, s.lemmas[noun].lower(), "NOUN")


def number_of(s: Sentence, noun: int) -> str:
    return "Plur" if children(s, noun, "conj") else s.features[noun].get("Number", "")


def gender_of(s: Sentence, noun: int, agreeing: Sequence[int] = ()) -> str:
    """Empty if it is not sure. A name has only the gender that other words show."""
    witnesses = those(s, "shows_gender", [*agreeing, *children(s, noun, "det", "amod")])
    shown = {s.features[word].get("Gender") for word in witnesses}
    if s.tags[noun] in ("NOUN", "PRON"):
        shown.add(s.features[noun].get("Gender"))
    if s.tags[noun] == "NOUN":
        shown.add(inherent(s, noun).get("Gender"))
    shown.discard(None)
    return (shown.pop() or "") if len(shown) == 1 and not children(s, noun, "conj") else ""


def agreement_of(s: Sentence, noun: int, agreeing: Sequence[int] = ()) -> dict[str, str]:
    """A noun's Number and Gender, as far as they are sure."""
    features = {"Number": number_of(s, noun), "Gender": gender_of(s, noun, agreeing)}
    return {name: value for name, value in features.items() if value}


def agrees(s: Sentence, verb: int, agreement: Mapping[str, str]) -> bool:
    return not is_a(s, "shows_number", verb) or agreement.get("Number") in (None, s.features[verb].get("Number"))


def stretch(s: Sentence, head: int) -> list[int]:
    """The tokens of a phrase that nothing else breaks into."""
    words, members = s.phrase(head), {*s.descend([head])}
    if any(word not in members and s.tags[word] != "PUNCT" for word in words):
        raise Unsure
    return words


def in_case(s: Sentence, noun: int, words: Sequence[int], case: str) -> list[Item]:
    """A noun's phrase in another case, where the language has cases."""
    if not those(s, "declines", [noun]):
        return [*words]
    if children(s, noun, "conj", "nummod", "acl", "flat") or those(s, "declines", children(s, noun, "appos")):
        raise Unsure
    own = {"Number": number_of(s, noun), **inherent(s, noun)}
    agreeing = children(s, noun, "amod", "det")
    if s.tags[noun] != "NOUN" or "Animacy" not in own or any(children(s, word, "conj") for word in agreeing):
        raise Unsure

    def declined(word: int) -> Item:
        if word != noun and (word not in agreeing or not those(s, "declines", [word])):
            return word
        features = {**s.features[word], **own}
        # The tables must know the old form too, or the parse is not to be trusted.
        old_case = {"Case": s.features[noun].get("Case", "")}
        if form(s, s.lemmas[word], s.tags[word], features | old_case) != s.lower[word]:
            raise Unsure
        new = form(s, s.lemmas[word], s.tags[word], features | {"Case": case})
        is_name = word and s.tokens[word].norm[0].isupper()
        return word if new == s.lower[word] else New(new.capitalize() if is_name else new, word)

    return list(map(declined, words))
