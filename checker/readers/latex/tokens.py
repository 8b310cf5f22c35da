"""Cuts LaTeX into tokens, and pairs those that open something with those that close it."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from checker.readers.blocks import BlockBuilder
from checker.readers.latex.names import ACCENTS, LETTERS, SIGNS, VERBATIM
from checker.readers.passages import Lookahead, refusal

_SYMBOL_ACCENTS = re.escape("".join(name for name in ACCENTS if not name.isalpha()))
_LETTER_ACCENTS = "".join(filter(str.isalpha, ACCENTS))
_LENGTH = r"-?[\d.]{1,9}[ ]?(?:pt|cm|mm|em|ex|in|fil+|\\[a-z]++)"
_TOKEN = re.compile(
    rf"""(?P<comment>%(?P<remark>[^\n]*+)(?:\n[ \t]*+(?!\n))?)
    | (?P<par>\n[ \t]*+\n\s*+|\\par\b)
    | (?P<space>[ \t]++|\n)
    | \\(?P<edge>begin|end)[ ]?\{{(?P<environment>[\w*@-]++)\}}
    | (?P<verb>\\(?:[vV]erb\*?|lstinline|mintinline|url|path|nolinkurl|href)(?![A-Za-z])(?:\[[^\]\n]{{0,200}}+\])?
        (?:(?<=mintinline)\{{\w++\}}|(?<=\])\{{\w++\}}(?=[{{|]))?|\\[a-z]++(?=\|[\w\\]++\|))
    | (?P<accent>\\(?:[{_SYMBOL_ACCENTS}]|[{_LETTER_ACCENTS}](?![A-Za-z]))[ ]?
        (?:\{{\\?[^\W\d]\}}|\\[ij]\b[ ]?|[^\W\d]))
    | (?P<letter>\\(?:{"|".join(LETTERS)})(?![A-Za-z])[ \t]*+)
    | (?P<setting>\\[A-Za-z@]++(?:[ ]?=[ ]?(?:{_LENGTH}|-?\d++)|[ ]?{_LENGTH}\b)
        (?:[ ](?:plus|minus)[ ]{_LENGTH})*+|\\if(?:num|dim)\b[^<=>\n]{{0,80}}+[<=>][ ]?\w*+
        |\\cmidrule(?:\(\w++\))?\{{[\d-]++\}})
    | (?P<mark>[{{}}\[\]$&]|\\[\[\]()])
    | (?P<command>\\(?:[A-Za-z@]++\*?|\\\*?|[\s\S]))
    | (?P<sign>(?:(?!"[=~])|(?<=[а-яё]))(?:{"|".join(map(re.escape, SIGNS))}))
    | (?P<text>\w(?:[ ]?\w|[\u0300-\u036f])*+|[\s\S])""",
    re.VERBOSE,
)
_OPENERS = {"]": "[", r"\]": r"\[", r"\)": r"\(", r"\fi": r"\iffalse", r"\else": r"\iffalse"}


class Token(NamedTuple):
    kind: str
    #: The token as written; of a command or an environment, its name; of verbatim text, its content.
    text: str
    start: int
    end: int


def tokenize(builder: BlockBuilder) -> Iterator[Token]:
    source, position = builder.source, 0
    ahead = Lookahead(source)
    while match := _TOKEN.match(source, position):
        start, position = match.span()
        name = match["environment"]
        if match["comment"]:
            builder.comment(match["remark"], start, match.end("remark"))
        elif match["edge"] == "begin" and name.rstrip("*") in VERBATIM:
            if not (closer := ahead.find(re.escape(rf"\end{{{name}}}"), position)):
                raise refusal(source, start, rf"\begin{{{name}}} is never closed")
            if name == "comment":
                builder.comment(source[position : closer.start()], start, closer.end())
            position = closer.end()
            yield Token("par", "", start, position)
        elif name:
            yield Token(match["edge"], name, start, position)
        elif match["verb"]:
            position = _verbatim_end(source, position)
            content = source[match.end() + 1 : position - 1]
            yield Token("setting" if match[0].startswith(r"\href") else "verb", content, start, position)
        elif match.lastgroup in ("sign", "letter", "accent"):
            yield Token("text", _character(match), start, position)
        else:
            yield Token(match.lastgroup or "", match[0], start, position)


def _character(match: re.Match[str]) -> str:
    if match["accent"]:
        return unicodedata.normalize("NFC", match[0].rstrip("} ")[-1] + ACCENTS[match[0][1]])
    return SIGNS.get(match[0]) or LETTERS[match[0][1:].rstrip()]


def _verbatim_end(source: str, start: int) -> int:
    """Inline verbatim text ends at its delimiter, or with its line."""
    delimiter, depth = source[start : start + 1], 0
    for index in range(start, len(source)):
        character = source[index]
        if delimiter == "{":
            depth += (character == "{") - (character == "}")
        if character == "\n":
            return index
        if index > start and (depth == 0 if delimiter == "{" else character == delimiter):
            return index + 1
    return len(source)


def pair(tokens: list[Token]) -> dict[int, int]:
    """For each token that opens something, the index of the one that closes it within the same braces."""
    closers: dict[int, int] = {}
    groups: list[tuple[int, defaultdict[str, list[int]]]] = [(-1, defaultdict(list))]
    last_of_double = -1
    for index, (kind, text, _, _) in enumerate(tokens):
        brace, opened = groups[-1]
        if kind == "par":
            for mark in ("$", "$$", "[", r"\("):
                opened.pop(mark, None)
        elif kind in ("begin", "end"):
            if kind == "begin":
                opened[text].append(index)
            elif opened[text]:
                closers[opened[text].pop()] = index
        elif kind not in ("mark", "command") or index == last_of_double:
            continue
        elif text == "{":
            groups.append((index, defaultdict(list)))
        elif text == "}" and len(groups) > 1:
            closers[brace] = index
            groups.pop()
        elif text == "$":
            if not opened["$"] and index + 1 < len(tokens) and tokens[index + 1][:2] == ("mark", "$"):
                text, last_of_double = "$$", index + 1
            if opened[text]:
                closers[opened[text].pop()] = index + len(text) - 1
            else:
                opened[text].append(index)
        elif text in "[]" and (opened["$"] or opened["$$"]):
            continue
        elif text in _OPENERS.values():
            opened[text].append(index)
        elif text in _OPENERS and opened[_OPENERS[text]]:
            closers[opened[_OPENERS[text]].pop()] = index
    return closers
