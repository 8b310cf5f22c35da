from hypothesis import given, settings
from hypothesis import strategies as st

from checker.readers import read_string
from checker.readers.rereading import reread
from tests.samples import ROOT

LONG = "Close the valve of the left tank with care, then wait for `ten` minutes or so."
SAMPLE = (ROOT / "tests/readers/samples/contract.md").read_text(encoding="utf-8")
PAGE = (
    f"{SAMPLE}\n\n{LONG}\n{LONG}\n\n1. {LONG}\n2. {LONG}"
    f"\n\n<!-- a comment -->\n\n```\n\n{LONG}\n\n```\n\n:::warning\n\n{LONG}\n\n:::\n\nNote:\n\n{LONG}\n\n{LONG}"
)


def facts(document):
    return document.source, document.blocks, document.comments, document.language, document.lines.place(len(PAGE))


def test_typing_in_a_paragraph_is_followed():
    text = PAGE.replace("left tank", "left fuel tank", 1)
    assert facts(reread(read_string(PAGE, "a.md"), text)) == facts(read_string(text, "a.md"))


def test_new_markup_takes_a_whole_reading():
    assert reread(read_string(PAGE, "a.md"), PAGE.replace("left tank", "left <!-- tank", 1)) is None


@settings(max_examples=300)
@given(st.integers(0, len(PAGE)), st.integers(0, 6), st.text("ab É1.,' \n`*:", max_size=4))
def test_it_never_differs_from_a_whole_reading(place, removed, added):
    text = PAGE[:place] + added + PAGE[place + removed :]
    if followed := reread(read_string(PAGE, "a.md"), text):
        assert facts(followed) == facts(read_string(text, "a.md"))
