"""Fits a listed replacement into its sentence: its form, the words that agree with it, capitals and elision."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from checker.rules.entries import split_class
from checker.rules.forms import Features, agreeing_forms, inflected
from checker.rules.phrases import Found
from checker.syntax.inflection import Unsure
from checker.syntax.joining import contracted, joined, uncontracted
from checker.syntax.sentence import Sentence
from checker.syntax.tokens import plain_spelling, written_like

_CLAUSE_ENDS = (".", ";", ":")


class Fitted(NamedTuple):
    #: The tokens to replace, which can take in an article or the next word.
    span: range
    wordings: list[str]
    #: Whether they are right even if the parser has mistaken a case, a tense or an agreement.
    is_certain: bool


@dataclass
class _Word:
    text: str
    #: The token that it stands for.
    place: int
    is_new: bool = True
    features: Features = field(default_factory=dict)


def fitted_replacements(sentence: Sentence, found: Found) -> Fitted | None:
    """None if the text has a replacement there already, as it can with "pompe → pompe à eau"."""
    options, is_certain = [], True
    for replacement in found.entry.replacements:
        text, tags = split_class(replacement)
        # A gap, or another part of speech, needs another sentence.
        if "…" in text or not text or (tags and sentence.tags[sentence.top_of(found)] not in tags):
            continue
        try:
            new, changes = inflected(sentence, found, text.split())
            if _is_written(sentence, found, " ".join(new)):
                return None
            _check_neighbours(sentence, found, new)
            options.append(_cells(sentence, _respelt(sentence, _words(sentence, found, new, changes))))
        except Unsure:
            continue
        is_plain = new == text.split() and found.is_as_listed(sentence)
        is_certain &= "Gender" not in changes and (is_plain or new[-1][-1] == sentence.lower[found[-1]][-1])
    original = _cells(sentence, [_Word(sentence.text([word]), word, is_new=False) for word in sentence.indices])
    changed = [*found, *(word for cells in options for word, cell in enumerate(cells) if cell != original[word])]
    span = range(min(changed), max(changed) + 1)
    wordings = dict.fromkeys("".join(cells[span.start : span.stop]).strip() for cells in options)
    return Fitted(span, list(wordings), is_certain)


def _is_written(sentence: Sentence, found: Found, new: str) -> bool:
    start, end = sentence.span(found)
    if len(new) <= end - start:
        return new == sentence.text(found)  # capitals count: "Github → GitHub"
    around = sentence.block.text[max(end - len(new) - 1, 0) : start + len(new) + 1]
    return bool(re.search(rf"(?<!\w){re.escape(plain_spelling(new))}(?!\w)", plain_spelling(around), re.IGNORECASE))


def _check_neighbours(sentence: Sentence, found: Found, new: list[str]) -> None:
    """Raises `Unsure` if the words around lean on one that the replacement takes away."""
    language, last, tags = sentence.grammar.language, found[-1], sentence.tags
    if (
        len(uncontracted(language, sentence.lower[found[0]]))
        > len(uncontracted(language, found.spellings[0]))
        < len(found)
    ):
        raise Unsure  # the entry starts with "de", and the text with "du"
    if len(found) == 1 and sentence.relations[last] == "fixed":
        raise Unsure  # "par exemple"
    attached = {sentence.relations[child] for child in sentence.children[last] if child not in found}
    if found.is_set_phrase and last != sentence.top_of(found) and "conj" in attached:
        raise Unsure  # "de façon rapide et sûre"
    if last + 1 == len(tags):
        return
    if len(new) > len(found) and tags[last : last + 2] == ["VERB", "PRON"] and sentence.relations[last + 1] == "obj":
        raise Unsure  # "add it", but "put it in"
    link = sentence.plain[last]
    if link == new[-1].lower():
        return
    # A preposition such as "de" swallows an indefinite article: "à l'aide de pinces", but "avec des pinces".
    if uncontracted(language, sentence.lower[last + 1])[0] == new[-1] and sentence.plain[last + 1] == new[-1]:
        raise Unsure
    if len(found) > 1 and tags[last] in ("ADP", "SCONJ", "PART"):
        is_bare = tags[last + 1] in ("NOUN", "ADJ") and len(uncontracted(language, sentence.lower[last])) == 1
        if is_bare and contracted(language, link, "les"):
            raise Unsure
        # It comes again for each member of a list: "afin de vider et de rincer".
        for word in sentence.indices[last + 2 :]:
            if sentence.lower[word] in _CLAUSE_ENDS:
                break
            if sentence.plain[word] == link and _may_join(sentence, word - 1):
                raise Unsure


def _may_join(sentence: Sentence, word: int) -> bool:
    """Whether a word can stand between two members of a list."""
    return sentence.tags[word] in ("CCONJ", "SCONJ", "PUNCT", "ADV")


def _words(sentence: Sentence, found: Found, new: list[str], changes: Features) -> list[_Word]:
    """The whole sentence, with the replacement in it."""
    if found.spellings[-1] != sentence.lower[found[-1]]:  # the entry ends in "de", and the text has "du"
        new = new + uncontracted(sentence.grammar.language, sentence.lower[found[-1]])[1:]
    words = [_Word(sentence.text([word]), word, False, sentence.features[word]) for word in sentence.indices]
    noun = {**sentence.features[sentence.top_of(found)], **changes}
    for word, form in agreeing_forms(sentence, found, changes).items():
        if form != sentence.lower[word]:
            words[word] = _Word(_in_capitals_of(words[word].text, written_like(words[word].text.lower(), form)), word)
        words[word].features = noun
    if found[0] and sentence.heads[found[0] - 1] in found:
        words[found[0] - 1].features = noun  # "l'" does not show its gender
    text, old, listed = " ".join(new), sentence.text(found), found.entry.value
    # Capitals are the entry's own in "Github → GitHub". A replacement's own stay too: "iPhone".
    if not (listed.isupper() if old.isupper() else listed[0].isupper()) and (old.isupper() or new[0].islower()):
        text = _in_capitals_of(old, text)
    elif new[0].islower() and old[0].isupper() and not any(sentence.is_word[: found[0]]):
        text = text[0].upper() + text[1:]  # a sentence keeps its capital
    words[found[0] : found[-1] + 1] = [_Word(word, found[0], True, noun) for word in text.split()]
    return words


def _in_capitals_of(old: str, new: str) -> str:
    if old.isupper() and sum(map(str.isalpha, old)) > 1:
        return new.upper()
    return new[0].upper() + new[1:] if old[0].isupper() else new


def _respelt(sentence: Sentence, words: Sequence[_Word]) -> list[_Word]:
    """With elision and contraction made right wherever a new word meets another."""
    language = sentence.grammar.language
    apart: list[_Word] = []
    for word, following in pairwise([*words, _Word("", -1, is_new=False)]):
        # "Des" is also an article, which stays whole.
        if (word.is_new or following.is_new) and (word.is_new or sentence.tags[word.place] != "DET"):
            parts = [part for text in word.text.split() for part in uncontracted(language, text)]
            apart += [_Word(part, word.place, word.is_new or len(parts) > 1, word.features) for part in parts]
        else:
            apart.append(word)
    for left, right in reversed(list(pairwise(apart))):
        if (left.is_new or right.is_new) and right.text[:1].isalnum():
            _join(sentence, left, right)
    return [word for word in apart if word.text]


def _join(sentence: Sentence, left: _Word, right: _Word) -> None:
    language, tags = sentence.grammar.language, sentence.tags
    genders = [left.features["Gender"]] if "Gender" in left.features else ["Masc", "Fem"]
    text, *others = {joined(language, left.text, right.text, {"Gender": gender})[0] for gender in genders}
    if others:
        raise Unsure  # "l'exécuter" can be "le lancer" or "la lancer"
    # "Un nouvel outil", but "un mot nouveau ici" and "de vieux outils".
    is_apart = left.features.get("Number") == "Plur" or sentence.heads[left.place] < left.place
    if text != left.text and not (tags[left.place] == "ADJ" and is_apart):
        left.text, left.is_new = text, True
    # A pronoun does not merge with a preposition: "de le lancer".
    is_article = tags[right.place] != "PRON" if right.is_new else tags[right.place] == "DET"
    if is_article and (one := contracted(language, left.text, right.text)):
        left.text, left.is_new, right.text = one, True, ""


def _cells(sentence: Sentence, words: Sequence[_Word]) -> list[str]:
    """For each token of the sentence, what stands in its place, with the space before it."""
    text, tokens = sentence.block.text, sentence.tokens
    apostrophe = "’" if "’" in text else "'"
    cells = [""] * len(tokens)
    for previous, word in pairwise([_Word(" ", -1, is_new=False), *words]):
        space = text[tokens[word.place - 1].end : tokens[word.place].start] if word.place else ""
        if previous.is_new and previous.text[-1] in "'’":
            space = ""
        elif previous.place == word.place:
            space = " "
        elif (previous.is_new or word.is_new) and previous.text[-1].isalnum() and word.text[0].isalnum():
            space = space or " "
        cells[word.place] += space + (word.text.replace("'", apostrophe) if word.is_new else word.text)
    return cells
