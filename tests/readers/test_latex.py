import pytest

from checker.errors import CxcheckError
from checker.readers import read_string
from tests.readers.scanned import blocks, comments, source_of


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "L'\\'et\\'{e}, \\c ca, na\\\"{\\i}f, c\\oe ur~: 5\\,\\% --- ``oui''.",
            ["paragraph: L'été, ça, naïf, cœur\xa0: 5\u202f% — “oui”."],
        ),
        (
            "A {\\bf bold} \\textcolor{red}{word}\\index{a} in \\enquote{quotes}, {\\tt x} and \\url{a%b}.",
            ["paragraph: A bold word in “quotes”, · and ·."],
        ),
        (
            "If $a \\text{ or $b$}$$c$ then \\(d\\), see \\ref{a} or https://a.org/b~\\citep{c}.",
            ["paragraph: If ·· then ·, see · or ·."],
        ),
        (
            "Let \\[ a \\] be small, so $$b.$$\nThen stop.\n\\begin{align}c\\end{align}",
            ["paragraph: Let · be small, so ·", "paragraph: Then stop."],
        ),
        (
            "Oil \\footnote{When cold.} is thi% comment\n  ck.\n\nNext.",
            ["paragraph: Oil is thick.", "paragraph: When cold.", "paragraph: Next."],
        ),
        (
            "\\section*[hidden]{One\\\\ Two}Text.\\begin{figure} [ht]\\caption{Pump}\\end{figure}",
            ["heading: One Two", "paragraph: Text.", "heading: Pump"],
        ),
        (
            "\\mine\nUse \\product{} with \\term{two words}, \\opt{fast} and \\mycode{a bc d}.",
            ["paragraph: Use · with two words, · and ·."],
        ),
        (
            "\\def\\a#1{hidden}\\newenvironment{a}{\\begin{b}}{\\end{b}}\\parskip=2pt\\iffalse hidden\\fi Text.",
            ["paragraph: Text."],
        ),
        (
            "\\begin{description}\\item[pump] It moves oil.\\end{description}"
            "\\begin{enumerate}\\item[(a)] Stop.\\end{enumerate}",
            ["item: pump", "item: It moves oil.", "step: Stop."],
        ),
        (
            "\\begin{tabularx}{5cm}{ll}\\multicolumn{2}{c}{Both}\\\\[2pt]"
            "\\cmidrule(l){1-2} nut & a \\& b\\end{tabularx}",
            ["cell: Both", "cell: nut", "cell: a & b"],
        ),
        (
            "\\begin{theorem}[Main result]It holds.\\end{theorem}\\begin{remarque*}Bien.\\end{remarque*}",
            ["heading: Main result", "paragraph: It holds.", "note: Bien."],
        ),
        (
            "\\documentclass{a}\\title{Pump}\\setup{hidden words}\\begin{document}Text.\\end{document}hidden",
            ["heading: Pump", "paragraph: Text."],
        ),
        (
            "Costs 5$ {or so.\n\nNext} } \\end{a}one.",
            ["paragraph: Costs 5 or so.", "paragraph: Next", "paragraph: one."],
        ),
    ],
)
def test_blocks(source, expected):
    assert blocks(source, "tex") == expected


@pytest.mark.parametrize(
    ("preamble", "language"),
    [
        (r"\usepackage[french]{babel}", "fr"),
        (r"\usepackage[english, main=russian]{babel}", "ru"),
        (r"\usepackage[english,russian]{babel}", None),
        (r"\setmainlanguage[variant=uk]{english}", "en"),
    ],
)
def test_language(preamble, language):
    assert read_string(r"\documentclass{a}" + preamble, "a.tex").language == language


def test_language_of_a_part():
    source = r"One.\begin{otherlanguage}{french}Deux.\end{otherlanguage}Three."
    assert [block.language for block in read_string(source, "a.tex").blocks] == [None, "fr", None]


def test_an_accented_word_maps_to_its_macros():
    assert source_of("été", r"Un \'et\'{e} chaud", "tex") == r"\'et\'{e}"


def test_comments():
    assert comments("5\\% \\verb|%| % one\n", "tex") == [("one", "% one")]


def test_depth_is_no_limit():
    assert blocks("{" * 5000 + "Text" + "}" * 5000, "tex") == ["paragraph: Text"]


def test_unclosed_verbatim_text_is_refused():
    with pytest.raises(CxcheckError, match=r"line 2: .begin.verbatim. is never closed"):
        blocks("Text.\n\\begin{verbatim}", "tex")
