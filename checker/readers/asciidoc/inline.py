"""The inline markup of AsciiDoc."""

import html
import re
from collections.abc import Iterator

from checker.readers.blocks import BlockBuilder
from checker.readers.passages import Lookahead, Passage, Span

_LINKS = frozenset("link xref mailto http https ftp irc file".split())
_SILENT_MACROS = frozenset("anchor indexterm footnote footnoteref".split())
_CODE_MACROS = frozenset("kbd btn menu image icon pass stem latexmath asciimath cite".split())
_CHARACTERS = {"nbsp": "\xa0", "sp": " ", "empty": "", "blank": "", "zwsp": "", "wj": "", "apos": "'", "quot": '"'}
_CHARACTERS |= {"lsquo": "‘", "rsquo": "’", "ldquo": "“", "rdquo": "”", "deg": "°", "plus": "+", "amp": "&"}
_SIGNS = {'"`': "“", '`"': "”", "'`": "‘", "`'": "’", "--": "—", "``": "“", "''": "”"}
_MARKUP = re.compile(
    rf"""\\(?P<escaped>[*_`\#+^~{{\[<|&]+)
    | (?P<silent>\s?\(\(\((?:[^()]|\([^()]*+\))*+\)\)\)|\[\[\[?[\w:.-]++(?:,[^\[\]]*+)?\]\]\]?|(?<=\s)\+$
        |(?<!\w)\[[.\#]?[\w.\#-]++\](?=[\#*_`]))
    | \(\((?P<term>[^()]++)\)\)
    | <<(?P<target>[\w\#:./-][^<>,]*+)(?:,\s*+(?P<label>[^<>]++))?>>
    | (?:\s(?=footnote))?(?P<macro>{"|".join(sorted(_LINKS | _SILENT_MACROS | _CODE_MACROS))})
        :(?:(?<=menu:)[^\[\n]{{0,40}}|[^\s\[]{{0,500}}+)\[
    | \{{(?P<attribute>\w[\w:-]*+)\}}(?P<path>[^\s\[{{]*+\[)?
    | (?P<entity>&\#?\w{{1,8}};)
    | (?P<quotation>(?<![\w`])["']`(?!["'])|``(?=\w))
    | (?P<sign>`"|`'|(?<=\s)--(?=\s)|(?<=\w)--(?=\w))
    | (?P<opener>\+\+\+|\+\+|``|\*\*|__|\#\#|(?<![^\W_])[`+*_\#](?=\S)|[\^~](?=[^\s^~]++[\^~]))""",
    re.VERBOSE | re.MULTILINE,
)
_BRACKET = re.compile(r"(?<!\\)[\[\]]")
#: A link's text, without the attributes after it. The bound keeps links nested in links cheap.
_LINK_TEXT = re.compile(r'"(?P<quoted>[^"]{0,500}+)"|(?:[^,^]|,(?!\s*+\w++=)|\^(?!\Z)){0,500}+')


def write_inline(builder: BlockBuilder, passage: Passage, kind: str) -> None:
    """Add a passage as a block, and each of its footnotes as another."""
    scan = _Scan(passage.text)
    passage.write(builder, kind, scan.edits())
    for start, end in scan.footnotes:
        footnote = passage.part(start, end)
        footnote.write(builder, "paragraph", _Scan(footnote.text).edits())


class _Scan:
    def __init__(self, text: str) -> None:
        self.footnotes: list[tuple[int, int]] = []
        self._text, self._position = text, 0
        self._ahead = Lookahead(text)
        #: Where the closing marks that lie ahead start, and where they end.
        self._closers: dict[int, int] = {}
        self._brackets: dict[int, int] = {}
        opened: list[int] = []
        for bracket in _BRACKET.finditer(text):
            if bracket[0] == "[":
                opened.append(bracket.end())
            elif opened:
                self._brackets[opened.pop()] = bracket.start()

    def edits(self) -> Iterator[Span]:
        while match := _MARKUP.search(self._text, self._position):
            self._position = self._closers.get(match.start(), match.end())
            if match.start() not in self._closers:
                yield from self._edits_of(match)

    def _edits_of(self, match: re.Match[str]) -> Iterator[Span]:
        if match["opener"]:
            yield from self._pair(match, match[0])
        elif match["quotation"]:
            yield from self._quotation(match)
        elif match["macro"] or match["path"]:
            yield from self._macro(match, match["macro"] or "link")
        elif group := next((name for name in ("term", "label") if match[name]), None):
            yield from self._keep(match.start(), *match.span(group), match.end())
        elif match["target"] or (match["attribute"] and match["attribute"] not in _CHARACTERS):
            yield Span(*match.span(), match["target"] or match[0], is_code=True)
        elif match["entity"]:
            yield Span(*match.span(), html.unescape(match[0]))
        else:
            yield Span(
                *match.span(), match["escaped"] or _SIGNS.get(match[0]) or _CHARACTERS.get(match["attribute"], "")
            )

    def _keep(self, start: int, text_start: int, text_end: int, end: int) -> Iterator[Span]:
        """Drop the marks around a text, and go on inside it."""
        yield from (Span(start, text_start), Span(text_end, end))
        self._closers[text_end], self._position = end, text_start

    def _pair(self, opener: re.Match[str], mark: str) -> Iterator[Span]:
        is_whole_words = len(mark) == 1 and mark not in "^~"
        pattern = rf"(?<=\S){re.escape(mark)}(?![^\W_])" if is_whole_words else re.escape(mark)
        if not (closer := self._ahead.find(pattern, opener.end() + 1)):
            return
        if mark[0] in "`+":
            self._position = closer.end()
            yield Span(opener.start(), closer.end(), self._text[opener.end() : closer.start()], is_code=True)
        elif closer.start() not in self._closers:
            yield from self._keep(*opener.span(), *closer.span())

    def _quotation(self, opener: re.Match[str]) -> Iterator[Span]:
        # Older documents write ``this'' for a quotation; in newer ones two backticks open code.
        closer = self._ahead.find("''|``" if opener[0] == "``" else opener[0][::-1], opener.end())
        if closer and closer[0] in _SIGNS and closer[0] != "``":
            self._closers[closer.start()] = closer.end()
            yield from (Span(*mark.span(), _SIGNS[mark[0]]) for mark in (opener, closer))
        elif opener[0] == "``":
            yield from self._pair(opener, "``")
        else:
            self._position -= 1

    def _macro(self, opener: re.Match[str], name: str) -> Iterator[Span]:
        start = opener.end()
        if (end := self._brackets.get(start)) is None:
            return
        self._position = end + 1
        label = _LINK_TEXT.match(self._text, start, end) if name in _LINKS else None
        if label and label[0]:
            yield from self._keep(opener.start(), *label.span(label.lastindex or 0), end + 1)
        elif name in _SILENT_MACROS:
            yield Span(opener.start(), end + 1)
            if name.startswith("footnote"):
                self.footnotes.append((start, end))
        else:
            yield Span(opener.start(), end + 1, self._text[opener.start() : end + 1], is_code=True)
