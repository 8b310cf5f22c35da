import pytest
from lxml import etree

SAMPLES = {
    "en": (
        "The child reads a book.",
        "The child reads a book when it rains.",
        "The child reads and the mother works.",
        "A new book for the child",
        "Lubricate the corroded flanges sparingly.",
    ),
    "fr": (
        "Mon père aime la musique.",
        "Mon père dit que la maison est grande.",
        "Lubrifiez parcimonieusement les brides corrodées.",
    ),
    "ru": ("Мой брат читает книгу.", "Читая книгу, он думал о доме.", "Смажьте корродированные фланцы пастой."),
}


def chosen(found):
    return [row["text"] for row in found["sentences"]]


@pytest.mark.parametrize("language", SAMPLES)
def test_only_simple_sentences_in_known_words(tables, write, language):
    found = tables("select", write("a.txt", "\n\n".join(SAMPLES[language] * 2)), "--lang", language)
    assert chosen(found) == [SAMPLES[language][0]]
    assert [row["count"] for row in found["counts"][:2]] == [2 * len(SAMPLES[language]), 4]


def test_a_vocabulary_of_ones_own(tables, refusal, write):
    path = write("a.txt", "\n\n".join(SAMPLES["en"]))
    words = write("words.txt", "# Unit 1\r\nLubricate\r\nthe\r\nflange\r\nsparingly\r\n")
    (row,) = tables("select", path, "--vocabulary", words)["sentences"]
    assert (row["text"], row["known_percent"], row["unknown"]) == (SAMPLES["en"][-1], 80, "corroded")
    assert chosen(tables("select", path, "--vocabulary", words, "--pass-percent", "80")) == [row["text"]]
    assert chosen(tables("select", path, "--vocabulary", words, "--pass-percent", "81")) == []
    assert len(chosen(tables("select", path, "--vocabulary", words, "--vocabulary", "level_1"))) == 2
    assert "no word in this vocabulary" in refusal("select", path, "--vocabulary", write("empty.txt", ""))


def test_the_settings_of_the_rule_apply(tables, write):
    write("cxcheck.toml", "[rules.lexical-minimum]\npass_percent = 10\n")
    assert len(chosen(tables("select", write("a.txt", "\n\n".join(SAMPLES["en"]))))) == 2


def test_sentences_like_an_example(tables, write):
    path = write("a.txt", "The farmer sells a horse. The farmers sold a horse. We sell horses.")
    assert chosen(tables("select", path, "--like", "The child reads a book")) == ["The farmer sells a horse."]
    assert len(chosen(tables("select", path, "--examples", write("e.txt", SAMPLES["en"][0]), "--tags-only"))) == 2


def test_xml_tags_sentences_and_words(corpus, write):
    assert corpus("select", write("a<&.txt", "The child reads a book."), "--output", "out.xml").status == 0
    (sentence,) = etree.parse("out.xml").getroot()
    attributes = [sentence.get(name) for name in ("source", "structure", "lexical-minimum")]
    assert attributes == ["a<&.txt", "simple", "true"]
    verb = sentence.findall("word")[2]
    assert (verb.text, verb.get("lemma"), verb.get("pos"), verb.get("head")) == ("reads", "read", "VERB", "0")
    assert "Tense=Pres" in verb.get("features")
