"""Gives a relative clause, an apposition or a participial phrase a sentence of its own."""

from collections.abc import Mapping, Sequence

from checker.rules.patterns import Match
from checker.simplify.forms import agreement_of, finite_form, finite_of, form, perfect, stretch
from checker.simplify.notions import is_a, wording
from checker.simplify.reference import antecedent_again, candidates, may_be, shown_by, subject_again
from checker.simplify.splitting import STOP, before_tail
from checker.simplify.typesetting import Item, New
from checker.syntax.inflection import Unsure
from checker.syntax.sentence import Sentence


def lift_tail(s: Sentence, match: Match) -> list[list[Item]]:
    """The tail describes a noun that stands before it."""
    subject, agreement = antecedent_again(s, match["edge"], match["subject"], match["second"][0])
    return _after(s, match, subject, agreement)


def lift_tail_of_subject(s: Sentence, match: Match) -> list[list[Item]]:
    """The tail says more of the subject."""
    (noun,), (first,), (second,) = match["subject"], match["first"], match["second"]
    agreement = agreement_of(s, noun, [first, finite_of(s, first)])
    if any(agreement.get(name) != value for name, value in shown_by(s, second).items()):
        raise Unsure
    person = {"Person": s.features[noun].get("Person", "3")}
    return _after(s, match, subject_again(s, noun, match["left"], first, second), agreement | person)


def lift_oblique(s: Sentence, match: Match) -> list[list[Item]]:
    """The relative pronoun follows a preposition, and a personal pronoun takes its place."""
    (pronoun,), noun = match["pronoun"], s.heads[match["second"][0]]
    personal = wording(s, "oblique_pronouns", s.lower[pronoun])
    agreement = agreement_of(s, noun)
    if not personal or any(may_be(s, word, agreement) for word in match["subject"] if word != noun):
        raise Unsure
    tail = s.indices[match["link"][0] :]
    return [[*before_tail(s, match), STOP], [New(personal, word) if word == pronoun else word for word in tail]]


def lift_result(s: Sentence, match: Match) -> list[list[Item]]:
    """The tail says what the whole clause brings about."""
    return _after(s, match, New(wording(s, "words", "this") or ""), {"Number": "Sing", "Gender": "Neut"})


def lift_aside(s: Sentence, match: Match) -> list[list[Item]]:
    """What is said of the subject before the verb comes first, in its own sentence."""
    (noun,), (first,), (second,), (comma,) = match["subject"], match["first"], match["second"], match["mark"]
    start, opening = match["link"][0], match["subject_words"][0]
    if start:
        front, subject, rest = s.indices[:opening], list(s.indices[opening : start - 1]), comma + 1
        if candidates(s, match["edge"], second) != [noun] and s.base_relations[second] != "appos":
            raise Unsure
    else:
        front, subject = range(0), list(s.indices[comma + 1 : match["subject_words"][-1] + 1])
        rest = subject[-1] + 1
        if subject != [word for word in stretch(s, noun) if word > comma] or not s.is_word[rest]:
            raise Unsure
    agreement = shown_by(s, first) | agreement_of(s, noun, [first, second, finite_of(s, first)])
    said = _predicate(s, s.indices[start:comma], first, second, agreement)
    again = subject_again(s, noun, match["inside"], second, first)
    return [[*subject, *said, STOP], [*front, again, *s.indices[rest:]]]


def _after(s: Sentence, match: Match, subject: New, agreement: Mapping[str, str]) -> list[list[Item]]:
    said = _predicate(s, s.indices[match["link"][0] :], match["first"][0], match["second"][0], agreement)
    return [[*before_tail(s, match), STOP], [subject, *said]]


def _predicate(s: Sentence, words: Sequence[int], main: int, head: int, agreement: Mapping[str, str]) -> list[Item]:
    """The phrase of `head`, made fit to follow a subject."""
    if is_a(s, "relative", words[0]) or is_a(s, "relative_to_clause", words[0]):
        return [*words[1:]]
    if s.base_relations[head] == "appos":
        return [*_being(s, "Pres", agreement, "dash"), *words]
    if is_a(s, "passive_participle", head):
        short = _short_form(s, head, agreement)
        verbs = _being(s, "Event" if is_a(s, "event", head) else _tense(s, main), agreement, s.lemmas[head])
        return [*verbs, *(short if word == head else word for word in words)]
    own_tense = s.features[head].get("Tense") if is_a(s, "keeps_tense", head) else None
    tense = own_tense or _tense(s, main)
    if tense == "Perfect":
        verb = perfect(s, s.lemmas[head], "have", agreement, {})
    else:
        verb = [finite_form(s, s.lemmas[head], tense, agreement)]
    return [New(" ".join(verb), head) if word == head else word for word in words]


def _short_form(s: Sentence, participle: int, agreement: Mapping[str, str]) -> Item:
    if not is_a(s, "declines", participle):
        return participle
    features = {"VerbForm": "Part", "Voice": "Pass", "Tense": "Past", "Variant": "Short", **agreement}
    return New(form(s, s.lemmas[participle], "VERB", features), participle)


def _tense(s: Sentence, clause: int) -> str:
    """The tense of a clause, if a new verb can take it."""
    group = s.verb_groups.get(finite_of(s, clause))
    tense = wording(s, "tenses", group.tense if group else "")
    if not tense:
        raise Unsure
    return tense


def _being(s: Sentence, tense: str, agreement: Mapping[str, str], special: str) -> list[Item]:
    number, gender = agreement.get("Number"), agreement.get("Gender")
    keys = (f"{special} {number}", special, f"{tense} {gender} {number}", f"{tense} {number}", tense)
    words = wording(s, "being", *keys)
    if not words:
        raise Unsure
    return [] if words == "-" else [New(words)]
