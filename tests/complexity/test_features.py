"""Each of the 21 features, on one tree worked out on paper.

Le contrôle du niveau que vous ferez , permet de vider et remplir 2 cuves sans pompe quand il faudrait .
1  2        3  4      5   6    7     8 9      10 11    12 13      14 15   16   17    18    19 20       21

There are 19 words. The verbs are ferez, permet, vider, remplir and faudrait.
"""

import pytest

from checker.complexity.features import FEATURES, sentence_features
from tests.samples import sentence_of

TREE = """
Le//DET/2/det contrôle//NOUN/9/nsubj du/de/ADP/4/case niveau//NOUN/2/nmod que//PRON/7/obj vous//PRON/7/nsubj
ferez/faire/VERB/2/acl:relcl/Mood=Ind|Tense=Fut|VerbForm=Fin ,//PUNCT/2/punct
permet/permettre/VERB/0/root/Mood=Ind|Tense=Pres|VerbForm=Fin de//ADP/11/mark vider//VERB/9/xcomp/VerbForm=Inf
et//CCONJ/13/cc remplir//VERB/11/conj/VerbForm=Inf 2//NUM/15/nummod cuves/cuve/NOUN/11/obj sans//ADP/17/case
pompe//NOUN/11/obl:mod quand//SCONJ/20/mark il//PRON/20/expl:subj
faudrait/falloir/VERB/9/advcl/Mood=Cnd|Tense=Pres|VerbForm=Fin .//PUNCT/9/punct
"""

EXPECTED = {
    "word_length": (2 + 8 + 2 + 6 + 3 + 4 + 5 + 6 + 2 + 5 + 2 + 7 + 1 + 5 + 4 + 5 + 5 + 2 + 8) / 19,
    "numerals": 1 / 19,
    "sent_length": 19,
    "function_words": 9 / 19,  # le du que vous de et sans quand il
    "node_ratio": 18 / 19,  # all but the root
    "coordinations": 1,
    "prep_a_de": 2 / 19,
    "pronoun_incidence": 2 / 19,  # vous il
    "synt_span": (1 + 6 + 1 + 2 + 2 + 1 + 5 + 1 + 2 + 1 + 2 + 1 + 4 + 1 + 6 + 2 + 1 + 11) / 18,
    "object_length": (1 + 2) / 2,  # que; 2 cuves
    "subordinations": 1,
    "complex_tense": 1,  # faudrait
    "verb_saturation": (2 + 3 + 2 + 0 + 1) / 5,
    "synt_depth": 3,  # permet, contrôle, ferez, que
    "prep_other": 1 / 19,
    "subject_length": (7 + 1) / 2,
    "commas": 1 / 19,
    "nominalisation": 1,  # contrôle
    "np_incidence": 4 / 19,
    "infinitive": 2 / 19,
    "relative_pronoun": 1,
}


@pytest.mark.parametrize("name", FEATURES)
def test_feature(name):
    assert sentence_features(sentence_of(TREE))[name] == pytest.approx(EXPECTED[name])


def test_loose_links_lower_the_node_ratio():
    sentence = sentence_of("Paul//PROPN/3/nsubj chef//NOUN/1/appos part//VERB/0/root vite//ADV/3/advmod")
    assert sentence_features(sentence)["node_ratio"] == 2 / 4


def test_a_bare_genitive_counts_as_de():
    assert sentence_features(sentence_of("крышка//NOUN/0/root бака//NOUN/1/nmod/Case=Gen", "ru"))["prep_a_de"] == 1 / 2


def test_a_sentence_with_no_word_has_no_feature():
    assert set(sentence_features(sentence_of("...//PUNCT/0/root")).values()) == {0}
