"""The wider set of sentence features from which Tanguy and Tulechki (2009) chose their 21.

docs/corpus.md defines each.
"""

from collections import Counter

from checker.complexity.features import FEATURES
from checker.complexity.formulas import FORMULAS, counts, formulas
from checker.syntax.action_nouns import action_nouns
from checker.syntax.sentence import SUBJECTS, Sentence
from checker.ud import CLAUSES

_COUNTED_TAGS = {
    "nouns": "NOUN",
    "proper_nouns": "PROPN",
    "verbs": "VERB",
    "auxiliaries": "AUX",
    "adjectives": "ADJ",
    "adverbs": "ADV",
    "determiners": "DET",
    "pronouns": "PRON",
    "prepositions": "ADP",
}
#: Every feature, the simplest to compute first: from the spelling, from the tags, then from the tree.
ALL_FEATURES = (
    *"sent_length word_length commas sent_chars sent_syllables word_syllables long_words punctuation brackets".split(),
    *FORMULAS,
    *"numerals function_words coordinations subordinations prep_a_de prep_other pronoun_incidence infinitive".split(),
    *"np_incidence nominalisation relative_pronoun complex_tense".split(),
    *_COUNTED_TAGS,
    *"distinct_pos finite_verbs distinct_tenses".split(),
    *"node_ratio synt_depth synt_span subject_length object_length verb_saturation synt_links longest_link".split(),
    *"np_length nouns_per_np long_noun_phrases nominalised_subjects infinitive_subjects words_before_verb".split(),
    *"nominal_coordinations adjectival_coordinations verbal_coordinations clause_coordinations".split(),
    *"adverbial_clauses complement_clauses participial_clauses clause_depth appositions passives".split(),
)
_NOUNS = ("NOUN", "PROPN")
#: A noun phrase takes in what these links lead to. Clauses, appositions and conjuncts are phrases of their own.
_INSIDE_PHRASE = {"amod", "advmod", "case", "compound", "det", "fixed", "flat", "nmod", "nummod"}


def all_features(sentence: Sentence) -> dict[str, float]:
    """Of a sentence that `scored_sentences` has measured."""
    core = {name: sentence.measures[name] for name in FEATURES}
    return core | _from_spelling(sentence) | _from_tags(sentence) | _noun_phrases(sentence) | _clauses(sentence)


def _from_spelling(s: Sentence) -> dict[str, float]:
    counted = counts([s])
    return formulas(counted, s.grammar.language) | {
        "sent_chars": counted.letters,
        "sent_syllables": counted.syllables,
        "word_syllables": counted.syllables / (s.words or 1),
        "long_words": counted.hard_words,
        "punctuation": s.tags.count("PUNCT"),
        "brackets": s.lower.count("(") + s.lower.count("["),
    }


def _from_tags(s: Sentence) -> dict[str, float]:
    tags = Counter(tag for tag, is_word in zip(s.tags, s.is_word, strict=True) if is_word)
    return {name: tags[tag] for name, tag in _COUNTED_TAGS.items()} | {
        "distinct_pos": len(tags),
        "finite_verbs": len(s.verb_groups),
        "distinct_tenses": len({group.tense for group in s.verb_groups.values()} - {""}),
    }


def _noun_phrases(s: Sentence) -> dict[str, float]:
    tops: dict[int, int] = {}
    sizes: Counter[int] = Counter()
    nouns: Counter[int] = Counter()
    for word in s.top_down:
        if s.heads[word] in tops and s.base_relations[word] in _INSIDE_PHRASE:
            tops[word] = tops[s.heads[word]]
        elif s.tags[word] in _NOUNS:
            tops[word] = word
    for word, top in tops.items():
        is_opening_preposition = s.heads[word] == top and s.base_relations[word] == "case"
        sizes[top] += s.is_word[word] and not is_opening_preposition
        nouns[top] += s.tags[word] in _NOUNS and s.base_relations[word] != "flat"
    return {
        "np_length": sizes.total() / (len(sizes) or 1),
        "nouns_per_np": nouns.total() / (len(sizes) or 1),
        "long_noun_phrases": sum(count >= 3 for count in nouns.values()),
    }


def has_subject(s: Sentence, word: int) -> bool:
    return any(s.base_relations[child] in SUBJECTS or s.relations[child] == "expl:subj" for child in s.children[word])


def is_clause(s: Sentence, word: int) -> bool:
    """A subordinate one. A participle alone beside its noun is only an adjective."""
    return s.base_relations[word] in CLAUSES and (s.base_relations[word] != "acl" or bool(s.children[word]))


def _clauses(s: Sentence) -> dict[str, float]:
    relations = s.base_relations
    linked = Counter(relations)
    forms = [features.get("VerbForm") for features in s.features]
    subjects = [word for word in s.indices if relations[word] in SUBJECTS]
    conjuncts = Counter("clause" if has_subject(s, w) else s.tags[w] for w in s.indices if relations[w] == "conj")
    finite = {word for group in s.verb_groups.values() for word in group.words}
    nesting = [0] * len(s.tokens)
    for word in s.top_down:
        nesting[word] = nesting[s.heads[word]] + is_clause(s, word) if s.heads[word] >= 0 else 0
    return {
        "synt_links": round(s.measures["node_ratio"] * s.words),
        "longest_link": max((abs(w - s.heads[w]) for w in s.indices if s.is_word[w] and s.heads[w] >= 0), default=0),
        "nominalised_subjects": sum(s.lemmas[w].lower() in action_nouns(s.grammar.language) for w in subjects),
        "infinitive_subjects": sum(forms[word] == "Inf" for word in subjects),
        "words_before_verb": sum(s.is_word[: s.top_down[0]]) if s.top_down else 0,
        "nominal_coordinations": conjuncts["NOUN"] + conjuncts["PROPN"],
        "adjectival_coordinations": conjuncts["ADJ"],
        "verbal_coordinations": conjuncts["VERB"],
        "clause_coordinations": conjuncts["clause"],
        "adverbial_clauses": linked["advcl"],
        "complement_clauses": linked["ccomp"],
        "participial_clauses": sum(
            is_clause(s, word) and forms[word] in ("Part", "Ger", "Conv") and word not in finite for word in s.indices
        ),
        "clause_depth": max(nesting),
        "appositions": linked["appos"],
        "passives": s.relations.count("aux:pass"),
    }
