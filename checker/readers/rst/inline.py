"""The inline markup of reStructuredText and Sphinx, which gettext catalogues hold too."""

import re
from collections.abc import Iterator

from checker.readers.passages import Lookahead, Span

_ROLE = r"[A-Za-z][\w+.:-]{0,40}"
_MARKUP = re.compile(
    rf"""\\(?P<escaped>[\s\S])
    | (?P<dash>(?<=\s)---?(?=\s))
    | (?P<footnote>\s?\[(?:\d++|\#[\w-]*+|\*)\]_)
    | (?P<name>\[[\w.-]++\]_|(?<!\w)_\w++)
    | (?P<reference>(?<=[^\W_]|[\u0300-\u036f])__?(?!\w))
    | (?:(?<!\w)|(?=``))(?P<opener>``|(?::(?P<role>{_ROLE}):|_)?`|\*\*?+|\|)(?=[^\s)\]}}»”,;]|(?<=`)\S)
    | (?P<literal>\s?::\Z)""",
    re.VERBOSE,
)
_CLOSERS = {
    "``": r"(?<=\S)``(?!`)",
    "`": rf"(?<!\\)`(?:(?P<link>__?)|:(?P<role>{_ROLE}):)?",
    "**": r"(?<=[^\s\\])\*\*(?!\*)",
    "*": r"(?<=[^\s\\])\*(?![\w*])",
    "|": r"(?<=[^\s\\])\|_{0,2}(?!\w)",
}
#: Roles whose content is part of the sentence.
_TEXT_ROLES = frozenset(
    "abbr ab acronym ac dfn emphasis strong index term sub subscript sup superscript t title title-reference".split()
)
#: Roles that have text only when written as `text <target>`. Any role not listed is code.
_LINK_ROLES = frozenset("any doc download numref ref pep rfc wikipedia".split())
_TARGET = re.compile(r"\s?<[^<>]*+>\Z")
_EXPANSION = re.compile(r"\s?\([^()]*+\)\Z")
_IDENTIFIER = re.compile(r"(?=.*?\w[_(.:/][\w)/])\S+")


def inline_edits(text: str) -> Iterator[Span]:
    ahead = Lookahead(text)
    emphasis_ends: dict[int, int] = {}
    position = 0
    while match := _MARKUP.search(text, position):
        start, position = match.span()
        if start in emphasis_ends:
            position = emphasis_ends[start]
        elif not match["opener"]:
            yield _mark(match)
        elif closer := _closer(match, ahead):
            if "*" in match[0]:
                # Authors nest other markup in emphasis although the format does not, so the scan goes on inside.
                yield from (Span(start, position), Span(*closer.span()))
                emphasis_ends[closer.start()] = closer.end()
            else:
                yield from _enclosed(match, closer)
                position = closer.end()


def _mark(match: re.Match[str]) -> Span:
    if match["name"]:
        return Span(*match.span(), match[0], is_code=True)
    if match["dash"]:
        return Span(*match.span(), "–" if match[0] == "--" else "—")
    if match["literal"]:
        return Span(match.end() - 1, match.end())
    return Span(*match.span(), (match["escaped"] or "").strip())


def _closer(opener: re.Match[str], ahead: Lookahead) -> re.Match[str] | None:
    if opener.string[opener.start() - 1 : opener.end() + 1] in ('"*"', "'*'", '"|"', "'|'"):
        return None
    return ahead.find(_CLOSERS.get(opener[0], _CLOSERS["`"]), opener.end() + 1)


def _enclosed(opener: re.Match[str], closer: re.Match[str]) -> Iterator[Span]:
    content = opener.string[opener.end() : closer.start()]
    if opener[0] == "|" and content in ("br", "nbsp"):
        yield Span(opener.start(), closer.end(), " ")
        return
    is_text = False
    if opener[0] not in ("``", "|"):
        role = (opener["role"] or closer["role"] or "").rpartition(":")[2].lower()
        target = (_EXPANSION if role == "abbr" else _TARGET).search(content)
        is_text = bool(closer["link"] or opener[0] == "_`" or role in _TEXT_ROLES or (target and role in _LINK_ROLES))
        if target:
            is_text &= target.start() > 0
            content = content[: target.start()] or content
    if is_text and not _IDENTIFIER.fullmatch(content):
        yield from (Span(*opener.span()), Span(opener.end() + len(content), closer.end()))
    else:
        yield Span(opener.start(), closer.end(), content, is_code=True)
