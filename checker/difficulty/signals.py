"""Counts what makes a sentence hard. More of a signal never makes it easier."""

from collections.abc import Iterable
from typing import NamedTuple

from checker.syntax.action_nouns import action_nouns
from checker.syntax.sentence import SUBJECTS, Sentence
from checker.syntax.vocabulary import RARE, look_up
from checker.ud import CLAUSES

#: A word's letters beyond these count against it, unless it is among the first that a learner meets.
_SHORT = 5
#: A title leaves words of up to this many letters in lower case.
_MINOR = 3
#: One clause that holds up one subject, and within it one that holds up two.
_TWICE_NESTED = 3
_ASIDES = ("advcl", "parataxis")
_NAMES = ("PROPN", "X")


class Word(NamedTuple):
    rarity: float
    letters: int
    place: int


class Evidence(NamedTuple):
    signals: dict[str, float]
    #: The distinct words that a reader must know, rarest first.
    vocabulary: list[Word]
    #: Those of them that name an action.
    actions: list[Word]


def evidence(s: Sentence) -> Evidence:
    vocabulary, names = _vocabulary(s)
    nouns = action_nouns(s.grammar.language)
    actions = [
        word for word in vocabulary if word.rarity and s.tags[word.place] == "NOUN" and s.lemmas[word.place] in nouns
    ]
    relations = s.base_relations
    embedded, subject = _interruptions(s)
    load, extra_letters = word_costs(vocabulary)
    signals = {
        "words": s.words,
        "load": load,
        "extra_letters": extra_letters,
        "rarest": sum(word.rarity**2 for word in vocabulary[:2]),
        "names": names,
        "actions": len(actions),
        "noun_links": relations.count("nmod") + relations.count("compound"),
        "subordinate_clauses": sum(map(relations.count, CLAUSES)),
        "complex_tenses": s.measures["complex_tense"],
        "embedded_clauses": embedded,
        "subject_words": subject,
    }
    return Evidence(signals, vocabulary, actions)


def word_costs(words: Iterable[Word]) -> tuple[float, float]:
    """Their parts in the signals `load` and `extra_letters`."""
    load = extra_letters = 0.0
    for rarity, letters, _ in words:
        load += rarity * letters
        if rarity and letters > _SHORT:
            extra_letters += letters - _SHORT
    return load, extra_letters


def _vocabulary(s: Sentence) -> tuple[list[Word], int]:
    """The distinct words, and the number of names. Nobody needs to know a name, a number or code."""
    language = s.grammar.language
    # In a title or a warning in capitals, neither a capital nor the tag that it brings marks a name.
    is_titled = s.words > 1 and not any(len(token.norm) > _MINOR and token.norm.islower() for token in s.tokens)
    found: dict[str, Word] = {}
    names = 0
    for place, (token, lemma, tag) in enumerate(zip(s.tokens, s.lemmas, s.tags, strict=True)):
        if tag == "NUM" or lemma in found or (entry := look_up(token.norm, lemma, language)) is None:
            continue
        rarity, letters, is_capitalised, is_common_word = entry
        if is_titled:
            is_name = not is_common_word and (is_capitalised or tag in _NAMES)
        else:
            is_name = tag in _NAMES or (is_capitalised and rarity >= RARE and (place > 0 or not is_common_word))
        if is_name:
            names += 1
        else:
            found[lemma] = Word(rarity, letters, place)
    return sorted(found.values(), reverse=True), names


def _interruptions(s: Sentence) -> tuple[int, int]:
    """The clauses that come while a subject waits for its verb, and the words of the longest such subject.

    A clause counts once for each subject that it holds up, so nesting costs more than a row of clauses.
    """
    waiting = [0] * len(s.lower)
    subject_of: dict[int, int] = {}
    longest = 0
    for word in s.top_down:
        head, relation = s.heads[word], s.base_relations[word]
        if head >= 0:
            waiting[word] = waiting[head]
        if word < head and relation in SUBJECTS:
            subject_of[head] = word
            waiting[word] += relation == "nsubj"  # a clause that is the subject interrupts nothing
            longest = max(longest, s.phrase_words[word])
        elif word < head and relation in _ASIDES and head in subject_of:
            waiting[word] += 1
    embedded = sum(waiting[verb] for verb in s.verb_groups)
    return max(embedded, _TWICE_NESTED * _has_piled_verbs(s)), longest


def _has_piled_verbs(s: Sentence) -> bool:
    """Deep nesting defeats the parser too, but it leaves three verbs in a row: "the dog chased killed ate"."""
    return any(verb + 2 in s.verb_groups and s.tags[verb : verb + 3] == ["VERB"] * 3 for verb in s.verb_groups)
