import pytest
import spacy
from spacy.tokens import Doc

import checker
import checker.editors.component
from tests.samples import CLEAN, PLUPERFECT

TEXT = f"{CLEAN}\n\n{PLUPERFECT}  {CLEAN}"


@pytest.fixture(scope="module")
def tokens_only():
    """French, without the tokeniser that takes seconds to build."""
    nlp = spacy.blank("xx")
    nlp.lang = "fr"
    return nlp


@pytest.mark.parametrize("use_trees", [False, True])
def test_sentences_gain_findings_and_scores(tokens_only, use_trees):
    before = [tokens_only.create_pipe("cxcheck_parser")] if use_trees else []
    doc = tokens_only(TEXT)
    for component in [*before, tokens_only.create_pipe("cxcheck", config={"use_trees": use_trees, "messages": "en"})]:
        doc = component(doc)
    clean, flagged, _ = Doc(doc.vocab).from_bytes(doc.to_bytes()).sents
    (finding,) = flagged._.findings
    assert (finding["rule"], TEXT[finding["start_char"] : finding["end_char"]]) == ("complex-tense", "avait chauffé")
    expected = checker.check(text=CLEAN, lang="fr").files[0].sentences[0]
    assert (clean._.findings, clean._.needs_simplification) == ([], False)
    assert clean._.difficulty == pytest.approx(expected.difficulty, abs=0.2)
    assert clean._.dimensions.keys() == expected.dimensions.keys()


def test_it_is_added_by_name_and_takes_any_text():
    nlp = spacy.blank("en")
    nlp.add_pipe("cxcheck", config={"select": ["passive-voice"]})
    assert [len(s._.findings) for s in nlp("The tank was drained by him. Close it.").sents] == [1, 0]
    assert [len(nlp(text)) for text in ("", " ", "…")] == [0, 1, 1]


@pytest.mark.parametrize(
    ("language", "config", "cause"), [("de", {}, "language 'de'"), ("en", {"profile": "x"}, "profile")]
)
def test_a_wrong_option_shows_at_once(language, config, cause):
    with pytest.raises(checker.CxcheckError, match=cause):
        spacy.blank(language).add_pipe("cxcheck", config=config)
