import pytest

from tests.samples import parsed, sentence_of

FINITE = "VerbForm=Fin|Mood="
PAST = "Tense=Past|VerbForm=Part"


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("fr", "Serrez l'écrou à 25 Nm, puis attendez 10 minutes.", 8),
        ("fr", "Copiez /etc/pompe.conf et `a b c` en 18.0.2 !", 6),
        ("en", "Use a well-known 10 mm drill.", 5),
        ("en", "Put 5 in the box.", 5),
        ("ru", "Подождите 10 мин и 5 секунд.", 4),
    ],
)
def test_word_counts(language, text, words):
    assert [sentence.words for sentence in parsed(text, language)] == [words]


@pytest.mark.parametrize(
    ("language", "tree", "tense", "words"),
    [
        ("fr", f"est/être/AUX/2/aux:pass/{FINITE}Ind|Tense=Pres fermé//VERB/0/root/{PAST}", "présent", [0, 1]),
        ("fr", f"est/être/AUX/2/aux:tense/{FINITE}Ind|Tense=Pres parti//VERB/0/root/{PAST}", "passé composé", [0, 1]),
        ("fr", f"était/être/AUX/2/aux/{FINITE}Ind|Tense=Imp parti//VERB/0/root/{PAST}", "plus-que-parfait", [0, 1]),
        (
            "fr",
            f"aura/avoir/AUX/3/aux/{FINITE}Ind|Tense=Fut été/être/AUX/3/cop/{PAST} rouge//ADJ/0/root",
            "futur antérieur",
            [0, 1],
        ),
        (
            "fr",
            f"a/avoir/AUX/3/aux/{FINITE}Ind|Tense=Pres eu/avoir/AUX/3/aux/{PAST} fini//VERB/0/root/{PAST}",
            "passé surcomposé",
            [0, 1, 2],
        ),
        ("en", f"'s/be/AUX/2/aux/{FINITE}Ind|Tense=Pres gone//VERB/0/root/{PAST}", "present perfect", [0, 1]),
        ("en", f"'s/be/AUX/2/aux:pass/{FINITE}Ind|Tense=Pres shut//VERB/0/root/{PAST}", "simple present", [0, 1]),
        (
            "en",
            "will//AUX/3/aux/VerbForm=Fin be//AUX/3/aux/VerbForm=Inf running//VERB/0/root/Tense=Pres|VerbForm=Part",
            "future progressive",
            [0, 1, 2],
        ),
    ],
)
def test_tenses(language, tree, tense, words):
    group = sentence_of(tree, language).verb_groups[0]
    assert (group.tense, group.words) == (tense, words)


def test_a_phrase_keeps_its_closing_bracket_but_no_comma():
    sentence = sentence_of(
        "vis//NOUN/6/nsubj (//PUNCT/3/punct M6//PROPN/1/appos )//PUNCT/3/punct ,//PUNCT/1/punct tient//VERB/0/root"
    )
    assert sentence.phrase(0) == [0, 1, 2, 3]
