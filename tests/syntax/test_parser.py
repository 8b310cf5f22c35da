import numpy as np
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

import checker
from checker.languages import FOLDER, LANGUAGES
from checker.syntax.lexicon import lexicon_of
from checker.syntax.network import LONGEST_PIECE, best_tree, is_tree
from tests.samples import PASSIVE, parsed, rules_in


@pytest.mark.parametrize(
    ("language", "text", "word", "tag", "lemma", "features"),
    [
        ("fr", "Vidangez le réservoir.", "vidangez", "VERB", "vidanger", {"Mood": "Imp"}),
        ("fr", "Ne pas démonter le carter.", "démonter", "VERB", "démonter", {"VerbForm": "Inf"}),
        ("fr", "Le voyant disparut.", "disparut", "VERB", "disparaître", {"Tense": "Past", "Mood": "Ind"}),
        ("fr", "Les agent·e·s sont formé·e·s sur place.", "formés", "VERB", "former", {"VerbForm": "Part"}),
        ("fr", "Quand vous aurez fini, partez.", "aurez", "AUX", "avoir", {"Tense": "Fut"}),
        ("fr", "Cliquez sur Enregistrer.", "enregistrer", "PROPN", "Enregistrer", {}),
        ("fr", "COUPEZ LE COURANT AVANT TOUTE INTERVENTION.", "courant", "NOUN", "courant", {}),
        ("fr", "Vous reglorbifiez les fichiers.", "reglorbifiez", "VERB", "reglorbifier", {}),
        ("en", "Install fuel pump pressure sensor.", "install", "VERB", "install", {"Mood": "Imp"}),
        ("en", "Torque the bolts.", "torque", "VERB", "torque", {"Mood": "Imp"}),
        ("en", "Check the status LED.", "led", "NOUN", "led", {}),
        ("en", "The valves were taken out.", "taken", "VERB", "take", {"Voice": "Pass"}),
        ("ru", "Завод находится в Москве.", "москве", "PROPN", "Москва", {}),
        ("ru", "Фильтр заменён.", "заменен", "VERB", "заменить", {"Variant": "Short"}),
        ("ru", "Откро́йте кры́шку ба́ка.", "бака", "NOUN", "бак", {"Case": "Gen"}),
    ],
)
def test_words_that_manuals_need(language, text, word, tag, lemma, features):
    (sentence,) = parsed(text, language)
    index = sentence.lower.index(word)
    assert (sentence.tags[index], sentence.lemmas[index]) == (tag, lemma)
    assert sentence.features[index].items() >= features.items()


def test_code_is_one_noun():
    (sentence,) = parsed("`git commit --amend` modifie le message.")
    assert (sentence.tags[0], sentence.relations[0], sentence.words) == ("PROPN", "nsubj", 4)


def test_a_tree_does_not_depend_on_its_neighbours():
    (alone,) = parsed(PASSIVE)
    _, among, _ = parsed(f"Quand il pleut, fermez vite toutes les fenêtres ! {PASSIVE} Merci.")
    assert (among.heads, among.relations, among.features) == (alone.heads, alone.relations, alone.features)


def test_a_sentence_longer_than_a_piece_is_one_tree():
    (sentence,) = parsed("il ouvre la porte, " * (LONGEST_PIECE // 2))
    assert is_tree([word if head < 0 else head for word, head in enumerate(sentence.heads)])


@given(st.integers(1, 12), st.integers(0, 1000))
def test_any_scores_give_a_tree(size, seed):
    assert is_tree(best_tree(np.random.default_rng(seed).normal(size=(size, size))).tolist())


@pytest.mark.parametrize(("heads", "expected"), [([0], True), ([1, 1, 1], True), ([0, 1], False), ([1, 0, 2], False)])
def test_is_tree(heads, expected):
    assert is_tree(heads) == expected


def test_the_component_works_in_a_users_pipeline():
    nlp = spacy.blank("en")
    nlp.add_pipe("cxcheck_parser")
    doc = nlp("The filter was replaced. Close the cover.")
    assert [sentence.root.lemma_ for sentence in doc.sents] == ["replace", "close"]
    assert (doc[2].dep_, doc[2].head.text, doc[3].morph.get("Voice")) == ("aux:pass", "replaced", ["Pass"])


def test_another_pipeline_can_parse(tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("cxcheck_parser")
    nlp.to_disk(tmp_path / "model")
    assert rules_in(checker.check(text="The filter was replaced.", lang="en", model="model")) == ["passive-voice"]


def test_a_pipeline_that_cannot_parse_is_refused(tmp_path):
    spacy.blank("en").to_disk(tmp_path / "blank")
    for model, cause in (("blank", "no dependency parser"), ("nowhere", "cannot load")):
        with pytest.raises(checker.CxcheckError, match=cause):
            checker.check(text="Close it.", lang="en", model=model)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_fits_its_size_limit(language):
    assert 1e6 < sum(path.stat().st_size for path in (FOLDER / language).glob("*.*")) <= 12e6


@pytest.mark.parametrize(("language", "word"), [("fr", "voici"), ("ru", "нет"), ("ru", "надо")])
def test_a_function_word_gets_no_invented_lemma(language, word):
    assert lexicon_of(language).lemma(word, "VERB", "") == word


@pytest.mark.parametrize(
    ("language", "words"),
    [("fr", "de est temps eau faire"), ("en", "the is time water make"), ("ru", "и это время вода сделать")],
)
def test_the_commonest_words_have_vectors_of_their_own(language, words):
    """Rows go by frequency. In a pipeline's own order, "the" can share the row of "valve"."""
    rows = [lexicon_of(language).look_up(word)[1] for word in words.split()]
    assert len(set(rows)) == len(rows)
    assert all(0 < row < 3000 for row in rows)
