import subprocess
import sys

import pytest

import checker
from tests.samples import GERMAN, PASSIVE, ROOT, rules_in

ENGLISH = "The filter is replaced by the technician every year."
UKRAINIAN = "Відкрийте кришку та замініть фільтр перед початком роботи."


def languages(result):
    return [sentence.language for sentence in result.files[0].sentences]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Serrez la vis.", "fr"),
        ("Options avancées", "fr"),
        ("Il a été remplacé.", "fr"),
        # Each word is in the English dictionary too.
        ("La France change.", "fr"),
        ("Sens de la marche", "fr"),
        ("On traverse la rue ?", "fr"),
        ("Show me ground transportation in san francisco", "en"),
        ("Install fuel pump pressure sensor.", "en"),
        ("Close the cover.", "en"),
        ("Клапан закрыт.", "ru"),
        ("Нажмите OK.", "ru"),
        ("Настройка nginx ingress controller", "ru"),
        ("TODO", "en"),
        ("", "en"),
        (GERMAN, "de"),
        (UKRAINIAN, "uk"),
        ("El filtro es reemplazado por el técnico cada año.", "es"),
    ],
)
def test_a_files_language(text, language):
    assert checker.check(text=text).files[0].language == language


def test_each_paragraph_of_a_mixed_file_has_its_own_language():
    result = checker.check(text=f"Installation\n\n{PASSIVE} Fermez ensuite le capot de la pompe.\n\n{ENGLISH}")
    assert languages(result) == ["fr", "fr", "fr", "en"]
    assert [finding.message[:9] for finding in result.findings] == ["Ce verbe ", "This verb"]


@pytest.mark.parametrize("text", [GERMAN, UKRAINIAN])
def test_an_unsupported_language_gets_one_warning_and_no_check(text):
    result = checker.check(text=f"{text}\n\n{text}")
    assert (rules_in(result), result.fails) == (["unsupported-language"], True)
    assert not any(sentence.dimensions for sentence in result.files[0].sentences)
    assert rules_in(checker.check(text=text, select="passive-voice")) == ["unsupported-language"]
    assert not checker.check(text=text, ignore="unsupported-language").fails


def test_the_rest_of_a_file_is_still_checked():
    assert rules_in(checker.check(text=f"{PASSIVE}\n\n{GERMAN}\n\n{PASSIVE}")) == [
        "passive-voice",
        "unsupported-language",
        "passive-voice",
    ]


def test_a_short_paragraph_in_another_alphabet_is_noticed():
    result = checker.check(
        text=f"{ENGLISH} {ENGLISH}\n\n中文\n\n打开阀门，然后检查压力，最后启动水泵。\n\nКлапан уже закрыт."
    )
    assert languages(result) == ["en", "en", "en", "zh", "ru"]


def test_what_is_stated_wins_over_detection():
    assert languages(checker.check(text=ENGLISH, lang="fr")) == ["fr"]
    assert languages(checker.check(text=f"---\nlang: fr-CA\n---\n{ENGLISH}", input_format="markdown")) == ["fr"]
    xml = f'<topic xml:lang="fr"><body><p>{ENGLISH}</p><p xml:lang="en">Stop.</p></body></topic>'
    assert languages(checker.check(text=xml, input_format="xml")) == ["fr", "en"]
    assert languages(checker.check(text=xml, input_format="xml", lang="en")) == ["en", "en"]


def test_only_the_languages_in_use_are_loaded():
    script = (
        "import checker, checker.engine as e, sys; checker.check(sys.argv[1]); print(e.pipeline.cache_info().currsize)"
    )
    run = subprocess.run(
        [sys.executable, "-c", script, ROOT / "examples/pompe.md"], cwd=ROOT, capture_output=True, text=True
    )
    assert run.stdout == "1\n"
