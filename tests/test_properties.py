import json
import textwrap
import unicodedata

from hypothesis import given, settings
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
    "Retirez la clef ainsi que la rondelle, puis vérifiez que le voyant de l'écran ne s'est pas éteint.",
]
paragraphs = st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=5).map(" ".join)
formats = st.sampled_from(["text", "markdown", "rst", "asciidoc", "latex"])
profiles = st.sampled_from(["default", "technical-fr", "falc"])


def checked(text, profile, **options):
    return checker.check(text=text, lang="fr", profile=profile, rewrites=True, **options)


def verdicts(result):
    """All that is said of each sentence, without the places."""
    said = [
        (
            s.dimensions,
            s.difficulty,
            s.needs_simplification,
            s.rewrite and (s.rewrite.text, s.rewrite.difficulty),
            [(f.rule, f.severity, f.text, f.message, f.suggestions) for f in s.findings],
        )
        for s in result.files[0].sentences
    ]
    return json.dumps([result.files[0].difficulty, said], ensure_ascii=False).replace("’", "'")


def offset(text, line, column):
    return sum(len(row) + 1 for row in text.split("\n")[: line - 1]) + column - 1


@given(
    paragraphs,
    st.integers(20, 100),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from(["NFC", "NFD"]),
    st.sampled_from("'’"),
    profiles,
)
def test_how_text_is_saved_changes_no_finding(text, width, line_end, form, apostrophe, profile):
    saved = unicodedata.normalize(form, line_end.join(textwrap.wrap(text, width))).replace("'", apostrophe)
    result = checked(saved, profile)
    assert verdicts(result) == verdicts(checked(text, profile))
    for f in result.findings:
        source = saved[offset(saved, f.line, f.column) : offset(saved, f.end_line, f.end_column)]
        assert unicodedata.normalize("NFC", " ".join(source.split())) == f.text


@given(st.text("Lae été\n\t.,'`*_#-|<>[]()\\{}$&1\u0301\u200b\x00я", max_size=80), formats, profiles)
def test_any_text_gives_sentences_that_hold_their_findings(text, input_format, profile):
    for sentence in checked(f"{text} {PLUPERFECT}", profile, input_format=input_format).files[0].sentences:
        assert (sentence.line, sentence.column) < (sentence.end_line, sentence.end_column)
        for f in sentence.findings:
            assert (sentence.line, sentence.column) <= (f.line, f.column)
            assert (f.end_line, f.end_column) <= (sentence.end_line, sentence.end_column)
            assert sentence.text[f.offset :].startswith(f.text)


@settings(max_examples=10)
@given(st.lists(paragraphs, min_size=1, max_size=3).map("\n\n".join), profiles)
def test_cached_equals_uncached(text, profile):
    expected = checked(text, profile)
    assert [checked(text, profile, cache=True) for _ in range(2)] == [expected] * 2


@settings(max_examples=10)
@given(text=paragraphs, profile=profiles, suffix=st.sampled_from(["txt", "md", "rst", "adoc", "tex", "html"]))
def test_a_second_fix_changes_nothing(tmp_path_factory, text, profile, suffix):
    folder = tmp_path_factory.mktemp("fix")
    path, terms = folder / f"a.{suffix}", folder / "terms.yaml"
    terms.write_text("variants: {clé: clef, valve: vanne}", encoding="utf-8")
    path.write_text(textwrap.fill(f"{CLEAN} {text}", 40), encoding="utf-8")
    saved = []
    for _ in range(2):
        result = checker.check(path, lang="fr", profile=profile, glossaries=terms, fix=True)
        saved.append((result.files[0].fixed > 0, path.read_bytes()))
    assert saved == [(True, path.read_bytes()), (False, path.read_bytes())]


def test_jobs_change_nothing():
    text = "\n\n".join(f"Attendez {n} minutes. {SENTENCES[n % len(SENTENCES)]} {LONG_SUBJECT}" for n in range(250))
    assert checked(text, "technical-fr", jobs=2) == checked(text, "technical-fr", jobs=1)
