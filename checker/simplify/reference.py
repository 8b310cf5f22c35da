"""How a new sentence names what the one before it spoke of."""

from collections.abc import Mapping, Sequence

from checker.simplify.forms import agreement_of, agrees, finite_of, form, inherent, number_of
from checker.simplify.notions import is_a, those, wording
from checker.simplify.sites import children
from checker.simplify.typesetting import New, uncapitalised
from checker.syntax.inflection import Unsure
from checker.syntax.sentence import Sentence
from checker.syntax.tokens import CODE

#: Words in the longest phrase that is said twice.
_LONGEST_REPEAT = 4


def subject_again(s: Sentence, subject: int, said: Sequence[int], first: int, second: int) -> New:
    """The subject of the clause `first`, whose words are `said`, for the clause `second`."""
    verbs = [finite_of(s, first), finite_of(s, second)]
    agreement = agreement_of(s, subject, [first, second, *verbs])
    if not all(agrees(s, verb, agreement) for verb in verbs):
        raise Unsure
    if s.tags[subject] == "PRON":
        if not is_a(s, "subject_pronoun", subject):
            raise Unsure
        return New(uncapitalised(s, subject))
    if "Gender" not in agreement and is_a(s, "thing", subject):
        agreement["Gender"] = "Neut"
    pronoun = _listed(s, "pronouns", agreement)
    if not pronoun or is_a(s, "may_be_impersonal", second):
        return repeated(s, subject)
    own = s.descend([subject]) if subject > first or not children(s, subject, "acl", "appos") else [subject]
    rivals = [word for word in those(s, "rival", said) if word not in own and may_be(s, word, agreement)]
    return repeated(s, subject) if rivals else New(pronoun)


def antecedent_again(
    s: Sentence, edge: Sequence[int], subject: Sequence[int], second: int
) -> tuple[New, dict[str, str]]:
    """The noun that the clause `second` describes, which is one of `edge`, and what a verb must agree with."""
    noun = s.heads[second]
    shown = shown_by(s, second)
    nouns = candidates(s, edge, second)
    agreement = agreement_of(s, noun) | shown
    if noun not in nouns or children(s, noun, "conj") or s.base_relations[noun] == "conj":
        raise Unsure
    if s.lower[noun : s.phrase(second)[0]].count(",") > 1:
        raise Unsure  # the comma may only close another phrase
    pronoun = _listed(s, "pronouns", agreement)
    is_clear = not any(may_be(s, word, agreement) for word in subject if word != noun)
    # A pronoun that fits every candidate leaves open no more than the relative pronoun did.
    fits_all = all(agreement_of(s, word) | shown == agreement for word in nouns)
    is_needed = len(nouns) > 1 or not is_a(s, "plain_noun", noun)
    if pronoun and is_clear and fits_all and is_needed and not is_a(s, "may_be_impersonal", second):
        return New(pronoun), agreement
    if len(nouns) > 1:
        raise Unsure
    name = next((word for word in (*children(s, noun, "appos", "flat"), noun) if s.tags[word] == "PROPN"), None)
    if name is not None and (s.in_brackets[name] or (name != noun and is_a(s, "needs_its_name", noun))):
        raise Unsure
    if name is not None:
        return repeated(s, noun if s.tags[noun] == "PROPN" else name), agreement
    return _this_noun(s, noun, agreement), agreement


def shown_by(s: Sentence, clause: int) -> dict[str, str]:
    """The Number and Gender that a relative clause or a participle shows of its noun."""
    relative = [word for word in children(s, clause, "nsubj") if is_a(s, "relative", word)]
    shown = {}
    for word in (clause, finite_of(s, clause), *relative):
        for name in ("Number", "Gender"):
            if name in s.features[word] and is_a(s, f"shows_{name.lower()}", word):
                shown[name] = s.features[word][name]
    return shown


def candidates(s: Sentence, edge: Sequence[int], clause: int) -> list[int]:
    """The nouns of `edge` that a relative clause or a participle could describe."""
    shown = shown_by(s, clause)
    nouns = [word for word in those(s, "antecedent", edge) if may_be(s, word, shown)]
    return list(those(s, "person", nouns)) if those(s, "personal_relative", s.children[clause]) else nouns


def repeated(s: Sentence, noun: int) -> New:
    """A name, or a short and definite phrase, as it stands."""
    parts = [word for word in s.children[noun] if s.base_relations[word] not in ("punct", "case", "acl", "cc", "cop")]
    kept = (word for word in parts if not s.in_brackets[word] and not (word > noun and _is_set_off(s, word)))
    words = sorted([noun, *s.descend(kept)])
    if len(words) > _LONGEST_REPEAT and is_a(s, "shortens", noun):
        words = sorted([noun, *s.descend(word for word in children(s, noun, "det", "compound") if word < noun)])
    is_whole = words == list(range(words[0], words[-1] + 1)) and all(s.is_word[word] for word in words)
    if not is_whole or len(words) > _LONGEST_REPEAT or not is_a(s, "definite", noun):
        raise Unsure
    if s.whole_words(words) != (words[0], words[-1]) or any(s.lower[word] == CODE for word in words):
        raise Unsure  # code has markup, which cannot be copied
    if (words[0] and s.tags[words[0] - 1] == "DET") or s.tokens[words[-1] + 1].norm[0].isupper():
        raise Unsure  # the tree has missed a part of it
    if children(s, noun, "acl") and not is_a(s, "identified", noun):
        raise Unsure  # without its clause it would name more
    if s.tags[words[0]] in ("PROPN", "X") and not s.tokens[words[0]].norm[0].isupper():
        raise Unsure  # it cannot take a capital
    if s.features[noun].get("Case", "Nom") != "Nom" or any(s.in_quotes[word] for word in words):
        raise Unsure
    return New(uncapitalised(s, words[0]) + s.text(words)[len(s.text(words[:1])) :])


def _this_noun(s: Sentence, noun: int, agreement: Mapping[str, str]) -> New:
    if not is_a(s, "plain_noun", noun):
        latter = _listed(s, "latter", agreement)
        if not latter:
            raise Unsure
        return New(latter)
    demonstrative = _listed(s, "demonstratives", agreement)
    if not demonstrative:
        raise Unsure
    features = {**inherent(s, noun), **agreement, "Case": "Nom"}
    return New(f"{demonstrative} {form(s, s.lemmas[noun], 'NOUN', features)}")


def _listed(s: Sentence, table: str, agreement: Mapping[str, str]) -> str | None:
    number = agreement.get("Number", "")
    return wording(s, table, f"{agreement.get('Gender')} {number}", number)


def _is_set_off(s: Sentence, head: int) -> bool:
    return s.lower[s.phrase(head)[0] - 1] == ","


def may_be(s: Sentence, noun: int, agreement: Mapping[str, str]) -> bool:
    number = number_of(s, noun)
    if number and agreement.get("Number", number) != number:
        return False
    if number == "Plur" and _listed(s, "pronouns", {"Number": number}):
        return True  # its plural has no gender
    gender = s.features[noun].get("Gender") if s.tags[noun] != "PROPN" or is_a(s, "declines", noun) else None
    return not gender or agreement.get("Gender", gender) == gender
