"""Features, formulas and document measures, against values worked out on paper."""

from random import Random

import pytest

from checker.complexity.features import FEATURES
from checker.complexity.formulas import Counts, formulas, syllables
from checker.corpus.chains import chain_sizes
from checker.corpus.features import ALL_FEATURES
from checker.corpus.tiling import tiles
from checker.corpus.wordnet import wordnet
from checker.languages import FOLDER, LANGUAGES

TREE = """
The the DET _ 2 det
inspection inspection NOUN _ 9 nsubj:pass
of of ADP _ 6 case
the the DET _ 6 det
tank tank NOUN _ 6 compound
cover cover NOUN _ 2 nmod
was be AUX Mood=Ind|Tense=Past|VerbForm=Fin 9 aux:pass
quickly quickly ADV _ 9 advmod
done do VERB Tense=Past|VerbForm=Part 0 root
, , PUNCT _ 13 punct
but but CCONJ _ 13 cc
we we PRON _ 13 nsubj
wait wait VERB Mood=Ind|Tense=Pres|VerbForm=Fin 9 conj
. . PUNCT _ 9 punct
"""


def test_features_of_a_given_tree(tables, write):
    rows = (line.split() for line in TREE.strip().split("\n"))
    conllu = "".join(f"{n}\t{a}\t{b}\t{c}\t_\t{d}\t{e}\t{f}\t_\t_\n" for n, (a, b, c, d, e, f) in enumerate(rows, 1))
    (row,) = tables("features", write("a.conllu", conllu), "--lang", "en")["sentences"]
    expected = {
        "sent_length": 12,
        "sent_chars": 50,
        "sent_syllables": 16,
        "long_words": 1,
        "punctuation": 2,
        "nouns": 3,
        "verbs": 2,
        "distinct_pos": 8,
        "distinct_tenses": 2,
        "synt_links": 11,
        "longest_link": 7,
        "np_length": 6,
        "nouns_per_np": 3,
        "long_noun_phrases": 1,
        "nominalised_subjects": 1,
        "words_before_verb": 8,
        "clause_coordinations": 1,
        "verbal_coordinations": 0,
        "passives": 1,
    }
    assert {name: row[name] for name in expected} == expected
    assert len({*ALL_FEATURES}) == len(ALL_FEATURES) >= 52
    assert {*FEATURES} < {*ALL_FEATURES} < {*row}


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", {"the": 1, "table": 2, "makes": 1, "boxes": 2, "wanted": 2, "walked": 1, "radio": 3, "12": 1}),
        ("fr", {"le": 1, "tables": 1, "année": 2, "réalité": 4, "langue": 1, "crayon": 2, "l'": 0}),
        ("ru", {"насос": 2, "молоко": 3, "поэзия": 4}),
    ],
)
def test_syllables(language, expected):
    assert {word: syllables(word, language) for word in expected} == expected


def test_formulas():
    text = Counts(sentences=5, words=100, letters=500, syllables=150, hard_words=6)
    expected = {"ari": 12.12, "coleman_liau": 12.12, "flesch": 59.635, "flesch_kincaid": 9.91, "gunning_fog": 10.4}
    assert formulas(text, "en") == pytest.approx(expected | {"smog": 9.3871})
    assert [formulas(text, language)["flesch"] for language in ("fr", "ru")] == pytest.approx([76.3, 90.685])


def test_document_measures(tables, write):
    text = "The car is red. However, the automobile is old because it has 12 holes. For example, the car leaks."
    (row,) = tables("profile", write("a.txt", text))["documents"]
    assert (row["sentences"], row["words"], row["tiles"], row["chains"], row["chain_length"]) == (3, 19, 1, 1, 3)
    assert row["type_token_ratio"] == row["moving_ttr"] == pytest.approx(15 / 19, abs=1e-5)
    assert row["digits"] == pytest.approx(2000 / len(text), abs=1e-3)
    cues = {name for name, value in row.items() if name.startswith("cue_") and value}
    assert cues == {"cue_antithesis", "cue_cause", "cue_evidence"}


def test_the_corrected_ratio_does_not_fall_with_length(tables, write):
    text = " ".join(f"word{number}" for number in range(60)).capitalize() + ".\n\n"
    short, long = tables("profile", write("a.txt", text), write("b.txt", text * 4), "--lang", "en")["documents"]
    assert (short["type_token_ratio"], long["type_token_ratio"]) == (1, 0.25)
    assert short["moving_ttr"] == long["moving_ttr"] == 1


@pytest.mark.parametrize(
    ("text", "relation"),
    [
        ("Il part afin qu’elle dorme.", "purpose"),
        ("Il sort même s'il pleut.", "concession"),
        ("Насос шумит, потому что он старый.", "cause"),
    ],
)
def test_a_cue_counts_once_however_it_is_elided(tables, write, text, relation):
    (row,) = tables("profile", write("a.txt", text))["documents"]
    assert [name for name, value in row.items() if name.startswith("cue_") and value] == [f"cue_{relation}"]


def test_a_mean_over_nothing_is_blank(tables, write):
    (row,) = tables("profile", write("a.txt", "Go away now."), "--lang", "en")["documents"]
    assert (row["abstractness"], row["chain_length"], row["noun_overlap"]) == (None, None, None)


@pytest.mark.parametrize("topics", [1, 2, 4])
def test_tiles_follow_the_topics(topics):
    rng = Random(0)
    assert tiles([f"{topic}-{rng.randrange(5)}" for topic in range(topics) for _ in range(150)]) == topics


def test_a_chain_breaks_over_a_long_gap():
    assert chain_sizes([["car", "idea"], ["automobile"], ["taxi"]], "en") == [3]
    assert chain_sizes([["car"], *[[]] * 8, ["car"]], "en") == []


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "car automobile freedom"), ("fr", "voiture automobile liberté"), ("ru", "машина автомобиль свобода")],
)
def test_wordnet(language, words):
    car, automobile, freedom = map(wordnet(language).nouns.get, words.split())
    assert car.concept == automobile.concept != freedom.concept
    assert car.senses > automobile.senses
    assert (car.is_abstract, freedom.is_abstract, freedom.depth < car.depth) == (False, True, True)


def test_the_tables_are_small():
    assert all((FOLDER / language / "wordnet.json.xz").stat().st_size <= 150_000 for language in LANGUAGES)
