"""Fits a listed replacement into its sentence: its inflection, the words that agree with it, and elision."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from checker.rules.entries import split_class
from checker.rules.phrases import Found
from checker.syntax.inflection import inflect, inherent_features
from checker.syntax.joining import contracted, joined, uncontracted
from checker.syntax.lexicon import lexicon_of
from checker.syntax.sentence import Sentence

_INFLECTED = ("NOUN", "VERB", "AUX", "ADJ")
_AGREEMENT = ("Gender", "Number", "Case", "Animacy")


class _Unsure(Exception):
    """A wrong form in a user's text is worse than no suggestion."""


@dataclass
class _Word:
    text: str
    #: The token that it stands for.
    place: int
    is_new: bool = True
    features: Mapping[str, str] = field(default_factory=dict)


def fitted_replacements(sentence: Sentence, found: Found) -> tuple[range, list[str]]:
    """The tokens to replace, which can take in an article or the next word, and each wording for them."""
    options = []
    for replacement in found.entry.replacements:
        try:
            options.append(_cells(sentence, _respelt(sentence, _words(sentence, found, replacement))))
        except _Unsure:
            continue
    original = _cells(sentence, [_Word(sentence.text([word]), word, is_new=False) for word in sentence.indices])
    changed = [*found, *(word for cells in options for word, cell in enumerate(cells) if cell != original[word])]
    span = range(min(changed), max(changed) + 1)
    return span, list(dict.fromkeys("".join(cells[span.start : span.stop]).strip() for cells in options))


def _words(sentence: Sentence, found: Found, replacement: str) -> list[_Word]:
    """The whole sentence, with the replacement in it."""
    language = sentence.grammar.language
    text, tags = split_class(replacement)
    head = sentence.top_of(found)
    if "…" in text or (tags and sentence.tags[head] not in tags):
        raise _Unsure  # a gap, or another part of speech, needs another sentence
    new, inherent = _inflected(sentence, found, text.split())
    first = sentence.tokens[found[0]].norm
    if len(first) > 1 and sentence.text(found).isupper() and not found.entry.value.isupper():
        new = [word.upper() for word in new]
    elif first[0].isupper() and not found.entry.value[0].isupper():
        new[0] = new[0][0].upper() + new[0][1:]
    if found.spellings[-1] != sentence.lower[found[-1]]:  # the entry ends in "de", and the text has "du"
        new += uncontracted(language, sentence.lower[found[-1]])[1:]
    words = [_Word(sentence.text([word]), word, False, sentence.features[word]) for word in sentence.indices]
    if inherent.get("Gender", sentence.features[head].get("Gender")) != sentence.features[head].get("Gender"):
        for word in _agreeing(sentence, head, found):
            features = {**sentence.features[word], **inherent}
            lemma = uncontracted(language, sentence.lower[word])[-1] if sentence.tags[word] == "ADP" else None
            form = _form(sentence, lemma or sentence.lemmas[word], "DET" if lemma else sentence.tags[word], features)
            form = f"{sentence.plain[word]} {form}" if lemma else form
            words[word] = _Word(form.capitalize() if words[word].text[0].isupper() else form, word, True, features)
    words[found[0] : found[-1] + 1] = [_Word(word, found[0]) for word in new]
    return words


def _inflected(sentence: Sentence, found: Found, words: list[str]) -> tuple[list[str], Mapping[str, str]]:
    """The replacement in the form of what it replaces, and its noun's own gender."""
    head, language = sentence.top_of(found), sentence.grammar.language
    tag, features, spelling = sentence.tags[head], sentence.features[head], found.spellings[found.index(head)]
    if tag not in _INFLECTED or spelling != sentence.lemmas[head].lower():
        return words, {}  # a set phrase, or an entry for this very form
    readings = [{reading[0] for reading in lexicon_of(language).look_up(word)[0].lemmas} for word in words]
    # What follows a preposition does not inflect: "pompes à eau".
    core = list(takewhile(lambda place: "ADP" not in readings[place], range(len(words))))
    fitting = [
        place for place in core if not readings[place] or readings[place] & {tag, "VERB" if tag == "AUX" else tag}
    ]
    if not fitting:
        if spelling != sentence.lower[head]:
            raise _Unsure
        return words, {}
    if tag == "NOUN" and sentence.grammar.noun_comes_last:
        place = fitting[-1]
    else:
        place = next((p for p in fitting if "ADJ" not in readings[p]), fitting[0]) if tag == "NOUN" else fitting[0]
    inherent = inherent_features(language, words[place].lower(), tag)
    if inherent.get("Aspect", features.get("Aspect")) != features.get("Aspect") and features.get("Tense") != "Past":
        features = {**features, **inherent}  # a present has no form in the other aspect, and `inflect` says so
    wanted, new = {**features, **inherent}, list(words)
    form = inflect(language, words[place].lower(), tag, wanted)
    if form is None and (spelling != sentence.lower[head] or "Case" in features):
        raise _Unsure
    new[place] = _in_case_of(words[place], form or words[place])
    for other in core if tag == "NOUN" and "Gender" in wanted else ():
        if other != place and "ADJ" in readings[other]:
            lemma = lexicon_of(language).lemma(words[other], "ADJ", "")
            agreement = {name: wanted[name] for name in _AGREEMENT if name in wanted}
            new[other] = _in_case_of(words[other], _form(sentence, lemma, "ADJ", agreement))
    return new, inherent if tag == "NOUN" else {}


def _in_case_of(listed: str, form: str) -> str:
    """`form`, with the capitals and ё of the listed word as far as the two are alike."""
    alike = len(
        list(takewhile(lambda pair: pair[0].lower().replace("ё", "е") == pair[1], zip(listed, form, strict=False)))
    )
    return listed[:alike] + form[alike:]


def _form(sentence: Sentence, lemma: str, tag: str, features: Mapping[str, str]) -> str:
    if form := inflect(sentence.grammar.language, lemma.lower(), tag, features):
        return form
    raise _Unsure


def _agreeing(sentence: Sentence, noun: int, found: Found) -> list[int]:
    """The words that take their gender from a noun, if they are all its own articles and adjectives."""
    above = sentence.head_of(noun) if sentence.base_relations[noun] == "nsubj" else ()
    verbs = [word for head in above for word in (head, *sentence.children[head]) if sentence.tags[word] != "NOUN"]
    children = [word for word in sentence.children[noun] if word not in found]
    clauses = [word for word in children if sentence.base_relations[word] == "acl"]
    if clauses or any("Gender" in sentence.features[word] and word != noun for word in verbs):
        raise _Unsure
    if any(sentence.tags[word] == "PRON" and "Gender" in sentence.features[word] for word in sentence.indices[noun:]):
        raise _Unsure  # it may stand for the noun
    own = [word for word in children if sentence.base_relations[word] in ("det", "amod")]
    own += [word for adjective in own for word in sentence.children[adjective] if sentence.relations[word] == "conj"]
    is_plural = sentence.features[noun].get("Number") == "Plur"
    merged = [word for word in children if len(uncontracted(sentence.grammar.language, sentence.lower[word])) > 1]
    return sorted({*own, *merged} - {*merged} if is_plural else {*own, *merged})


def _respelt(sentence: Sentence, words: Sequence[_Word]) -> list[_Word]:
    """With elision and contraction made right wherever a new word meets another."""
    language = sentence.grammar.language
    apart: list[_Word] = []
    for word, following in pairwise([*words, _Word("", -1, is_new=False)]):
        if word.is_new or following.is_new:
            parts = [part for text in word.text.split() for part in uncontracted(language, text)]
            apart += [_Word(part, word.place, word.is_new or len(parts) > 1, word.features) for part in parts]
        else:
            apart.append(word)
    for left, right in reversed(list(pairwise(apart))):
        if (left.is_new or right.is_new) and right.text[:1].isalnum():
            text = joined(language, left.text, right.text, left.features)[0]
            left.is_new, left.text = left.is_new or text != left.text, text
            is_article = right.is_new or sentence.tags[right.place] == "DET"
            if is_article and (one := contracted(language, left.text, right.text)):
                left.text, right.text = one, ""
    return [word for word in apart if word.text]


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
