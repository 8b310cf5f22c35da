"""Replacements as users meet them: a glossary line, a sentence, and the sentence once the suggestion is taken."""

import time

import pytest

import checker

# Each row is: glossary line; sentence; sentence with the suggestion, or - if there must be none.
FRENCH = """
robinet → vanne; Fermez le robinet principal.; Fermez la vanne principale.
robinet → vanne; Notez la position du robinet.; Notez la position de la vanne.
robinet → vanne; Fermez tous les robinets.; Fermez toutes les vannes.
robinet → vanne; Fermez votre robinet.; Fermez votre vanne.
robinet → vanne; Il ferme son robinet.; Il ferme sa vanne.
robinet → vanne; Je ferme mon robinet.; Je ferme ma vanne.
robinet → vanne; Le robinet fuit.; La vanne fuit.
robinet → vanne; Le circuit a de nombreux robinets.; Le circuit a de nombreuses vannes.
robinet → vanne; Le circuit a des robinets.; Le circuit a des vannes.
robinet → vanne; Le robinet est ouvert.; -
robinet → vanne; Le robinet doit rester fermé.; -
robinet → vanne; Fermez l'un des robinets.; -
robinet → vanne; Démontez le robinet et nettoyez-le.; -
vanne → robinet; Accédez à la vanne.; Accédez au robinet.
vanne → obturateur; Fermez cette vanne.; Fermez cet obturateur.
outil → machine; Rangez l’outil près de l’établi.; Rangez la machine près de l’établi.
outil → programme; Lisez la notice de l'outil.; Lisez la notice du programme.
fenêtre → hublot; Ouvrez la fenêtre.; Ouvrez le hublot.
pompe → huile; Vérifiez sa pompe.; Vérifiez son huile.
paquet → boîte à outils; Ouvrez les paquets.; Ouvrez les boîtes à outils.
robinet → vanne manuelle; Fermez les robinets.; Fermez les vannes manuelles.
guide → manuel qualité; Lisez les guides.; Lisez les manuels qualité.
données → renseignements; Effacez ces données personnelles.; Effacez ces renseignements personnels.
pince → ciseaux; Prenez une pince.; -
utiliser → employer; J'utilise une clé.; J'emploie une clé.
utiliser → prendre; N'utilisez pas cette clé.; Ne prenez pas cette clé.
utiliser → se servir de; Vous utilisez une clé.; -
exécuter → lancer; Vous avez le droit de l'exécuter.; -
lancer → exécuter; Il est temps de le lancer.; Il est temps de l'exécuter.
modifier → mettre à jour; Modifiez la liste.; Mettez à jour la liste.
défectueux → abîmé; Jetez les pièces défectueuses.; Jetez les pièces abîmées.
car → parce que; Attendez, car il fait chaud.; Attendez, parce qu'il fait chaud.
à l'aide de → avec; Serrez la vis à l'aide du tournevis.; Serrez la vis avec le tournevis.
à l'aide de → avec; Serrez la vis à l'aide d'une clé.; Serrez la vis avec une clé.
à l'aide de → avec; Serrez la vis à l'aide de pinces.; -
à l'aide de → avec; Serrez la vis à l'aide d'une clé et d'une pince.; -
afin de → pour; Ouvrez la cuve afin de la vider et de la rincer.; -
à compter de → à partir de; Payez à compter du jour de livraison.; Payez à partir du jour de livraison.
de façon rapide → vite; Agissez de façon rapide et sûre.; -
à proximité de → près de; Restez à proximité du moteur.; Restez près du moteur.
à proximité de → près de; Restez à proximité d'un mur.; Restez près d'un mur.
"""
ENGLISH = """
user → operator; Ask a user.; Ask an operator.
error → fault; An error stops the pump.; A fault stops the pump.
device → unit; Take a device.; Take a unit.
type → category; Both types are listed.; Both categories are listed.
package → box of tools; Open the packages.; Open the boxes of tools.
warning → alarm; READ THE WARNING; READ THE ALARM
phone → iPhone; Phones are not allowed.; iPhones are not allowed.
error → details; Read the error.; -
display (v) → show; The value is displayed here.; The value is shown here.
commence → begin; The test commenced at noon.; The test began at noon.
execute → carry out; The pump executes the test.; The pump carries out the test.
add → put in; You can add it later.; -
change → modification; You can change the value.; -
large → big; Use a larger screw.; Use a bigger screw.
test (v) → test (n); You must test the pump.; -
"""
RUSSIAN = """
вентиль → задвижка; Осмотрите корпус главного вентиля.; Осмотрите корпус главной задвижки.
вентиль → задвижка; Закройте этот вентиль.; Закройте эту задвижку.
вентиль → задвижка; Закройте ваш вентиль.; Закройте вашу задвижку.
вентиль → задвижка; Подойдите к новым вентилям.; Подойдите к новым задвижкам.
вентиль → задвижка; Вентиль был закрыт.; -
вентиль → задвижка; Закройте два вентиля.; -
вентиль → задвижка; Закройте один из вентилей.; -
вентиль → задвижка; Закройте вентиль, который течёт.; -
модуль → сотрудник; Найдите новый модуль.; Найдите нового сотрудника.
бак → ёмкость; Налейте воду из бака.; Налейте воду из ёмкости.
аккаунт → учётная запись; Введите имя аккаунта.; Введите имя учётной записи.
компьютер → рабочая станция; Работайте с компьютером.; Работайте с рабочей станцией.
диск → блок питания; Укажите имя диска.; Укажите имя блока питания.
сбой → ошибка; Сообщите о сбое.; Сообщите об ошибке.
данные → информация; Начните обмен данными.; -
данные → сведения; Начните обмен данными.; Начните обмен сведениями.
использовать → применять; Используйте ключ.; Применяйте ключ.
проверять → осмотреть; Мы будем проверять насос.; -
проверять → осмотреть; Техник проверяет насос.; -
простой → лёгкий; Выберите простую задачу.; Выберите лёгкую задачу.
"""
ROWS = [
    (language, *row.split("; "))
    for language, table in (("fr", FRENCH), ("en", ENGLISH), ("ru", RUSSIAN))
    for row in table.strip().splitlines()
]


def findings_in(text, language, rule, glossaries=()):
    return list(checker.check(text=text, lang=language, select=rule, glossaries=glossaries).findings)


def taken(text, finding):
    """The text with the finding's first suggestion in it."""
    before, after = text[: finding.column - 1], text[finding.end_column - 1 :]
    return before + finding.suggestions[0] + after if finding.suggestions else "-"


@pytest.mark.parametrize(("language", "line", "text", "expected"), ROWS)
def test_a_replacement_fits_or_is_not_offered(write, language, line, text, expected):
    (finding,) = findings_in(text, language, "banned-word", write("terms.txt", line))
    assert taken(text, finding) == expected


@pytest.mark.parametrize(
    ("language", "line", "text"),
    [
        ("fr", "pompe → pompe à eau", "Les pompes à eau sont neuves."),
        ("en", "valve → fuel valve", "Fuel valves are small."),
        ("en", "Github → GitHub", "Send it to GitHub."),
        ("en", "option → choice", "Set the `option` first."),
        ("en", "in time → early", "Be calm in times of need."),
        ("ru", "в настоящее время → сейчас", "Глагол стоит в настоящем времени."),
    ],
)
def test_what_only_looks_like_an_entry_passes(write, language, line, text):
    page = write("page.md", text)
    assert not list(
        checker.check(page, lang=language, select="banned-word", glossaries=write("terms.txt", line)).findings
    )


@pytest.mark.parametrize(
    ("language", "variant", "term", "text", "expected", "is_fixable"),
    [
        ("en", "plugin", "plug-in", "Install both plugins.", "Install both plug-ins.", True),
        ("en", "colour", "color", "Colours fade.", "Colors fade.", True),
        ("ru", "вебсайт", "веб-сайт", "Откройте список вебсайтов.", "Откройте список веб-сайтов.", True),
        ("ru", "эккаунт", "аккаунт", "Введите имя эккаунта.", "Введите имя аккаунта.", True),
        ("fr", "courriel", "lettre", "Lisez le courriel.", "Lisez la lettre.", False),
    ],
)
def test_a_variant_is_fixed_unless_that_rests_on_the_parse(write, language, variant, term, text, expected, is_fixable):
    glossary = write("terms.yaml", f"variants: {{{term}: {variant}}}")
    (finding,) = findings_in(text, language, "term-variant", glossary)
    assert (taken(text, finding), finding.fixable) == (expected, is_fixable)


@pytest.mark.parametrize(
    ("language", "text", "is_fixable"),
    [
        ("en", "Open the valve in order to drain the tank.", True),
        ("en", "List the tools that you need in order to start.", False),
        ("en", "Open the valve prior to the test.", False),
        ("fr", "Ouvrez la vanne afin qu'elle se vide.", True),
        ("fr", "Ouvrez la cuve afin de la vider et de la rincer.", False),
        ("ru", "Насос работает вне зависимости от погоды.", True),
    ],
)
def test_only_a_safe_wordy_phrase_is_fixed(language, text, is_fixable):
    assert [finding.fixable for finding in findings_in(text, language, "wordy-phrase")] == [is_fixable]


def test_a_long_list_is_quick(write):
    def seconds(count):
        words = ("".join(chr(ord("a") + int(digit)) for digit in str(number)) for number in range(count))
        glossary = write(f"{count}.txt", "".join(f"pump x{word} → unit\nx{word} → unit\n" for word in words))
        start = time.process_time()
        assert len(findings_in("Start the pump. " * 200 + "Stop the pump xb.", "en", "banned-word", glossary)) == 1
        return time.process_time() - start

    assert seconds(25_000) < seconds(10) + 3
