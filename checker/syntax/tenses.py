"""Names the tense of each finite verb, from its form and its auxiliaries."""

from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from checker.syntax.lexicon import verb_form

if TYPE_CHECKING:
    from checker.syntax.sentence import Sentence


class VerbGroup(NamedTuple):
    #: The verb and its auxiliaries.
    words: list[int]
    #: Empty for a combination that the language's table does not name.
    tense: str
    is_complex: bool


def verb_groups(sentence: "Sentence") -> dict[int, VerbGroup]:
    groups = {}
    grammar = sentence.grammar
    for verb, features in enumerate(sentence.features):
        if "Mood" in features or features.get("VerbForm") == "Fin":
            words = _group(sentence, verb)
            added = (_added_by(sentence, *pair) for pair in pairwise(words))
            key = " ".join(dict.fromkeys([verb_form(features), *filter(None, added)]))
            name = grammar.complex_tenses.get(key) or grammar.basic_tenses.get(key, "")
            groups[verb] = VerbGroup(words, name, key in grammar.complex_tenses)
    return groups


def _group(sentence: "Sentence", finite: int) -> list[int]:
    """The finite verb, then the verbs that it governs, in order."""
    head = sentence.heads[finite]
    if head < 0 or sentence.base_relations[finite] != "aux":
        return [finite]
    helpers = [
        word for word in sentence.children[head] if word > finite and sentence.base_relations[word] in ("aux", "cop")
    ]
    has_copula = any(sentence.base_relations[word] == "cop" for word in helpers)
    return [finite, *helpers] if has_copula else [finite, *helpers, head]


def _added_by(sentence: "Sentence", auxiliary: int, following: int) -> str | None:
    table, lemma = sentence.grammar.auxiliaries, sentence.lemmas[auxiliary].lower()
    is_passive = sentence.relations[auxiliary] == "aux:pass"
    names = [sentence.lower[auxiliary], lemma]
    with_next_form = [] if is_passive else [f"{name} {verb_form(sentence.features[following])}" for name in names]
    return next((table[key] for key in (*with_next_form, *names) if key in table), None)
