from itertools import pairwise

import pytest

from benchmarks.difficulty import PAIRS, scores
from checker.difficulty.levels import describe
from checker.difficulty.model import difficulty_model
from checker.languages import LANGUAGES
from checker.syntax.vocabulary import RARE, look_up
from training.difficulty.labelled import parsed, rows

#: At about A1, B1 and C1.
LADDERS = {
    "en": (
        "My sister has a blue bike.",
        "The council decided to close the old bridge because repairs would cost too much.",
        "The ostensible impartiality of the tribunal concealed a systematic predisposition towards acquiescence "
        "in executive prerogatives, which subsequent jurisprudence has only partially repudiated.",
    ),
    "fr": (
        "Ma sœur a un vélo bleu.",
        "Le conseil municipal a décidé de fermer le vieux pont, dont la réparation coûte trop cher.",
        "L'impartialité ostensible du tribunal dissimulait une propension systématique à l'acquiescement aux "
        "prérogatives gouvernementales, que la jurisprudence ultérieure n'a que partiellement répudiée.",
    ),
    "ru": (
        "Моя сестра любит молоко.",
        "Городские власти решили закрыть старый мост, потому что его восстановление обойдётся слишком дорого.",
        "Показная беспристрастность трибунала маскировала систематическую предрасположенность к потворству "
        "прерогативам исполнительной власти, которую последующая юриспруденция преодолела лишь отчасти.",
    ),
}


def rating(text, language="en"):
    (sentence,) = parsed(text, language)
    return difficulty_model(language).rate(sentence)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_scale_means_what_it_says(language):
    easy, middle, hard = (rating(text, language) for text in LADDERS[language])
    assert easy.level < 2 and 2.4 < middle.level < 3.6 and hard.level > 4.5
    assert easy.reasons == []
    assert 2 <= len(hard.reasons) <= 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_centre_embedded_sentence_is_above_its_rewrite(language):
    pairs = [texts for code, _, *texts in rows(PAIRS) if code == language]
    wrong = [hard for hard, plain in pairs if scores(hard, language)[0] <= scores(plain, language)[0]]
    # A parser can lose its way in these, as readers do.
    assert len(pairs) > 20 and len(wrong) <= 1, wrong


def test_flesch_cannot_see_embedding():
    hard = scores("The rat that the cat that the dog chased killed ate the malt.", "en")
    plain = scores("The dog chased the cat that killed the rat that ate the malt.", "en")
    assert hard[1] == plain[1]
    assert hard[0] > plain[0] + 0.3


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_signal_lowers_the_level(language):
    assert min(difficulty_model(language).weights.values()) >= 0


def test_the_level_rises_with_length_and_stays_on_the_scale():
    levels = [rating("Open the door" + " and close the window" * count + ".").level for count in (0, 2, 6, 20)]
    assert all(low < high for low, high in pairwise(levels))
    model = difficulty_model("en")
    assert model.level(dict.fromkeys(model.weights, 10**6)) == 6
    assert model.level(dict.fromkeys(model.weights, 0)) >= 1


@pytest.mark.parametrize("text", ["*", "42", "3.2.1", "/usr/share/doc", "OK", "Open Zorblatix Qwyx.", "— - —"])
def test_names_numbers_and_code_are_not_hard_words(text):
    level, reasons = rating(text)
    assert 1 <= level < 2 and reasons == []


@pytest.mark.parametrize(
    ("language", "text", "reason"),
    [
        ("en", "The man was obsequious and mendacious.", ("rare_words", "obsequious, mendacious")),
        ("en", "DO NOT TOUCH THE MANIFOLD.", ("rare_words", "MANIFOLD")),
        ("en", "Go to the door" + " and to the window" * 5 + ".", ("words", 24)),
        ("en", "The boy who the girl saw at the station ran away.", ("embedded_clauses", 1)),
        ("en", "The big red door at the back of the old house is open.", ("subject_words", 11)),
        ("fr", "Le moteur avait chauffé pendant toute la nuit.", ("complex_tenses", 1)),
        ("fr", "Cet homme est obséquieux et pusillanime.", ("rare_words", "obséquieux, pusillanime")),
        ("ru", "Этот чиновник слыл подобострастным.", ("rare_words", "слыл, подобострастным")),
        ("ru", "Проверьте винт крышки бака машины.", ("noun_links", 3)),
    ],
)
def test_a_reason_is_true_of_its_sentence(language, text, reason):
    assert reason in rating(text, language).reasons
    assert all(describe(reason, code) for code in LANGUAGES)


@pytest.mark.parametrize(
    ("language", "form"), [("en", "sandwiches"), ("en", "well-known"), ("fr", "mangeâtes"), ("ru", "тетрадями")]
)
def test_a_form_of_a_common_word_is_common_whatever_its_lemma_is_taken_for(language, form):
    assert look_up(form, form, language).rarity < RARE / 2
