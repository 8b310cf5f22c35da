import pytest

import checker
from checker.engine import MEASURES
from checker.languages import LANGUAGES
from checker.rules.definition import translations
from checker.rules.examples import examples_of
from checker.rules.library import Library

RULES = Library((), MEASURES).definitions


def test_every_example_holds(cxcheck):
    run = cxcheck("rules", "test")
    count = sum(len(examples_of(rule)) for rule in RULES.values())
    assert (run.status, run.out) == (0, f"Examples: {count} right, 0 wrong\n")


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_a_rule_is_complete(rule):
    cases = [case.mapping() for case in rule.keys["cases"].items()] if "cases" in rule.keys else []
    for text in [rule.keys["why"], *(keys["message"] for keys in (rule.keys, *cases) if "message" in keys)]:
        assert set(translations(text)) == set(LANGUAGES)
    if not rule.is_notice:
        kinds = {(example.language, example.must_flag) for example in examples_of(rule)}
        assert kinds == {(language, flag) for language in rule.languages for flag in (True, False)}


@pytest.mark.parametrize(
    ("text", "suggestions"),
    [
        ("Retirez la vis ainsi que la rondelle.", ["et"]),
        ("Tant qu’il clignote, attendez.", ["Aussi longtemps qu’"]),
        ("Maintenant qu'il est froid, ouvrez le capot.", ["Puisqu'"]),
    ],
)
def test_adv_que_offers_wording_that_fits(text, suggestions):
    assert [f.suggestions for f in checker.check(text=text, lang="fr", select="adv-que").findings] == [suggestions]


@pytest.mark.parametrize(
    ("words", "severities"), [(25, []), (26, ["suggestion"]), (35, ["suggestion"]), (36, ["warning"])]
)
def test_long_sentence_limits(words, severities):
    result = checker.check(text="mot " * words + ".", lang="fr", select="long-sentence")
    assert [finding.severity for finding in result.findings] == severities


def test_a_glossary_term_is_one_noun(write):
    text = "Serrez les vis de purge du circuit de freinage."
    glossary = write("terms.txt", "# Termes\n\nVis de purge\n")
    assert [f.details["nouns"] for f in checker.check(text=text).findings] == [4]
    assert [f.details["nouns"] for f in checker.check(text=text, glossaries=glossary).findings] == [3]
