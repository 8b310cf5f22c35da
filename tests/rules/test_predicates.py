"""Tests on one word, on given trees so that the parser plays no part."""

import pytest

import checker
from checker.errors import CxcheckError
from tests.samples import conllu

TREE = conllu(
    """Le//DET/2/det nettoyage//NOUN/13/nsubj/Gender=Masc|Number=Sing des/de/ADP/4/case
    vannes/vanne/NOUN/2/nmod/Gender=Fem|Number=Plur (//PUNCT/6/punct V2//PROPN/4/appos )//PUNCT/6/punct
    en//ADP/10/case «//PUNCT/10/punct PVC//NOUN/4/nmod/Gender=Masc|Number=Sing »//PUNCT/10/punct
    la//PRON/13/obj/Gender=Fem|Number=Sing ferme/fermer/VERB/0/root .//PUNCT/13/punct"""
)


@pytest.fixture
def spans(write):
    def spans(match, more=""):
        write("own/rule.yaml", f"id: own\nmessage: m\nreport: w\nmatch: {match}\n{more}")
        result = checker.check(text=TREE, input_format="conllu", lang="fr", rules="own", select="own")
        return [finding.text for finding in result.findings]

    return spans


@pytest.mark.parametrize(
    ("tests", "expected"),
    [
        ("ends_with: [AGE, nes]", ["nettoyage", "vannes"]),
        ("tag: VERB, can_be: NOUN", ["ferme"]),
        ("text: nettoyage, can_be: VERB", []),
        ("tag: VERB, language: [en, fr]", ["ferme"]),
        ("tag: VERB, language: ru", []),
        ("tag: VERB, not: {language: ru}", ["ferme"]),
        ("tag: VERB, not: {language: fr}", []),
        ("any: [{language: ru, tag: NOUN}, {language: fr, tag: VERB}]", ["ferme"]),
        ("tag: VERB, block: [step, paragraph]", ["ferme"]),
        ("tag: VERB, block: step", []),
        ("in_brackets: true", ["V2"]),
        ("in_quotes: true", ["PVC"]),
        ("tag: NOUN, in_quotes: false", ["nettoyage", "vannes"]),
        ("tag: [NOUN, PROPN], ancestor: {text: nettoyage}", ["vannes", "V2", "PVC"]),
        ("descendant: {tag: PROPN}", ["nettoyage", "vannes", "ferme"]),
        ("is_word: true, closes_with: {text: »}", ["nettoyage", "vannes", "PVC"]),
        ("is_word: true, words_after: {below: 2}", ["la", "ferme"]),
        ("tag: [NOUN, PRON, VERB], is_before_head: true", ["nettoyage", "la"]),
        ("is_upper_case: true", ["V2", "PVC"]),
        ("has_digit: true", ["V2"]),
        ("is_action_noun: true", ["nettoyage"]),
    ],
)
def test_a_word_test(spans, tests, expected):
    assert spans(f"{{w: {{{tests}}}}}") == expected


def test_spelt_as_ignores_the_part_of_speech_of_an_entry(spans, write):
    write("own/fr/listed.txt", "ferme (n)\n")
    assert spans("{w: {in_phrase: $listed}}", "languages: [fr]") == []
    assert spans("{w: {spelt_as: $listed}}", "languages: [fr]") == ["ferme"]


@pytest.mark.parametrize(("other", "expected"), [("pvc", ["nettoyage", "V2"]), ("la", ["V2"])])
def test_agreement_needs_gender_and_number_where_both_words_have_them(spans, other, expected):
    assert spans(f"{{a: {{text: {other}}}, w: {{before: a, tag: [NOUN, PROPN], agrees_with: a}}}}") == expected


@pytest.mark.parametrize(("limit", "found"), [(33, 1), (34, 0)])
def test_percent_is_a_share_of_the_words(spans, limit, found):
    assert len(spans(f"{{w: {{tag: NOUN, count: 3, percent: {{above: {limit}}}}}}}")) == found


def test_a_test_for_one_language_needs_its_list_in_that_language_only(spans, write):
    write("own/fr/listed.txt", "fermer\n")
    assert spans("{w: {language: fr, lemma: $listed}}") == ["ferme"]
    with pytest.raises(CxcheckError, match=r"for 'ru'.*listed"):
        spans("{w: {language: [fr, ru], lemma: $listed}}")


@pytest.mark.parametrize(
    ("tests", "cause"),
    [
        ("language: de", "language 'de'"),
        ("block: footer", "kind of block 'footer'"),
        ("can_be: NOM", "tag 'NOM'"),
        ("text: afin de", "several tokens"),
        ("percent: 5", "goes with 'count'"),
    ],
)
def test_a_wrong_test_is_named(spans, tests, cause):
    with pytest.raises(CxcheckError, match=cause):
        spans(f"{{w: {{{tests}}}}}")
