"""The clause-structure rules together, as the strict profile runs them."""

import pytest

import checker
from tests.samples import rules_in

DIMENSIONS = ("length", "verbal", "connexity", "lexical", "subject")


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("The valve, which the technician installed yesterday, is open.", "embedded-clause"),
        ("The valve, which the technician installed in the left tank yesterday, is open.", "long-subject"),
        ("The filter that protects the pump that leaks is new.", "relative-chain"),
        ("If the gauge on the front panel shows that the pressure is too high today, stop.", "nested-clauses"),
    ],
)
def test_one_trouble_gives_one_finding(text, rule):
    assert rules_in(checker.check(text=text, lang="en", profile="strict")) == [rule]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Stop the pump. If the lamp flashes, close the valve. Do not touch the cable."),
        ("fr", "Arrêtez la pompe. Si le voyant clignote, fermez la vanne. Ne touchez jamais aucun câble."),
        ("ru", "Остановите насос. Если индикатор мигает, закройте клапан. Никогда не трогайте провода."),
    ],
)
def test_plain_text_passes(language, text):
    assert rules_in(checker.check(text=text, lang=language, profile="strict")) == []


@pytest.mark.parametrize(
    ("option", "limit", "dimension", "words"),
    [
        ("length", -99, "length", "long and deep"),
        ("verbal", -99, "verbal", "clauses and pronouns"),
        ("nominal", 98, "verbal", "nouns and prepositions"),
        ("connexity", -99, "connexity", "tightly linked"),
        ("lexical", -99, "lexical", "long words"),
        ("subject", -99, "subject", "The subject"),
    ],
)
def test_each_dimension_has_its_own_limit_and_message(write, option, limit, dimension, words):
    limits = dict.fromkeys(DIMENSIONS, 99) | {"nominal": -99, "min_words": 1, option: limit}
    config = write("limits.toml", "[rules.high-dimension]\n" + "".join(f"{k} = {v}\n" for k, v in limits.items()))
    (finding,) = checker.check(text="The pump leaks.", lang="en", select="high-dimension", config=config).findings
    assert finding.details["dimension"] == dimension
    assert words in finding.message
