"""Changes a clause's verb: its voice, its tense, or a light verb for the one that says the action."""

from collections.abc import Mapping, Sequence

from checker.rules.patterns import Match
from checker.simplify.forms import (
    PAST_PARTICIPLE,
    agreement_of,
    finite_form,
    finite_of,
    form,
    in_case,
    perfect,
    stretch,
)
from checker.simplify.notions import is_a
from checker.simplify.sites import children, subject_of
from checker.simplify.typesetting import Item, New
from checker.syntax.action_nouns import action_nouns
from checker.syntax.inflection import Unsure, inherent_features
from checker.syntax.joining import uncontracted
from checker.syntax.sentence import Sentence


def replaced(s: Sentence, changes: Mapping[int, Sequence[Item]]) -> list[list[Item]]:
    return [[item for word in s.indices for item in changes.get(word, [word])]]


def make_active(s: Sentence, match: Match) -> list[list[Item]]:
    (verb,), (patient,), (agent,) = match["verb"], match["patient"], match["agent"]
    acted, acting = stretch(s, patient), stretch(s, agent)
    between = s.indices[acted[-1] + 1 : verb]
    helpers = sorted({*match["main"], *children(s, verb, "aux")} - {verb})
    if acting[0] != verb + 1 or [*between] != helpers:
        raise Unsure
    subject = in_case(s, agent, [word for word in acting if word not in children(s, agent, "case")], "Nom")
    verbs = _active_verbs(s, verb, helpers, _agreement(s, agent))
    new = [*subject, *verbs, *in_case(s, patient, acted, "Acc")]
    return [[*s.indices[: acted[0]], *new, *s.indices[acting[-1] + 1 :]]]


def _agreement(s: Sentence, agent: int) -> dict[str, str]:
    """A name with no article is singular, whatever it ends in."""
    is_bare_name = s.tags[agent] == "PROPN" and not children(s, agent, "det", "conj")
    return agreement_of(s, agent) | ({"Number": "Sing"} if is_bare_name else {})


def _active_verbs(s: Sentence, verb: int, helpers: Sequence[int], agreement: Mapping[str, str]) -> list[Item]:
    lemma = s.lemmas[verb].lower()
    kept = [word for word in helpers if s.relations[word] != "aux:pass"]
    if not kept:
        tense = s.features[finite_of(s, verb)].get("Tense", "")
        if is_a(s, "reflexive", verb):
            lemma = lemma[:-2]
        elif inherent_features(s.grammar.language, lemma, "VERB").get("Aspect") == "Perf" and tense == "Pres":
            raise Unsure
        return [New(finite_form(s, lemma, tense, agreement), verb)]
    being, first = helpers[-1], kept[0]
    shape = {"VerbForm": "Inf"} if s.features[being].get("VerbForm") == "Inf" else PAST_PARTICIPLE
    items: list[Item] = [*kept, New(form(s, lemma, "VERB", shape), verb)]
    if is_a(s, "shows_number", first):
        features = s.features[first]
        items[0] = New(form(s, s.lemmas[first], "VERB", {**features, "Person": "3", **agreement}), first)
    return items


def use_verb(s: Sentence, match: Match) -> list[list[Item]]:
    (verb,), (noun,), (thing,) = match["verb"], match["noun"], match["thing"]
    language = s.grammar.language
    aspect = inherent_features(language, s.lemmas[verb].lower(), "VERB").get("Aspect")
    lemmas = action_nouns(language).get(s.lemmas[noun].lower(), "").split()
    lemma = next((one for one in lemmas if inherent_features(language, one, "VERB").get("Aspect") == aspect), "")
    words = stretch(s, thing)
    between = s.indices[verb + 1 : words[0]]
    own = (noun, *children(s, noun, "det", "case"), *children(s, verb, "compound"))
    if not lemma or sorted(own) != [*between] or form(s, s.lemmas[verb], "VERB", s.features[verb]) != s.lower[verb]:
        raise Unsure
    new: list[Item] = [New(form(s, lemma, "VERB", s.features[verb]), verb)]
    if children(s, thing, "case") == words[:1]:
        new += map(New, uncontracted(language, s.lower[words.pop(0)])[1:])
    return [[*s.indices[:verb], *new, *in_case(s, thing, words, "Acc"), *s.indices[words[-1] + 1 :]]]


def compound_past(s: Sentence, match: Match) -> list[list[Item]]:
    changes: dict[int, list[Item]] = {}
    for verb in match["verbs"]:
        clause = s.heads[verb] if s.base_relations[verb] in ("aux", "cop") else verb
        lemma, features = s.lemmas[verb], s.features[verb]
        person = {name: features[name] for name in ("Person", "Number") if name in features}
        if finite_form(s, lemma, "Past", person) != s.lower[verb]:
            raise Unsure
        takes_being = clause == verb and is_a(s, "takes_being", verb)
        agreement = _subject_agreement(s, verb, person) if takes_being and not is_a(s, "no_agreement", verb) else {}
        helper, participle = perfect(s, lemma, "be" if takes_being else "have", person, agreement)
        last = verb
        while last + 1 in s.indices and is_a(s, "before_participle", last + 1):
            last += 1
        changes[verb] = [New(helper)]
        changes[last] = [*changes.get(last, [last]), New(participle, verb)]
    return replaced(s, changes)


def _subject_agreement(s: Sentence, verb: int, person: Mapping[str, str]) -> dict[str, str]:
    subjects = subject_of(s, verb)
    if not subjects or s.base_relations[subjects[0]] != "nsubj":
        raise Unsure
    agreement = agreement_of(s, subjects[0])
    if len(agreement) < 2 or agreement["Number"] != person.get("Number"):
        raise Unsure
    return agreement


def indicative(s: Sentence, verb: int) -> Item:
    """A present subjunctive as a present indicative."""
    features = s.features[verb]
    if features.get("Tense") != "Pres" or form(s, s.lemmas[verb], "VERB", {**features, "Mood": "Sub"}) != s.lower[verb]:
        raise Unsure
    return New(form(s, s.lemmas[verb], "VERB", {**features, "Mood": "Ind"}), verb)
