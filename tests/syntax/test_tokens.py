from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from checker.languages import LANGUAGES
from checker.syntax.splitting import LONGEST_SENTENCE, sentence_starts
from checker.syntax.tokens import CODE, tokenizer


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("fr", "L’eau qu'il boit aujourd’hui", "L'|eau|qu'|il|boit|aujourd'hui"),
        (
            "fr",
            "A-t-il fini ? Retirez-le-lui, ce jour-là, celui-ci.",
            "A|-t-il|fini|?|Retirez|-le|-lui|,|ce|jour|-là|,|celui-ci|.",
        ),
        ("fr", "Rendez-vous au rendez-vous", "Rendez|-vous|au|rendez-vous"),
        ("fr", "formé·e·s formé.e.s formé(e)s utilisateur·rice", "formés|formés|formés|utilisateur"),
        ("fr", "10\u202f000,5\u00a0kg à 20 °C en 18.0.2", "10 000,5|kg|à|20|°C|en|18.0.2"),
        ("fr", "«\u00a0Oui\u00a0» et/ou “non”", "«|Oui|»|et|/|ou|«|non|»"),
        ("fr", "/etc/fstab, --force, foo_bar() ou https://exemple.fr/a?b=1.", f"{CODE}|,|{CODE}|,|{CODE}|ou|{CODE}|."),
        ("fr", "90 km/h", "90|km/h"),
        (
            "en",
            "It can’t, and cannot, re-use John's well-known file",
            "It|ca|n't|,|and|can|not|,|re-use|John|'s|well|-|known|file",
        ),
        ("en", "It can't--the pump---a new one -- leaks", "It|ca|n't|—|the|pump|—|a|new|one|—|leaks"),
        ("fr", "Il fuit--l'eau de a/b--c aussi", f"Il|fuit|—|l'|eau|de|{CODE}|aussi"),
        ("ru", "Насос--это 3--5 частей", "Насос|—|это|3--5|частей"),
        ("ru", "Всё кто-то и/или", "Все|кто-то|и/или"),
    ],
)
def test_tokens(language, text, expected):
    assert "|".join(token.norm for token in tokenizer(language)(text)) == expected


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("fr", "M. Dupont vient (cf. fig. 3). ‖Il part."),
        ("fr", "Prenez les vis, les joints, etc. ‖Posez-les."),
        ("fr", "Les vis, les joints, etc. sont fournis."),
        ("fr", "J. Martin prend de la vitamine C. ‖Elle l'aide."),
        ("fr", "Attendez 5 min. ‖Ouvrez la version 18.0.2. ‖Fermez-la."),
        ("fr", "Il dit : « Partez. » ‖Nous partons."),
        ("fr", "« Quoi ? » dit-il."),
        ("fr", "Le paquet est installé. ‖apt le met à jour."),
        ("fr", "Utilisez un outil, p. ex. Firefox."),
        ("en", "See Fig. 3, e.g. Dr. Smith's pump. ‖It runs at 5 p.m. ‖The rest is idle."),
        ("en", "The U.S. Army uses No. 5 oil, etc. ‖Drain it."),
        # Words that are spelt like abbreviations.
        ("ru", "Откройте архив и файлы в нём. ‖Щёлкните по файлу. ‖Нажмите ок. ‖Окно закроется."),
        ("ru", "Воспользуйтесь им. ‖Затем отступите 10 см. ‖Закрепите кабель, см. Приложение Б."),
        ("ru", "Подробнее см. «Как настроить сеть». ‖Версию см. О программе."),
        ("ru", "Завод им. Лихачёва выпустил ок. 5 партий (нем. Partie)."),
        ("ru", "См. рис. 3 и т. д. ‖Это сказал А. С. Пушкин в 1830 г. ‖В книге 5 тыс. слов."),
    ],
)
def test_sentence_breaks(language, text):
    plain = text.replace("‖", "")
    tokens = tokenizer(language)(plain)
    cuts = [tokens[start].start for start in sentence_starts(tokens)]
    assert "‖".join(plain[start:end] for start, end in pairwise([*cuts, len(plain)])) == text


def test_text_without_a_full_stop_is_cut():
    assert sentence_starts(tokenizer("fr")("mot " * (2 * LONGEST_SENTENCE + 1))) == [
        0,
        LONGEST_SENTENCE,
        2 * LONGEST_SENTENCE,
    ]


@given(st.sampled_from(LANGUAGES), st.text("aélM01 .,'’-/()·:«»?_ёГ"))
def test_tokens_cover_everything_but_white_space(language, text):
    tokens = tokenizer(language)(text)
    assert "".join(text[token.start : token.end] for token in tokens).replace(" ", "") == text.replace(" ", "")
    assert all(token.norm for token in tokens)
