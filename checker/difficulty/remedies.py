"""What a writer could change in a sentence, and how that would change its signals."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from checker.difficulty.levels import Reason
from checker.difficulty.signals import Evidence, Word, word_costs
from checker.syntax.sentence import Sentence
from checker.syntax.vocabulary import RARE

#: An intermediate reader knows the words up to this rarity.
_FAMILIAR = 1.0
#: Even a beginner knows the words up to this rarity, however long they are.
_EVERYDAY = 0.5
_LONG_WORD = 11
_MOST_QUOTED = 3
#: A sentence with more words than the first could be split into some of the second.
_LONG_SENTENCE, _SHORT_SENTENCE = 15, 12
#: A reason that is a signal: the least count worth naming, and the count in a plain sentence.
_COUNTED = {
    "embedded_clauses": (1, 0),
    "subject_words": (7, 2),
    "subordinate_clauses": (2, 0),
    "complex_tenses": (1, 0),
    "noun_links": (3, 1),
}


class Remedy(NamedTuple):
    reason: Reason
    #: The signals that change, with their new values.
    leaves: Mapping[str, float]


def remedies(sentence: Sentence, found: Evidence) -> Iterator[Remedy]:
    signals = found.signals
    if sentence.words > _LONG_SENTENCE:
        share = _SHORT_SENTENCE / sentence.words
        yield Remedy(("words", sentence.words), {name: signals[name] * share for name in ("words", "load")})
    for name, (least, plain) in _COUNTED.items():
        if signals[name] >= least:
            yield Remedy((name, signals[name]), {name: plain})

    unfamiliar = [word for word in found.vocabulary[:_MOST_QUOTED] if word.rarity > _FAMILIAR]
    rare = [word for word in unfamiliar if word.rarity >= RARE]
    quoted = rare or unfamiliar
    if quoted:
        rarest = sum(word.rarity**2 for word in found.vocabulary[len(quoted) : len(quoted) + 2])
        leaves = _without(quoted, signals) | {"rarest": rarest}
        yield Remedy(("rare_words" if rare else "uncommon_words", _quote(sentence, quoted)), leaves)
    # A word is named once.
    actions = [word for word in found.actions if word not in quoted][:_MOST_QUOTED]
    if len(actions) > 1:
        leaves = {"actions": signals["actions"] - len(actions)}
        yield Remedy(("actions", _quote(sentence, actions)), leaves | _without(actions, signals))
        quoted = quoted + actions
    long = [w for w in found.vocabulary if w.letters >= _LONG_WORD and w.rarity > _EVERYDAY and w not in quoted]
    if long := long[:_MOST_QUOTED]:
        yield Remedy(("long_words", _quote(sentence, long)), _without(long, signals))


def _without(words: list[Word], signals: Mapping[str, float]) -> dict[str, float]:
    load, letters = word_costs(words)
    return {"load": max(signals["load"] - load, 0), "extra_letters": signals["extra_letters"] - letters}


def _quote(sentence: Sentence, words: list[Word]) -> str:
    tokens = [sentence.tokens[place] for place in sorted(word.place for word in words)]
    return ", ".join(sentence.block.text[token.start : token.end] for token in tokens)
