import os
import stat
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import checker
from checker.project.edits import pieces_edit
from checker.project.fixing import edited
from checker.readers import read_string
from checker.simplify.pieces import Piece
from checker.syntax.tokens import tokenizer
from tests.readers.office import docx

TERMS = "variants:\n  clé: clef\n  mot-clé: mot clé\n  R&D: RD\n"


@pytest.fixture
def fix(write, cxcheck):
    write("terms.yaml", TERMS)

    def fix(name, content):
        run = cxcheck(write(name, content), "--fix", "--lang", "fr", "--glossary", "terms.yaml")
        once = Path(name).read_bytes()
        cxcheck(name, "--fix", "--lang", "fr", "--glossary", "terms.yaml")
        assert Path(name).read_bytes() == once
        return run, once

    return fix


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_other_byte_is_kept(fix, encoding, line_end):
    text = "\ufeff" * (encoding == "utf-16-be") + "Rangez les clefs à côté.  \n\n\tL’été, prenez la clef.".replace(
        "\n", line_end
    )
    run, saved = fix("a.txt", text.encode(encoding))
    assert saved == text.replace("clef", "clé").encode(encoding)
    assert (run.status, "corrections enregistrées : 2" in run.out) == (0, True)


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("a.md", "Prenez la **clef** et `clef`.", "Prenez la **clé** et `clef`."),
        ("a.md", "> Lisez le mot\n> clé ici.", "> Lisez le mot-clé ici."),
        ("a.html", '<p title="clef">Prenez&nbsp;la <b>clef</b>.</p>', '<p title="clef">Prenez&nbsp;la <b>clé</b>.</p>'),
        ("a.po", 'msgid "clef"\nmsgstr "Prenez la clef."\n', 'msgid "clef"\nmsgstr "Prenez la clé."\n'),
        ("a.txt", "Appelez la RD.", "Appelez la R&D."),
        # Markup inside the words, a character that the format would read, and a comment.
        ("a.md", "Lisez le *mot* clé ici.", None),
        ("a.xml", "<p>Appelez la RD.</p>", None),
        ("a.xml", '<?xml version="1.0" encoding="ISO-8859-1"?><p>Prenez la clef.</p>', None),
        ("a.md", "Prenez la clef. <!-- cxcheck: disable-line -->", None),
    ],
)
def test_markup_is_left_whole(fix, name, before, after):
    assert fix(name, before)[1].decode() == (after or before)


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("a.rst", "The login\n========="),
        ("a.rst", "The login\n==============\n\nSee `the login`_."),
        ("a.rst", "See `the login`_, login_ and :term:`login`."),
        ("a.rst", "+------------+----+\n| The login. | No |\n+------------+----+"),
        ("a.rst", "==========  ==\nThe login.  No\n==========  =="),
        ("a.md", "See [the login] here.\n\nSee [the login][] there.\n\n[the login]: a.md"),
        ("a.md", "See [[the login]] here."),
        ("a.adoc", "The login\n---------"),
        ("a.adoc", "See <<the login>> here."),
    ],
)
def test_a_fix_that_would_undo_a_link_title_or_table_is_left_and_the_others_are_made(write, name, kept):
    write(name, f"{kept}\n\nType the login.\n")
    checker.check(name, lang="en", glossaries=write("terms.yaml", "variants: {identifier: login}"), fix=True)
    assert Path(name).read_text() == f"{kept}\n\nType the identifier.\n"


@pytest.mark.parametrize("text", ["See `the login <a.html>`_.", ".. list-table::\n\n   * - The login."])
def test_restructuredtext_is_fixed_where_there_is_room(write, text):
    write("a.rst", text)
    checker.check("a.rst", lang="en", glossaries=write("terms.yaml", "variants: {identifier: login}"), fix=True)
    assert Path("a.rst").read_text() == text.replace("login", "identifier")


def test_only_sure_fixes_are_made(fix):
    text = "Retirez la vis ainsi que la rondelle."
    assert fix("a.txt", text)[1].decode() == text


def test_an_office_file_is_left_alone_and_named(fix):
    data = docx("<w:p><w:r><w:t>Prenez la clef.</w:t></w:r></w:p>")
    run, saved = fix("a.docx", data)
    assert saved == data
    assert "a.docx n'a pas été corrigé" in run.out


def test_a_link_and_permissions_are_kept(fix, write):
    os.chmod(write("real.txt", ""), 0o640)
    os.symlink("real.txt", "a.txt")
    assert fix("a.txt", "Prenez la clef.")[1] == "Prenez la clé.".encode()
    assert (Path("a.txt").is_symlink(), stat.S_IMODE(os.stat("real.txt").st_mode)) == (True, 0o640)


def test_an_interruption_leaves_the_file_whole(cxcheck, write, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", interrupt)
    run = cxcheck(write("a.txt", "Prenez la clef."), "--fix", "--lang", "fr", "--glossary", write("terms.yaml", TERMS))
    assert (run.status, Path("a.txt").read_text()) == (130, "Prenez la clef.")
    assert sorted(os.listdir()) == ["a.txt", "terms.yaml"]


@pytest.mark.parametrize(
    ("terms", "cause"), [("variants: {clé: clef, clef: clé}", "never end"), ("variants: {ключ: clef}", "has no 'к'")]
)
def test_a_fix_that_cannot_be_saved_changes_nothing(cxcheck, write, terms, cause):
    data = "À côté, l’été, prenez la clef.".encode("cp1252")
    run = cxcheck(write("a.txt", data), "--fix", "--lang", "fr", "--glossary", write("terms.yaml", terms))
    assert (run.status, Path("a.txt").read_bytes()) == (2, data)
    assert cause in run.err


def test_standard_input_cannot_be_fixed(cxcheck):
    assert "only a file can be fixed" in cxcheck("-", "--fix", stdin="Close it.").err


@given(
    st.lists(
        st.sampled_from(["Prenez", "la", "clef", "mot", "clé", "**clef**", "*mot*", ".", "\n", "\r\n\r\n", "`clef`"])
    )
)
def test_a_second_fix_changes_nothing(tmp_path_factory, words):
    folder = tmp_path_factory.mktemp("fix")
    (folder / "terms.yaml").write_text(TERMS, encoding="utf-8")
    (folder / "a.md").write_bytes(" ".join(words).encode())
    _, again = (checker.check(folder / "a.md", lang="fr", glossaries=folder / "terms.yaml", fix=True) for _ in range(2))
    assert again.files[0].fixed == 0


def reordered(name, source, order):
    """The one block's tokens in another order. A string is a new token, and a pair replaces one."""
    document = read_string(source, name)
    (block,) = document.blocks
    tokens, pieces = tokenizer("en")(block.text, block.code), []
    for item in order:
        index, text = item if isinstance(item, tuple) else (None, item) if isinstance(item, str) else (item, None)
        place = (-1, -1) if index is None else tokens[index][:2]
        text = text or block.text[slice(*place)]
        pieces.append(Piece(" " if pieces and text not in ",." else "", text, *place))
    edit = pieces_edit(document, block, 0, len(block.text), pieces)
    return edit and edited(source, [edit])


#: "Open the valve if it leaks." becomes "If it leaks, open the valve."
SWAP = [(3, "If"), 4, 5, ",", (0, "open"), 1, 2, 6]


@pytest.mark.parametrize(
    ("name", "source", "expected"),
    [
        ("a.md", "1. Open **the valve** if `it` leaks.", "1. If `it` leaks, open **the valve**."),
        ("a.md", "Open [the valve](x.md) if it *leaks*.", "If it *leaks*, open [the valve](x.md)."),
        ("a.md", "> Open the\n> **valve** if it leaks.", "> If it leaks, open the\n> **valve**."),
        ("a.md", "Open the valve if\nit leaks.", "If\nit leaks, open the valve."),
        (
            "a.po",
            'msgid "a"\nmsgstr "Open the "\n"valve if it leaks."',
            'msgid "a"\nmsgstr "If it leaks, open the "\n"valve."',
        ),
        ("a.md", "**Open the valve if it leaks.**", "**If it leaks, open the valve.**"),
        ("a.html", "<p>Open <b>the&nbsp;valve</b> if it leaks.</p>", "<p>If it leaks, open <b>the valve</b>.</p>"),
        ("a.tex", "Open \\emph{the valve} if it leaks.", "If it leaks, open \\emph{the valve}."),
        ("a.rst", "Open the *valve* if ``it`` leaks.", "If ``it`` leaks, open the *valve*."),
        ("a.md", "Open the **valve if it** leaks.", None),
        ("a.md", "**Open** the valve if it leaks.", None),
        ("a.html", "<p>Open <a><b>the</b> valve if</a> it leaks.</p>", None),
    ],
)
def test_markup_follows_its_words_or_nothing_is_offered(name, source, expected):
    assert reordered(name, source, SWAP) == expected


def test_a_word_that_carries_markup_is_neither_dropped_nor_doubled():
    assert reordered("a.md", "Open the [red](x) valve.", [0, 1, 3, 4]) is None
    assert reordered("a.md", "Open the [red](x) valve.", [0, 1, 2, 2, 3, 4]) is None


def test_a_fix_never_rewrites_the_list_that_asks_for_it(cxcheck, write):
    lists = [write(name, "check box → checkbox\n") for name in ("style/en/variants.txt", "terms.txt")]
    cxcheck(".", *lists, "--rules", "style", "--glossary", "terms.txt", "--lang", "en", "--fix")
    assert {Path(name).read_text(encoding="utf-8") for name in lists} == {"check box → checkbox\n"}


@pytest.mark.parametrize("text", ["# Prendre la clef\n", "Cliquez sur « Prendre la clef »."])
def test_anchors_and_quotations_are_left_alone(fix, text):
    run, saved = fix("a.md", text)
    assert (saved.decode(), "term-variant" in run.out) == (text, True)


def test_what_the_baseline_hides_is_fixed_too(fix, cxcheck, write):
    cxcheck(write("a.txt", "Prenez la clef."), "--lang", "fr", "--glossary", "terms.yaml", "--update-baseline")
    assert fix("a.txt", "Prenez la clef.")[1].decode() == "Prenez la clé."


def test_a_page_with_two_names_is_fixed_once(cxcheck, write):
    os.symlink(write("a.txt", "Prenez la clef."), "b.txt")
    assert cxcheck(".", "--fix", "--lang", "fr", "--glossary", write("terms.yaml", TERMS)).status == 0


def test_a_variant_can_differ_only_in_its_capitals(cxcheck, write):
    terms = write("terms.yaml", "variants: {GitHub: Github, internet: Internet}")
    run = cxcheck(write("a.txt", "Open Github or GitHub. Internet access is needed."), "--fix", "--glossary", terms)
    assert (run.status, Path("a.txt").read_text()) == (0, "Open GitHub or GitHub. Internet access is needed.")


def test_a_diff_has_the_line_ends_of_its_file(cxcheck, write):
    path = write("a.txt", "Prenez la clef.\r\n")
    out = cxcheck("simplify", path, "--diff", "--lang", "fr", "--glossary", write("terms.yaml", TERMS)).out
    assert out.endswith("-Prenez la clef.\r\n+Prenez la clé.\r\n")
