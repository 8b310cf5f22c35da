import textwrap
import unicodedata

from hypothesis import given
from hypothesis import strategies as st

import checker
from tests.samples import CLEAN, LONG_SUBJECT, PASSIVE, PLUPERFECT

SENTENCES = [
    CLEAN,
    LONG_SUBJECT,
    PASSIVE,
    PLUPERFECT,
    "Le contrôle du niveau d'huile du moteur dure 5 min.",
    "M. Dupont part bien qu'il pleuve.",
]
paragraphs = st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=5).map(" ".join)
formats = st.sampled_from(["text", "markdown", "rst", "asciidoc", "latex"])


def findings(text, input_format="text"):
    return list(checker.check(text=text, lang="fr", input_format=input_format).findings)


def offset(text, line, column):
    return sum(len(row) + 1 for row in text.split("\n")[: line - 1]) + column - 1


@given(
    paragraphs,
    st.integers(20, 100),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from(["NFC", "NFD"]),
    st.sampled_from("'’"),
)
def test_how_text_is_saved_changes_no_finding(text, width, line_end, form, apostrophe):
    saved = unicodedata.normalize(form, line_end.join(textwrap.wrap(text, width))).replace("'", apostrophe)
    found = findings(saved)
    assert [(f.rule, f.severity, f.text.replace("’", "'")) for f in found] == [
        (f.rule, f.severity, f.text) for f in findings(text)
    ]
    for f in found:
        source = saved[offset(saved, f.line, f.column) : offset(saved, f.end_line, f.end_column)]
        assert unicodedata.normalize("NFC", " ".join(source.split())) == f.text


@given(st.text("Lae été\n\t.,'`*_#-|<>[]()\\{}$&1\u0301\u200b\x00я", max_size=80), formats)
def test_any_text_gives_sentences_that_hold_their_findings(text, input_format):
    for sentence in checker.check(text=f"{text} {PLUPERFECT}", input_format=input_format, lang="fr").files[0].sentences:
        assert (sentence.line, sentence.column) < (sentence.end_line, sentence.end_column)
        for f in sentence.findings:
            assert (sentence.line, sentence.column) <= (f.line, f.column)
            assert (f.end_line, f.end_column) <= (sentence.end_line, sentence.end_column)
            assert sentence.text[f.offset :].startswith(f.text)
