"""Puts a replacement in the form of the words that it replaces, and finds the words that must agree with it."""

from collections.abc import Mapping, Sequence
from itertools import product, takewhile

from checker.rules.phrases import Found
from checker.syntax.inflection import Unsure, inflect, inherent_features, sure_form
from checker.syntax.joining import joined, uncontracted
from checker.syntax.lexicon import lexicon_of
from checker.syntax.sentence import Sentence
from checker.syntax.tokens import letters_alike, plain_spelling, written_like

Features = Mapping[str, str]

_AGREEMENT = ("Gender", "Number", "Case", "Animacy")
#: A parse that gives a word one of these has made a mistake about it.
_AT_ODDS = {("obj", "Nom"), ("nsubj", "Acc"), ("nmod", "Nom")}


def inflected(sentence: Sentence, found: Found, words: list[str]) -> tuple[list[str], Features]:
    """The replacement in the form of what it replaces, and the gender and animacy that it changes."""
    head = sentence.top_of(found)
    tag = sentence.tags[head]
    if found.is_set_phrase:
        return words, {}
    if respaced := _respaced(sentence, found, " ".join(words)):
        return respaced.split(), {}
    if tag == "NOUN" or (tag == "PROPN" and "Gender" in sentence.features[head]):
        return _noun(sentence, found, words)
    if tag in ("VERB", "AUX", "ADJ") and found.spellings[found.index(head)] == sentence.lemmas[head].lower():
        return _verb_or_adjective(sentence, found, words), {}
    return _unchanged(sentence, found, words), {}


def _unchanged(sentence: Sentence, found: Found, words: list[str]) -> list[str]:
    if not found.is_as_listed(sentence):
        raise Unsure
    return words


def _respaced(sentence: Sentence, found: Found, replacement: str) -> str | None:
    """If only spaces, hyphens or capitals differ, the ending carries over, whatever the parse: "plug-ins"."""
    old, new, text = (
        plain_spelling(words).lower().replace("-", "").replace(" ", "")
        for words in (found.entry.value, replacement, sentence.text(found))
    )
    cut = len(old) - letters_alike(old, text)
    if old != new or cut > 1:
        return None
    return replacement[: len(replacement) - cut] + text[len(old) - cut :]


def _verb_or_adjective(sentence: Sentence, found: Found, words: list[str]) -> list[str]:
    head, language = sentence.top_of(found), sentence.grammar.language
    tag = "ADJ" if sentence.tags[head] == "ADJ" else "VERB"
    features, classes = _own_features(sentence, head, tag), [_classes(language, word) for word in words]
    # An adjective can follow its adverb. A verb comes first, or else it has a pronoun that changes too: "se servir".
    place = next((p for p, known in enumerate(classes) if not known or tag in known), None)
    if place is None and tag == "ADJ":
        verb = lexicon_of(language).lemma(words[0], "VERB", "Part.Past")
        participle = {"VerbForm": "Part", "Tense": "Past"}
        if inflect(language, verb, "VERB", participle) == words[0] and "Degree" not in features:  # "abîmé"
            return [sure_form(language, verb, "VERB", {**features, **participle}), *words[1:]]
        return _unchanged(sentence, found, words)
    if place is None or (place and tag == "VERB"):
        raise Unsure
    own = inherent_features(language, words[place].lower(), tag)
    if own.get("Aspect", features.get("Aspect")) != features.get("Aspect") and (
        features.get("Tense") != "Past" and features.get("Mood") != "Imp"
    ):
        raise Unsure  # the other aspect has no present, and cannot follow every verb
    form = inflect(language, words[place].lower(), tag, {**features, **own})
    if form is None and (not classes[place] or features.get("VerbForm") == "Inf"):
        return _unchanged(sentence, found, words)
    if form is None or not _is_well_parsed(sentence, head, tag):
        raise Unsure
    return [*words[:place], written_like(words[place], form), *words[place + 1 :]]


def _noun(sentence: Sentence, found: Found, words: list[str]) -> tuple[list[str], Features]:
    head, language = sentence.top_of(found), sentence.grammar.language
    features, lemma_of = _own_features(sentence, head, "NOUN"), lexicon_of(language).lemma
    # What follows a preposition does not inflect: "pompes à eau".
    core = [words[0], *takewhile(lambda word: "ADP" not in _classes(language, word), words[1:])]
    if (place := _head_noun(sentence, core)) is None:
        return _unchanged(sentence, found, words), {}
    is_known = bool(_classes(language, core[place]))
    lemma = _noun_lemma(language, core[place])
    is_plural = lemma != plain_spelling(core[place]).lower()
    own = inherent_features(language, lemma, "NOUN")
    changes = {name: value for name, value in own.items() if features.get(name) != value}
    wanted = {**features, **own}
    form = inflect(language, lemma, "NOUN", wanted)
    # Where the parser finds no number or case, one lemma can still stand for another of its gender.
    if form is None and (not is_known or not (sentence.features[head] or "Gender" in changes)):
        return _unchanged(sentence, found, words), changes
    # The words around it would have to change their number: "данные → информация".
    if features.get("Number") != "Plur" if is_plural else _is_listed_in_plural(sentence, found):
        raise Unsure
    if form is None or not _is_well_parsed(sentence, head, "NOUN"):
        raise Unsure
    new = list(words)
    agreement = {name: wanted[name] for name in _AGREEMENT if name in wanted}
    for other, word in enumerate(core):
        if other == place:
            new[other] = written_like(word, form)
        elif _agrees(language, word, lemma, is_plural=is_plural):
            new[other] = written_like(word, sure_form(language, lemma_of(word, "ADJ", ""), "ADJ", agreement))
    return new, changes


def _head_noun(sentence: Sentence, words: Sequence[str]) -> int | None:
    language = sentence.grammar.language
    classes = [_classes(language, word) for word in words]
    if sentence.grammar.noun_comes_last:
        return len(words) - 1 if not classes[-1] or "NOUN" in classes[-1] else None
    # An adjective can be a noun, as in "переменная среды", unless it agrees with a later one: "рабочая станция".
    for place, known in enumerate(classes):
        later = (word.lower() for word in words[place + 1 :] if "ADJ" not in _classes(language, word))
        nouns = (word for word in later if _noun_lemma(language, word) == plain_spelling(word))
        if (not known or known & {"NOUN", "ADJ"}) and not any(_agrees(language, words[place], n) for n in nouns):
            return place
    return None


def _noun_lemma(language: str, word: str) -> str:
    word = plain_spelling(word).lower()
    return lexicon_of(language).lemma(word, "NOUN", "") if "NOUN" in _classes(language, word) else word


def _own_features(sentence: Sentence, word: int, tag: str) -> Features:
    """Those that the parser gives a word, and those of its lemma."""
    return {
        **inherent_features(sentence.grammar.language, sentence.lemmas[word].lower(), tag),
        **sentence.features[word],
    }


def _agrees(language: str, adjective: str, noun: str, *, is_plural: bool = False) -> bool:
    """Whether a word of a list's entry is an adjective of the noun with this lemma."""
    own = inherent_features(language, noun, "NOUN")
    if "ADJ" not in _classes(language, adjective) or "Gender" not in own:
        return False
    listed = {**own, "Number": "Plur" if is_plural else "Sing", "Case": "Nom"}
    lemma = lexicon_of(language).lemma(adjective, "ADJ", "")
    return inflect(language, lemma, "ADJ", listed) == plain_spelling(adjective).lower()


def _is_listed_in_plural(sentence: Sentence, found: Found) -> bool:
    head = sentence.top_of(found)
    singular, plural = (
        inflect(sentence.grammar.language, sentence.lemmas[head].lower(), "NOUN", {"Number": number, "Case": "Nom"})
        for number in ("Sing", "Plur")
    )
    return sentence.features[head].get("Number") == "Plur" and singular != plural == found.spellings[found.index(head)]


def _is_well_parsed(sentence: Sentence, word: int, tag: str) -> bool:
    """Whether the features that the parser gave a word lead back to it."""
    features = _own_features(sentence, word, tag)
    form = inflect(sentence.grammar.language, sentence.lemmas[word].lower(), tag, features)
    return form in (None, sentence.lower[word]) and (sentence.relations[word], features.get("Case")) not in _AT_ODDS


def agreeing_forms(sentence: Sentence, found: Found, changes: Features) -> dict[int, str]:
    """The new form of each article and adjective of a noun whose gender or animacy changes."""
    noun = sentence.top_of(found)
    features = _own_features(sentence, noun, "NOUN")
    if "Gender" in changes:
        _check_gender_stays_near(sentence, noun, found)
    elif "Animacy" not in changes or features.get("Case") != "Acc":
        return {}
    children = [word for word in sentence.children[noun] if word not in found]
    own = [word for word in children if sentence.base_relations[word] in ("det", "amod")]
    own += [word for adjective in own for word in sentence.children[adjective] if sentence.relations[word] == "conj"]
    own += [word for word in children if len(uncontracted(sentence.grammar.language, sentence.lower[word])) > 1]
    # An adjective or an article beside it may be its own, though the parser says otherwise.
    beside = [word for word in (found[0] - 1, max([found[-1], *own]) + 1) if word in sentence.indices]
    if any(word not in own and _may_agree(sentence, word, features) for word in beside):
        raise Unsure
    return {word: _agreeing_form(sentence, word, features, changes) for word in own}


def _may_agree(sentence: Sentence, word: int, noun: Features) -> bool:
    own = sentence.features[word]
    fits = all(own.get(name, noun.get(name)) == noun.get(name) for name in ("Gender", "Number", "Case"))
    is_adjective = sentence.tags[word] == "ADJ" or own.get("VerbForm") == "Part"
    return fits and (is_adjective or (sentence.tags[word] == "DET" and sentence.heads[word] > word + 1))


def _check_gender_stays_near(sentence: Sentence, noun: int, found: Found) -> None:
    """Raises `Unsure` if more than its articles and adjectives may take their gender from a noun."""
    relations, tags, top = sentence.base_relations, sentence.tags, noun
    while relations[top] in ("conj", "appos"):
        top = sentence.heads[top]
    far = [word for word in sentence.indices[noun:] if tags[word] == "PRON"]
    for head in sentence.head_of(top):
        if relations[top] == "nsubj":  # "le fichier est lu, puis doit être fermé"
            far += sentence.descend([head])
            far = [word for word in far if relations[word] not in ("det", "amod", "case")]
        elif relations[top] == "obj":  # "garder le fichier ouvert"
            far += [word for word in sentence.children[head] if relations[word] in ("xcomp", "advcl")]
        elif tags[head] != "VERB":  # "l'un des fichiers"
            far.append(head)
    if any("Gender" in sentence.features[word] and tags[word] not in ("NOUN", "PROPN") for word in far):
        raise Unsure
    # "два файла", but "две записи"
    others = [word for word in sentence.children[noun] if word not in found]
    is_counted = "Case" in sentence.features[noun] and any(relations[word] == "nummod" for word in others)
    if is_counted or any(relations[word] in ("acl", "cop") for word in others):
        raise Unsure


def _agreeing_form(sentence: Sentence, word: int, noun: Features, changes: Features) -> str:
    language, tag, features = sentence.grammar.language, sentence.tags[word], sentence.features[word]
    *preposition, text = uncontracted(language, sentence.lower[word])
    if preposition:
        tag, features = "DET", {}
    if tag == "DET" and "Gender" not in features and "Animacy" not in changes and not preposition:
        return text  # "votre", "ces"; and "l'", which is respelt later
    # The parser gives all French possessives one lemma, so the word itself is tried too.
    old = {**features, **{name: noun[name] for name in _AGREEMENT if name in noun}, "Poss": "No"}
    following = sentence.lower[min(word + 1, len(sentence.lower) - 1)]
    lemmas = (sentence.lemmas[word].lower(), text, lexicon_of(language).lemma(text, tag, ""))
    for lemma, kind in product(lemmas, (tag, "DET")):
        form = inflect(language, lemma, kind, old)
        if form and text in (form, joined(language, form, following, old)[0]):
            return " ".join([*preposition, sure_form(language, lemma, kind, {**old, **changes})])
    raise Unsure


def _classes(language: str, word: str) -> set[str]:
    return {reading[0] for reading in lexicon_of(language).look_up(plain_spelling(word))[0].lemmas}
