from pathlib import Path

import pytest

from checker.languages import FOLDER, LANGUAGES
from checker.syntax.action_nouns import action_nouns
from checker.syntax.inflection import inflect, inherent_features
from checker.syntax.joining import contracted, joined
from checker.syntax.lexicon import split_features

PRESENT = "Mood=Ind|Tense=Pres|VerbForm=Fin"
PAST = "Mood=Ind|Tense=Past|VerbForm=Fin"
PARTICIPLE = "Tense=Past|VerbForm=Part"


@pytest.mark.parametrize(
    ("language", "lemma", "tag", "features", "form"),
    [
        ("fr", "travail", "NOUN", "Gender=Masc|Number=Plur", "travaux"),
        ("fr", "œil", "NOUN", "Number=Plur", "yeux"),
        ("fr", "moteur", "NOUN", "Gender=Fem|Number=Plur", "moteurs"),
        ("fr", "blanc", "ADJ", "Gender=Fem|Number=Plur", "blanches"),
        ("fr", "beau", "ADJ", "Gender=Masc|Number=Sing", "beau"),
        ("fr", "blanc", "ADJ", "Number=Plur", None),
        ("fr", "ce", "DET", "Gender=Fem|Number=Sing|PronType=Dem", "cette"),
        ("fr", "son", "DET", "Number=Plur|Poss=Yes", None),
        ("fr", "appeler", "VERB", f"{PRESENT}|Number=Plur|Person=3", "appellent"),
        ("fr", "être", "AUX", f"{PRESENT}|Number=Sing|Person=3", "est"),
        ("fr", "faire", "VERB", "Mood=Imp|Number=Plur|Person=2|Tense=Pres|VerbForm=Fin", "faites"),
        ("fr", "ouvrir", "VERB", PARTICIPLE, "ouvert"),
        ("fr", "mettre", "VERB", f"{PARTICIPLE}|Gender=Fem|Number=Plur|Voice=Pass", "mises"),
        ("fr", "falloir", "VERB", f"{PRESENT}|Number=Plur|Person=1", None),
        ("fr", "zorglubiser", "VERB", "Mood=Imp|Number=Plur|Person=2", "zorglubisez"),
        ("en", "child", "NOUN", "Number=Plur", "children"),
        ("en", "human", "NOUN", "Number=Plur", "humans"),
        ("en", "information", "NOUN", "Number=Plur", None),
        ("en", "stop", "VERB", "VerbForm=Ger", "stopping"),
        ("en", "rewrite", "VERB", f"{PARTICIPLE}|Voice=Pass", "rewritten"),
        ("en", "reset", "VERB", PAST, "reset"),
        ("en", "be", "AUX", f"{PAST}|Number=Sing|Person=3", "was"),
        ("en", "be", "AUX", PAST, None),
        ("en", "apply", "VERB", f"{PRESENT}|Number=Sing|Person=3", "applies"),
        ("en", "good", "ADJ", "Degree=Cmp", "better"),
        ("en", "they", "PRON", "Case=Acc|Number=Plur|Person=3", "them"),
        ("ru", "замок", "NOUN", "Case=Gen|Number=Plur", "замков"),
        ("ru", "год", "NOUN", "Case=Loc|Number=Sing", None),
        ("ru", "новый", "ADJ", "Animacy=Anim|Case=Acc|Gender=Masc|Number=Sing", "нового"),
        ("ru", "новый", "ADJ", "Case=Acc|Gender=Masc|Number=Sing", None),
        ("ru", "готовый", "ADJ", "Gender=Fem|Number=Sing|Variant=Short", "готова"),
        ("ru", "который", "PRON", "Case=Ins|Gender=Fem|Number=Sing", "которой"),
        ("ru", "открыть", "VERB", "Mood=Imp|Number=Plur|Person=2|VerbForm=Fin", "откройте"),
        ("ru", "открыть", "VERB", f"{PRESENT}|Number=Sing|Person=3", None),
        ("ru", "открыть", "VERB", "Mood=Ind|Number=Sing|Person=3|Tense=Fut", "откроет"),
        ("ru", "идти", "VERB", f"{PAST}|Gender=Masc|Number=Sing", "шел"),
        ("ru", "проверить", "VERB", "Tense=Past|VerbForm=Conv", "проверив"),
        ("ru", "закрыть", "VERB", f"{PARTICIPLE}|Number=Plur|Variant=Short|Voice=Pass", "закрыты"),
        ("ru", "вращаться", "VERB", f"{PRESENT}|Number=Plur|Person=3|Voice=Mid", "вращаются"),
        ("ru", "", "NOUN", "Case=Nom|Number=Sing", None),
    ],
)
def test_inflection(language, lemma, tag, features, form):
    assert inflect(language, lemma, tag, split_features(features)) == form


@pytest.mark.parametrize(
    ("language", "lemma", "tag", "features"),
    [
        ("fr", "vanne", "NOUN", "Gender=Fem"),
        ("fr", "tour", "NOUN", ""),
        ("en", "valve", "NOUN", ""),
        ("ru", "инженер", "NOUN", "Animacy=Anim|Gender=Masc"),
        ("ru", "проверять", "VERB", "Aspect=Imp"),
        ("ru", "использовать", "VERB", ""),
    ],
)
def test_inherent_features(language, lemma, tag, features):
    assert inherent_features(language, lemma, tag) == split_features(features)


JOINS = {
    "fr": """le huile>l'huile, Qu' le>Que le, LE EAU>L'EAU, l' héros>le héros, la hauteur>la hauteur,
        le hors-bord>le hors-bord, de hélice>d'hélice, si il>s'il, si elle>si elle, ce écrou>cet écrou, ce est>c'est,
        cet boulon>ce boulon, ma huile>mon huile, mon pompe>ma pompe, mon capot>mon capot, l’ pompe>la pompe,
        l’ eau>l’eau, le onze>le onze, d' 3>de 3, le HTML>le HTML, pompe à>pompe à""",
    "en": """a error>an error, An valve>A valve, a hour>an hour, an unit>a unit, a unused>an unused, a SSD>an SSD,
        an USB>a USB, a 8>an 8, an 180>a 180, a SQL>a SQL, an SQL>an SQL, an one-way>a one-way""",
    "ru": """о ошибке>об ошибке, Об сбое>О сбое, об мне>обо мне, об его>о его, с стола>со стола, со насосом>с насосом,
        в втором>во втором, во время>во время, в главе>в главе, во главе>во главе, к всем>ко всем, ко крану>к крану""",
}


@pytest.mark.parametrize(
    ("language", "case"), [(language, case.strip()) for language, cases in JOINS.items() for case in cases.split(",")]
)
def test_joining(language, case):
    words, expected = case.split(">")
    assert "".join(joined(language, *words.split())) == expected


def test_gender_restores_an_elided_article():
    assert joined("fr", "L'", "grande", {"Gender": "Fem"}) == ("La", " ", "grande")


def test_contractions():
    assert [contracted("fr", *pair) for pair in [("de", "le"), ("À", "les"), ("de", "la")]] == ["du", "Aux", None]
    assert contracted("en", "of", "the") is None


def test_action_nouns_have_their_verbs():
    assert action_nouns("fr")["vérification"] == "vérifier"
    assert action_nouns("fr")["parlement"] == ""
    assert action_nouns("en")["removal"] == "remove"
    assert action_nouns("ru")["проверка"] == "проверить проверять"


@pytest.mark.parametrize("language", LANGUAGES)
def test_tables_are_small(language):
    names = ("inflection.json.xz", "joining.yaml", "nominalisations.tsv.xz")
    assert sum((FOLDER / language / name).stat().st_size for name in names) < 200_000


@pytest.mark.parametrize("language", LANGUAGES)
def test_levels_are_distinct_lower_case_lemmas(language):
    folder = Path(__file__).parents[2] / "rules" / language
    first, second = ((folder / f"level_{n}.txt").read_text(encoding="utf-8").splitlines()[1:] for n in (1, 2))
    assert (len(first), len(second), len({*first, *second})) == (945, 840, 1785)
    assert all(lemma.islower() and not any(map(str.isdigit, lemma)) for lemma in first + second)
