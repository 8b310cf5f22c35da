"""The translations in a gettext catalogue. A scanner, because polib gives no columns."""

import html
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from checker.readers.blocks import BlockBuilder
from checker.readers.passages import Line, Passage, Span, lines_of, refusal
from checker.readers.rst.inline import inline_edits

_STRING = re.compile(r'(?P<keyword>msgctxt|msgid(?:_plural)?|msgstr(?:\[\d+\])?)?\s*+"(?P<text>(?:[^"\\]|\\.)*+)"')
_RUN = re.compile(r"\\(?:[0-7]{1,3}|x[\da-fA-F]{1,2}|(?P<escaped>.))|(?P<plain>[^\\]+)")
_ESCAPES = dict.fromkeys("abfrtv", " ") | {"n": "\n"}
_LANGUAGE = re.compile(r"^Language: *([A-Za-z]{2,3}(?:[_-][A-Za-z]+)?)", re.MULTILINE)
_PARAGRAPH = re.compile(r"(?:[^\n]++|\n(?!\n))++")
_PROMPT = re.compile(r"(?:>>>|\$|\w++>|[\w.]++ =) ")
_CODE_LINE = re.compile(r" = |\w\((?!s\))|[{}]\W?$")
_MARKUP = re.compile(
    r"""(?P<percent>%%)
    | (?P<entity>&\#?\w{1,8};)
    | (?P<space></?(?:br|p|li|ul|ol|div|h\d)\b[^<>]*+>)
    | (?P<markup></?(?:a|b|i|u|em|strong|span|small|big)\b[^<>]*+>|&(?=[^\W\d]))
    | <(?P<tag>code|tt|kbd)>[^<>]*+</(?P=tag)> | </?\w[\w-]*+/?>
    | %(?:\d+\$|\(\w+\))?[-+\#0']{0,3}[\d*]{0,3}(?:\.[\d*]{1,3})?(?:hh?|ll?|[Lzjt])?[a-zA-Z@] | %\d{1,2}
    | \{\{[^{}]*+\}\} | [$%]?\{[\w.\[\]]*+(?:[!:][^{}\s]*+)?\} | \$[A-Za-z_]\w*+""",
    re.VERBOSE,
)


@dataclass
class _Entry:
    strings: defaultdict[str, list[Span]] = field(default_factory=lambda: defaultdict(list))
    is_from_sphinx: bool = False


def read(builder: BlockBuilder) -> None:
    entry, keyword = _Entry(), ""
    for line in lines_of(builder.source):
        if keyword.startswith("msgstr") and line.text.startswith(("#", "msgctxt", "msgid")):
            _write(builder, entry)
            entry, keyword = _Entry(), ""
        if line.text.startswith("#:"):
            entry.is_from_sphinx |= ".rst:" in line.text
        elif line.text.startswith("#"):
            if not line.text.startswith(("#,", "#|", "#~")):
                builder.comment(line.text[1:].removeprefix("."), line.start, line.end)
        elif line.text:
            string = _STRING.fullmatch(line.text)
            if not string or not (keyword := string["keyword"] or keyword):
                raise refusal(builder.source, line.start, "expected msgid or msgstr and a string in double quotes")
            entry.strings[keyword] += _unescaped(line, string)
    _write(builder, entry)


def _unescaped(line: Line, string: re.Match[str]) -> Iterator[Span]:
    for run in _RUN.finditer(line.text, *string.span("text")):
        text = run["plain"] or _ESCAPES.get(run["escaped"], run["escaped"]) or " "
        yield Span(line.start + run.start(), line.start + run.end(), text)


def _write(builder: BlockBuilder, entry: _Entry) -> None:
    strings = {keyword: Passage(spans) for keyword, spans in entry.strings.items()}
    originals = [string.text for keyword, string in strings.items() if keyword.startswith("msgid")]
    translations = [string for keyword, string in strings.items() if keyword.startswith("msgstr")]
    for translation in translations:
        if not any(originals):
            if language := _LANGUAGE.search(translation.text):
                builder.language = language[1].replace("_", "-")
        elif translation.text not in originals and not _is_listing(originals[0], entry):
            for paragraph in _PARAGRAPH.finditer(translation.text):
                part = translation.part(*paragraph.span())
                part.write(builder, "paragraph", [*inline_edits(part.text), *_message_edits(part.text)])


def _is_listing(original: str, entry: _Entry) -> bool:
    """Whether a message is a code block. Sphinx keeps line breaks in nothing else; elsewhere we go by its looks."""
    lines = original.splitlines()
    if len(lines) < 2 or _PROMPT.match(original):
        return bool(_PROMPT.match(original))
    return entry.is_from_sphinx or 2 * sum(bool(_CODE_LINE.search(line)) for line in lines) > len(lines)


def _message_edits(text: str) -> Iterator[Span]:
    """Placeholders, and the tags and keyboard accelerators of an interface."""
    for match in _MARKUP.finditer(text):
        meanings = {"percent": "%", "entity": html.unescape(match[0]), "space": " ", "markup": ""}
        meaning = meanings.get(match.lastgroup or "")
        yield Span(*match.span(), match[0] if meaning is None else meaning, is_code=meaning is None)
