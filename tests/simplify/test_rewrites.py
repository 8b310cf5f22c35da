from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import checker
from benchmarks.rewrites import sari
from checker.engine import Extras
from checker.languages import LANGUAGES
from checker.project.planning import TEXT, Options, Planner
from checker.readers.blocks import Block
from checker.simplify.checks import is_sound
from checker.simplify.parsed import Parsed
from checker.simplify.pieces import text_of
from checker.simplify.transformations import transformations

CASES = yaml.safe_load(Path(__file__).with_name("cases.yaml").read_text(encoding="utf-8"))
UNCHANGED = [(language, text) for language, texts in CASES.pop("unchanged").items() for text in texts]
CHANGED = [
    (name, lang, *pair) for name, langs in CASES.items() for lang, pairs in langs.items() for pair in pairs.items()
]
ENGINE = Planner(Options()).engine_for(TEXT)


def draft_of(language, text, **extras):
    engine = ENGINE.with_extras(Extras(rewrites=True, **extras))
    return engine.analyse(Block("paragraph", text, []), language)[0].draft


def rewrite_of(text, **options):
    rewrite = checker.check(text=text, lang="en", rewrites=True, **options).files[0].sentences[0].rewrite
    return rewrite and rewrite.text


@pytest.mark.parametrize(("name", "language", "old", "new"), CHANGED)
def test_a_sentence_is_rewritten_once(name, language, old, new):
    draft = draft_of(language, old)
    assert draft
    assert (text_of(draft.pieces), draft.changes) == (new, [name])
    assert draft_of(language, new) is None


@pytest.mark.parametrize(("language", "text"), UNCHANGED)
def test_a_near_miss_is_left_alone(language, text):
    assert draft_of(language, text) is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_transformation_has_a_case(language):
    assert {t.id for t in transformations(language)} == {name for name, cases in CASES.items() if language in cases}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_exception_compiles(language):
    assert {t.id for t in transformations(language) if not t.exceptions()} == {"plain-wording"}


def test_pieces_remember_their_place():
    text = "The logs have been deleted by the administrator."
    places = {p.text: text[p.start : p.end] for p in draft_of("en", text).pieces if p.start >= 0}
    assert (places["logs"], places["has"], places["The"], places["the"]) == ("logs", "have", "the", "The")


def test_transformations_apply_in_turn():
    draft = draft_of(
        "en",
        "Open the valve in order to drain the old boiler; all the water then runs out through a pipe in the floor.",
    )
    assert draft.changes == ["plain-wording", "split-clauses"]


def test_tenses_are_not_mixed_by_a_split():
    text = "Elle le prit sur la table de la cuisine sans faire de bruit ; son frère ouvrit alors la porte du jardin."
    assert draft_of("fr", text).changes == ["split-clauses"]


def test_a_profile_can_ask_for_a_short_sentence_to_be_split():
    text = "Remove the cover and clean the filter."
    assert rewrite_of(text) is None
    assert rewrite_of(text, profile="ste") == "Remove the cover. Clean the filter."


def test_a_rewrite_holds_the_fixes_of_its_sentence(write):
    terms = write("terms.csv", "term,status,replacement\nlight,variant,lamp\n")
    assert rewrite_of("Replace the filter if the red light flashes.", glossaries=terms) == (
        "If the red lamp flashes, replace the filter."
    )


def test_code_keeps_its_spelling():
    text = "This command prints the name of every file in the folder; `rm` then deletes all of them from the disk."
    assert "folder. `rm` then" in rewrite_of(text, input_format="markdown")


def test_a_given_tree_can_be_rewritten(cxcheck, write):
    trees = cxcheck(
        "parse", "--lang", "en", "--format", "conllu", "-", stdin="Replace the filter if the red lamp flashes."
    ).out
    (sentence,) = checker.check(write("a.conllu", trees), lang="en", rewrites=True).files[0].sentences
    assert sentence.rewrite.text == "If the red lamp flashes, replace the filter."


@pytest.mark.parametrize(
    "new", ["The pump does start at 5 bar.", "The pump does not start at 6 bar.", "Not the pump at 5 bar."]
)
def test_a_candidate_that_loses_a_fact_or_its_verb_is_refused(new):
    def parsed(text):
        (sentence,) = ENGINE.prepare("en")[2].sentences(Block("paragraph", text, []))
        sentence.measures = {"difficulty": 1}
        return sentence

    old = parsed("The pump does not start at 5 bar.")
    assert is_sound(old, {}, [Parsed.of(old)])
    assert not is_sound(old, {}, [Parsed.of(parsed(new))])


@pytest.mark.parametrize(
    ("language", "old", "new"),
    [
        ("en", "The pump (see the second figure) is old.", "The pump is old."),
        ("en", "The pump, which came from Leeds, is old.", "The pump is old."),
        ("fr", "La pompe, qui vient de Lyon, est vieille.", "La pompe est vieille."),
        ("ru", "Закрыв клапан, оператор включил насос.", "Оператор включил насос."),
    ],
)
def test_pruning_removes_what_is_set_off(language, old, new):
    assert draft_of(language, old) is None
    assert text_of(draft_of(language, old, prune=True).pieces) == new


def test_pruning_keeps_a_condition_and_a_label():
    assert draft_of("en", "The rule in paragraph (a) applies (unless the tank is full).", prune=True) is None


def test_a_cut_keeps_function_words_and_negation():
    draft = draft_of("en", "The old pump does not fill the tank of the boiler.", prune=True, depth=1)
    assert text_of(draft.pieces) == "The pump does not fill the tank."


@given(st.sampled_from(CHANGED), st.data(), st.booleans())
def test_damaged_text_gets_pieces_of_its_own_or_nothing(case, data, prune):
    _, language, text, _ = case
    words = text.split()
    place = data.draw(st.integers(0, len(words)))
    words[place : place + data.draw(st.integers(0, 4))] = data.draw(st.lists(st.sampled_from(',;:()"«»—.'), max_size=2))
    text = " ".join(words) or "."
    if draft := draft_of(language, text, prune=prune):
        assert all(piece.text and -1 <= piece.start <= piece.end <= len(text) for piece in draft.pieces)


def test_sari_is_full_for_the_reference_and_low_for_the_source():
    source, reference = (
        "the old pump is very loud at night",
        "the pump makes a noise at night and is very loud at night",
    )
    assert sari([source], [reference], [[reference]]) == pytest.approx(100)
    assert sari([source], [source], [[reference]]) < 34


def test_no_rewrite_brings_a_new_warning(write):
    text = "The oil level is checked by the technician."
    rule = write("own.yaml", "id: own\nmatch: {w: {text: checks}}\nmessage: m")
    assert checker.check(text=text, rewrites=True).files[0].sentences[0].rewrite
    assert not checker.check(text=text, rewrites=True, rules=rule).files[0].sentences[0].rewrite


def test_a_rule_of_the_users_does_not_steer_the_rewrite_of_the_same_id(write):
    own = write("own.yaml", "id: light-verb\nseverity: suggestion\nmatch: {w: {text: niveau}}\nmessage: m")
    result = checker.check(text="Procédez à la vérification du niveau.", lang="fr", rewrites=True, rules=own)
    assert result.files[0].sentences[0].rewrite.text == "Vérifiez le niveau."
