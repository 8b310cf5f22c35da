"""The role of each element in DITA, DocBook, Mallard and other XML.

A role is a kind of block, which the element passes on to what it holds, or one of:

- `block`: starts a block, of the kind that surrounds it.
- `admonition`: a note or a warning, as its name, type or style says.
- `metadata`: only the headings and blocks directly in it are read.
- `listing`: ends the block, and is not read.
- `hidden`: is not read, and the sentence goes on.
- `footnote`: is read apart, and the sentence goes on.
- `inline`, `link`: its text is part of the sentence.
- `code`: one noun.
- `space`: a line break.
"""

from typing import NamedTuple


class Vocabulary(NamedTuple):
    roles: dict[str, str]
    #: What the doctype, or a namespace or the class of the root element, holds in lower case.
    marks: tuple[str, ...] = ()
    #: The names of root elements, for files without such a mark.
    roots: tuple[str, ...] = ()


def _roles(**names: str) -> dict[str, str]:
    return {name: role for role, listed in names.items() for name in listed.split()}


#: Names that mean the same nearly everywhere.
_COMMON = _roles(
    heading="title subtitle caption heading h1 h2 h3 h4 h5 h6",
    step="ol steps step substeps procedure",
    item="ul dt",
    cell="td th entry cell",
    admonition="note tip important caution warning danger",
    block="p para paragraph div section li item listitem dl dd table figure example blockquote abstract",
    metadata="head",
    listing="pre codeblock programlisting screen script style",
    footnote="footnote fn",
    inline="b i u em strong bold italic emphasis span sub sup q quote cite",
    link="a link xref",
    code="code tt kbd samp var math svg img include",
    space="br",
)

_DITA = Vocabulary(
    _COMMON
    | _roles(
        heading="navtitle linktext glossterm booktitlealt mainbooktitle",
        step="cmd",
        item="sl choices pt dthd",
        cell="""stentry choption chdesc choptionhd chdeschd proptype propvalue propdesc proptypehd propvaluehd
            propdeschd ddhd""",
        paragraph="info stepresult stepxmp stepsection steptroubleshooting tutorialinfo",
        warning="hazardstatement",
        block="shortdesc fig lq lines sli choice pd parml simpletable sectiondiv bodydiv itemgroup glossdef",
        metadata="topicmeta bookmeta",
        listing="prolog titlealts msgblock syntaxdiagram equation-block object imagemap",
        hidden="indexterm index-base draft-comment required-cleanup data data-about foreign unknown sort-as alt",
        footnote="desc",
        inline="ph keyword term text tm line-through overline",
        code="""codeph filepath cmdname varname parmname apiname option userinput systemoutput msgph msgnum synph
            uicontrol menucascade wintitle shortcut xmlelement xmlatt xmlnsname xmlpi markupname textentity
            parameterentity numcharref equation-inline mathml svg-container image abbreviated-form state boolean""",
    ),
    marks=("dita", "topic/topic", "map/map"),
    roots=tuple("dita topic concept task reference troubleshooting glossgroup glossentry map bookmap".split()),
)

_DOCBOOK_INFO = """info bookinfo articleinfo chapterinfo appendixinfo prefaceinfo partinfo setinfo sectioninfo sect1info
    sect2info sect3info sect4info sect5info refentryinfo referenceinfo glossaryinfo blockinfo objectinfo refmeta"""
_DOCBOOK = Vocabulary(
    _COMMON
    | _roles(
        heading="titleabbrev bridgehead refpurpose segtitle",
        step="orderedlist",
        item="itemizedlist simplelist calloutlist term",
        cell="seg",
        block="""simpara formalpara variablelist informaltable informalexample informalfigure mediaobject screenshot
            sidebar epigraph legalnotice qandaset glosslist segmentedlist member""",
        metadata=_DOCBOOK_INFO,
        listing="""literallayout synopsis cmdsynopsis funcsynopsis classsynopsis methodsynopsis fieldsynopsis
            constructorsynopsis destructorsynopsis programlistingco screenco informalequation equation address
            imageobject videoobject audioobject textobject screeninfo graphic refname attribution label
            biblioentry bibliomixed revhistory authorgroup copyright""",
        hidden="indexterm remark anchor footnoteref co alt annotation beginpage",
        inline="""phrase acronym abbrev application productname trademark firstterm glossterm citetitle wordasword
            action subscript superscript personname orgname""",
        link="ulink olink biblioref",
        code="""literal command option optional parameter replaceable filename function varname constant envar type
            classname methodname interfacename exceptionname enumname structname structfield property symbol token
            returnvalue modifier userinput computeroutput prompt systemitem database package email uri tag sgmltag
            markup errorcode errorname errortext guilabel guibutton guiicon guimenu guisubmenu guimenuitem interface
            menuchoice shortcut keycap keycode keycombo keysym mousebutton inlineequation inlinemediaobject
            inlinegraphic citation citerefentry foreignphrase""",
        space="sbr",
    ),
    marks=("docbook",),
    roots=tuple(
        """set book part partintro article chapter appendix preface section simplesect sect1 sect2 sect3 sect4 sect5
        refentry refsect1 glossary qandaset variablelist para""".split()
    ),
)

_MALLARD = Vocabulary(
    _COMMON
    | _roles(
        item="list tree",
        block="desc quote listing synopsis terms",
        metadata="info",
        listing="cite comment",
        inline="app hi",
        code="cmd file gui guiseq input key keyseq output sys media",
    ),
    marks=("projectmallard.org",),
)

VOCABULARIES = (_MALLARD, _DOCBOOK, _DITA)
#: Our own reports quote documents, and are often written beside them.
OTHER = Vocabulary(_COMMON | _roles(listing="cxcheck checkstyle testsuites"))
