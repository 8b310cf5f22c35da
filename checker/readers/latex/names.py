"""What the commands and environments of LaTeX and its common packages mean for prose."""


def _table(names_by_value: dict[int, str]) -> dict[str, int]:
    return {name: value for value, names in names_by_value.items() for name in names.split()}


def _pairs(text: str) -> dict[str, str]:
    words = text.split()
    return dict(zip(words[::2], words[1::2], strict=True))


#: The combining mark of each accent.
ACCENTS = _pairs(
    """` \u0300 ' \u0301 ^ \u0302 ~ \u0303 = \u0304 u \u0306 . \u0307 " \u0308
    r \u030a H \u030b v \u030c c \u0327 k \u0328"""
)
#: Commands that stand inside a word, and so take the space after them.
LETTERS = _pairs("oe œ OE Œ ae æ AE Æ aa å AA Å ss ß o ø O Ø l ł L Ł i i")
#: The longer of two that begin alike comes first.
SIGNS = _pairs("""--- — -- – `` “ '' ” ` ‘ << « >> » ,, „ "--- — "--~ — "--* — "= - "~ -""") | {"~": "\xa0"}
CHARACTERS = (
    _pairs(
        r"""% % & & $ $ # # _ _ { { } } ldots … dots … textellipsis … textendash – textemdash — cyrdash — slash /
        guillemotleft « guillemotright » guillemetleft « guillemetright » textquoteleft ‘ textquoteright ’ S § P ¶
        textquotedblleft “ textquotedblright ” textdegree ° degres ° euro € texteuro € pounds £ copyright © No №
        textnumero № no n° ier er iere re ieme e iemes es hyp - textbar |"""
    )
    | dict.fromkeys([*" \n\t;:>", "quad", "qquad", "space", "enspace", "hfill", "linebreak"], " ")
    | {",": "\u202f", "og": "«\xa0", "fg": "\xa0»"}
)

#: How many arguments of a command are not prose. Any that follow them are part of the sentence.
SILENT = _table(
    {
        0: """- / @ ! emph textbf textit textsl textsc textsf textrm textup textmd textnormal text underline uline ul hl
        sout mbox fbox hbox vbox makebox framebox centerline textsuperscript textsubscript up alert structure em bf it
        sl sc rm sf bfseries itshape slshape scshape rmfamily sffamily upshape normalfont selectfont tiny scriptsize
        footnotesize small normalsize large Large LARGE huge Huge centering raggedright raggedleft noindent indent
        protect relax xspace nobreak nolinebreak nopagebreak pagebreak allowbreak sloppy ignorespaces unskip pause
        begingroup endgroup bgroup egroup else fi hline toprule midrule bottomrule endhead endfirsthead endfoot
        endlastfoot footnotemark makecell thead shortstack hyperref MakeUppercase MakeLowercase printbibliography""",
        1: """label index glossary texorpdfstring vspace hspace addvspace phantom hphantom vphantom color textcolor
        colorbox rowcolor cellcolor parbox raisebox scalebox rotatebox hyperlink hypertarget foreignlanguage
        includegraphics includepdf input include includeonly subfile lstinputlisting verbatiminput lstset tikzset
        hypersetup geometry graphicspath captionsetup sisetup pagestyle thispagestyle pagenumbering bibliography
        bibliographystyle addbibresource nocite author date institute cline noalign newlength newcounter stepcounter
        refstepcounter theoremstyle setmainfont setsansfont setmonofont setmathfont fontspec fontfamily linespread
        fancyhead fancyfoot fancyhf usetikzlibrary hyphenation markright tnote bibitem documentclass usepackage
        selectlanguage setmainlanguage setdefaultlanguage""",
        2: """setlength addtolength settowidth setcounter addtocounter multicolumn multirow resizebox fcolorbox rule let
        fontsize newcommand renewcommand providecommand DeclareRobustCommand DeclareMathOperator DeclareSIUnit
        newtheorem NewCommandCopy pdfbookmark inputminted markboth addtocontents nomenclature""",
        3: """newenvironment renewenvironment NewDocumentCommand RenewDocumentCommand ProvideDocumentCommand
        DeclareDocumentCommand definecolor addcontentsline newacronym DefTblrTemplate""",
        4: "NewDocumentEnvironment RenewDocumentEnvironment",
    }
)
#: Commands that stand in the sentence as one noun, and how many arguments each takes.
CODE = _table(
    {
        0: "LaTeX LaTeXe TeX today",
        1: """texttt ref eqref pageref autoref autopageref nameref cref Cref vref subref cite citet textcite citeauthor
        ensuremath num si unit ang gls Gls glspl ac acs acl acrshort keys menu directory hologo ce""",
        2: "SI qty numrange",
        3: "SIrange qtyrange",
    }
)
#: Citations that are no part of the sentence.
MARKERS = frozenset("citep parencite autocite footcite supercite".split())
#: Commands whose argument is a block of its own.
BLOCKS = dict.fromkeys(
    """part chapter section subsection subsubsection paragraph subparagraph title subtitle frametitle framesubtitle
    caption subcaption subcaptionbox""".split(),
    "heading",
) | dict.fromkeys("footnote footnotetext marginpar thanks".split(), "paragraph")
BREAKS = frozenset(
    "smallskip medskip bigskip newpage clearpage cleardoublepage maketitle tableofcontents vfill appendix".split()
)
LANGUAGES = _pairs(
    """french fr francais fr frenchb fr acadian fr english en american en-US USenglish en-US british en-GB
    UKenglish en-GB russian ru russianb ru german de ngerman de spanish es italian it portuguese pt ukrainian uk"""
)

VERBATIM = frozenset(
    "verbatim Verbatim Verb BVerbatim lstlisting minted alltt comment filecontents code pycode luacode".split()
)
DISPLAYS = frozenset(
    "equation align alignat flalign gather multline eqnarray displaymath math dmath IEEEeqnarray".split()
)
OPAQUE = frozenset("tikzpicture picture pspicture circuitikz algorithmic thebibliography array".split())
#: Tables, and how many arguments each takes.
TABLES = _table({1: "tabular longtable supertabular tblr longtblr", 2: "tabularx tabulary xltabular"})
#: The kind of a list's items.
LISTS = dict.fromkeys(["enumerate", "compactenum", "steps"], "step")


def main_language(command: str, arguments: list[str]) -> str | None:
    """The language that a command of the preamble declares, if it leaves no doubt."""
    if command in ("setmainlanguage", "setdefaultlanguage"):
        return LANGUAGES.get(arguments[-1])
    if command != "usepackage" or arguments[-1] != "babel":
        return None
    options = arguments[0].replace(" ", "").replace("\n", "").split(",")
    main = [option.removeprefix("main=") for option in options if option.startswith("main=")]
    languages = main or [option for option in options if "=" not in option]
    return LANGUAGES.get(languages[0]) if len(languages) == 1 else None
