"""How a new sentence names what the one before it spoke of."""

from collections.abc import Sequence

from checker.simplify.notions import is_a, those, wording
from checker.simplify.sites import children
from checker.simplify.typesetting import New, Unsure, uncapitalised
from checker.syntax.inflection import inherent_features
from checker.syntax.sentence import Sentence
from checker.syntax.tokens import CODE

#: Words in the longest phrase that is said twice.
_LONGEST_REPEAT = 4


def finite_of(s: Sentence, head: int) -> int | None:
    """The word of a clause that shows its tense."""
    return next((word for word in (*children(s, head, "aux", "cop"), head) if word in s.verb_groups), None)


def number_of(s: Sentence, noun: int) -> str:
    return "Plur" if children(s, noun, "conj") else s.features[noun].get("Number", "")


def gender_of(s: Sentence, noun: int, agreeing: Sequence[int] = ()) -> str:
    """Empty if it is not sure. A name has only the gender that other words show."""
    shown = {s.features[word].get("Gender") for word in those(s, "shows_gender", agreeing)}
    shown |= {s.features[word].get("Gender") for word in those(s, "shows_gender", children(s, noun, "det"))}
    if s.tags[noun] == "PRON":
        shown.add(s.features[noun].get("Gender"))
    elif s.tags[noun] == "NOUN":
        shown.add(inherent_features(s.grammar.language, s.lemmas[noun], "NOUN").get("Gender"))
    shown.discard(None)
    return (shown.pop() or "") if len(shown) == 1 and not children(s, noun, "conj") else ""


def subject_again(s: Sentence, subject: int, first: int, second: int) -> New:
    """The subject of the clause `first`, for the clause `second`."""
    number = number_of(s, subject)
    for verb in (finite_of(s, first), finite_of(s, second)):
        if verb is not None and number and s.features[verb].get("Number", number) != number and is_a(s, "agrees", verb):
            raise Unsure
    if s.tags[subject] == "PRON":
        if not is_a(s, "subject_pronoun", subject):
            raise Unsure
        return New(uncapitalised(s, subject))
    gender = gender_of(s, subject, [first, second])
    pronoun = wording(s, "pronouns", f"{gender} {number}", number)
    if not pronoun and is_a(s, "thing", subject):
        pronoun = wording(s, "pronouns", f"Neut {number}")
    if pronoun and not is_a(s, "may_be_impersonal", second) and not _rivals(s, subject, first, second, gender, number):
        return New(pronoun)
    return repeated(s, subject)


def repeated(s: Sentence, noun: int) -> New:
    """A name, or a short and definite phrase, as it stands."""
    parts = [
        word for word in s.children[noun] if s.tags[word] != "PUNCT" and s.base_relations[word] not in ("case", "acl")
    ]
    words = sorted([noun, *s.descend(word for word in parts if not s.in_brackets[word] and not _is_set_off(s, word))])
    is_whole = words == list(range(words[0], words[-1] + 1)) and all(s.is_word[word] for word in words)
    if not is_whole or len(words) > _LONGEST_REPEAT or not is_a(s, "definite", noun):
        raise Unsure
    if any(s.lower[word] == CODE for word in words):
        raise Unsure  # its markup cannot be copied
    return New(uncapitalised(s, words[0]) + s.text(words)[len(s.text(words[:1])) :])


def _is_set_off(s: Sentence, head: int) -> bool:
    return s.lower[s.phrase(head)[0] - 1] == ","


def _rivals(s: Sentence, subject: int, first: int, second: int, gender: str, number: str) -> list[int]:
    """Other words that a reader could take the pronoun for."""
    return [
        word
        for word in those(s, "rival", s.indices[:second])
        if word not in (subject, first)
        and s.features[word].get("Number") == number
        and (not gender or s.features[word].get("Gender", gender) == gender)
    ]
