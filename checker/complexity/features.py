"""The 21 sentence features of Tanguy and Tulechki (2009), Table 1, in its order.

docs/dimensions.md defines each, and explains where ours stand in for theirs.
"""

from collections import Counter

from checker.syntax.action_nouns import action_nouns
from checker.syntax.sentence import SUBJECTS, Sentence
from checker.syntax.tokens import CODE
from checker.ud import FUNCTION_TAGS

FEATURES = (
    "word_length",
    "numerals",
    "sent_length",
    "function_words",
    "node_ratio",
    "coordinations",
    "prep_a_de",
    "pronoun_incidence",
    "synt_span",
    "object_length",
    "subordinations",
    "complex_tense",
    "verb_saturation",
    "synt_depth",
    "prep_other",
    "subject_length",
    "commas",
    "nominalisation",
    "np_incidence",
    "infinitive",
    "relative_pronoun",
)

#: Links that set a word beside the sentence, rather than giving it a function in it.
_LOOSE = {"root", "parataxis", "appos", "dep", "list", "discourse", "vocative", "dislocated", "orphan"}
_CONSTITUENTS = {*SUBJECTS, "obj", "iobj", "obl", "ccomp", "xcomp", "advcl", "advmod", "expl"}
_OBJECTS = ("obj", "ccomp")
_NAME_PARTS = ("flat", "fixed", "compound")


def sentence_features(sentence: Sentence) -> dict[str, float]:
    s, grammar = sentence, sentence.grammar
    words = [word for word in s.indices if s.is_word[word]]
    size = len(words) or 1
    tags = Counter(s.tags[word] for word in words)
    relations = s.base_relations
    # A link's span is counted in words, so punctuation does not stretch it.
    place = {word: position for position, word in enumerate(words)}
    spans = [abs(place[word] - place[s.heads[word]]) for word in words if s.heads[word] in place]
    verbs = [word for word in words if s.tags[word] == "VERB" or any(relations[c] == "cop" for c in s.children[word])]
    pronouns = [word for word in words if s.tags[word] == "PRON"]
    light = sum(s.tags[word] == "ADP" and s.plain[word] in grammar.light_prepositions for word in words)
    nouns = [word for word in words if s.tags[word] in ("NOUN", "PROPN")]
    genitives = sum(_is_bare_genitive(s, word) for word in nouns if s.features[word].get("Case") == "Gen")
    nominalisations = action_nouns(grammar.language)
    return {
        "word_length": _mean([len(s.lower[word]) for word in words if s.lower[word] != CODE]),
        "numerals": tags["NUM"] / size,
        "sent_length": len(words),
        "function_words": sum(tags[tag] for tag in FUNCTION_TAGS) / size,
        "node_ratio": sum(relations[word] not in _LOOSE for word in words) / size,
        "coordinations": tags["CCONJ"],
        "prep_a_de": (light + genitives) / size,
        "pronoun_incidence": sum(s.lower[word].rpartition("-")[2] in grammar.personal_pronouns for word in pronouns)
        / size,
        "synt_span": _mean(spans),
        "object_length": _mean([s.phrase_words[word] for word in words if relations[word] in _OBJECTS]),
        "subordinations": tags["SCONJ"],
        "complex_tense": sum(group.is_complex for group in s.verb_groups.values()),
        "verb_saturation": _mean([sum(relations[c] in _CONSTITUENTS for c in s.children[verb]) for verb in verbs]),
        "synt_depth": max((s.depths[word] for word in words), default=0),
        "prep_other": (tags["ADP"] - light) / size,
        "subject_length": _mean([s.phrase_words[word] for word in words if relations[word] in SUBJECTS]),
        "commas": s.lower.count(",") / size,
        "nominalisation": sum(s.tags[word] == "NOUN" and s.lemmas[word].lower() in nominalisations for word in nouns),
        "np_incidence": sum(relations[word] not in _NAME_PARTS for word in nouns) / size,
        "infinitive": sum(s.features[word].get("VerbForm") == "Inf" for word in words) / size,
        "relative_pronoun": sum(_is_relative(s, word) for word in words if s.plain[word] in grammar.relative_pronouns),
    }


def _mean(numbers: list[int]) -> float:
    return sum(numbers) / len(numbers) if numbers else 0.0


def _is_bare_genitive(sentence: Sentence, noun: int) -> bool:
    """In a language with cases, this does the work of "de"."""
    has_preposition = any(sentence.relations[child] == "case" for child in sentence.children[noun])
    return sentence.base_relations[noun] == "nmod" and not has_preposition


def _is_relative(sentence: Sentence, word: int) -> bool:
    """The same words also ask questions and open complements. Treebanks differ on marking them."""
    if sentence.features[word].get("PronType") == "Rel":
        return True
    if sentence.tags[word] == "SCONJ":
        return False
    above = sentence.heads[word]
    for _ in range(3):  # "dont le capot est ouvert", "qu'il veut ouvrir"
        if above < 0 or sentence.relations[above].endswith(":relcl"):
            break
        above = sentence.heads[above]
    return above >= 0 and sentence.relations[above].endswith(":relcl")
