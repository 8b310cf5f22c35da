"""LaTeX, read without expanding its macros.

A scanner, because pylatexenc recurses on nested braces and fails on verbatim text that it has not been told of.
"""

import re
from typing import NamedTuple

from checker.readers.blocks import BlockBuilder
from checker.readers.latex import names
from checker.readers.latex.cursor import Tokens
from checker.readers.latex.tokens import Token
from checker.readers.passages import Passage, Span
from checker.readers.signals import signalled_kind

_TITLE = re.compile(r"[^\W\d_a-zа-я][^\W\d_A-Z'’][^=]*|L['’][^=]*")
#: Several words, or one that no identifier would be, and no `key=value`.
_PROSE = re.compile(r"(?![^$]*\w ?=)[\s\S]*?(?:[^\W\d]{2}[,.:]?[\s~]+\S|[^\W\x00-\x7f])")
_CODE_NAME = re.compile(r"code|verb|tt$|inline|file|path|cmd|input|^cs|^cl[ai]", re.IGNORECASE)


class _Scope(NamedTuple):
    """A group or an environment, up to the token that closes it."""

    closer: int
    kind: str = "paragraph"
    language: str | None = None
    #: Of an environment, its name.
    name: str = ""
    #: Of a heading or a footnote, the text that it interrupts.
    interrupted: list[Span] | None = None
    closing_text: str = ""


def read(builder: BlockBuilder) -> None:
    _Reader(builder).read()


class _Reader:
    def __init__(self, builder: BlockBuilder) -> None:
        self._builder, self._tokens = builder, Tokens(builder)
        self._scopes = [_Scope(len(self._tokens))]
        self._draft: list[Span] = []
        self._in_preamble = self._has_preamble = False

    def read(self) -> None:
        tokens = self._tokens
        while tokens.place < len(tokens):
            if tokens.place >= self._scopes[-1].closer:
                self._close()
            else:
                self._token(tokens.next())
        self._finish()

    def _token(self, token: Token) -> None:
        if token.kind in ("text", "space", "verb"):
            self._add(token.text or "…", token, is_code=token.kind == "verb")
        elif token.kind == "command":
            self._command(token, token.text[1:].removesuffix("*"))
        elif token.kind == "begin":
            self._environment(token, token.text.removesuffix("*"))
        elif token.kind in ("par", "end") or token.text == "&":
            self._finish()
        elif token.kind == "mark":
            self._mark(token)

    def _add(self, text: str, token: Token, *, is_code: bool = False) -> None:
        if text and (self._draft or not text.isspace()):
            self._draft.append(Span(token.start, token.end, text, is_code))

    def _code(self, first: Token) -> None:
        """Add all that has been read since `first` as one noun."""
        whole = first._replace(end=self._tokens.last.end)
        self._add(self._builder.source[whole.start : whole.end], whole, is_code=True)

    def _trim(self) -> None:
        while self._draft and self._draft[-1].text.isspace():
            self._draft.pop()

    def _in_sentence(self) -> bool:
        last = next((span.text for span in reversed(self._draft[-8:]) if not span.text.isspace()), ".")
        return last not in ".!?"

    def _finish(self) -> None:
        scope, draft, self._draft = self._scopes[-1], self._draft, []
        if draft and (scope.kind == "heading" or not self._in_preamble):
            Passage(draft).write(self._builder, scope.kind, (), scope.language)

    def _open(self, closer: int, kind: str | None = None, name: str = "", closing_text: str = "") -> None:
        parent = self._scopes[-1]
        scope = _Scope(min(closer, parent.closer), kind or parent.kind, parent.language, name, None, closing_text)
        if kind and not name:
            scope, self._draft = scope._replace(interrupted=self._draft), []
        self._scopes.append(scope)

    def _close(self) -> None:
        scope, tokens = self._scopes[-1], self._tokens
        if tokens.place == scope.closer:
            self._add(scope.closing_text, tokens.next())
        if scope.name or scope.interrupted is not None:
            self._finish()
            self._draft = scope.interrupted or []
        if scope.name == "document" and self._has_preamble:
            tokens.place = len(tokens)
        self._scopes.pop()

    def _mark(self, token: Token) -> None:
        tokens = self._tokens
        if token.text in "[]":
            self._add(token.text, token)
        elif (closer := tokens.closer()) is None:
            return
        elif token.text == "{" and tokens.peek().text not in (r"\tt", r"\ttfamily"):
            self._open(closer)
        else:
            is_display = token.text == r"\[" or (token.text == "$" == tokens.peek().text)
            tokens.place = closer + 1
            if is_display:
                self._display(token)
            else:
                self._code(token)

    def _display(self, first: Token) -> None:
        """A formula set apart is a noun of the sentence that leads into it, which may go on after it."""
        if self._in_sentence():
            whole = first._replace(end=self._tokens.last.end)
            self._draft += [Span(first.start, first.start, " "), Span(whole.start, whole.end, "…", is_code=True)]
        self._line_break(self._tokens.last)

    def _line_break(self, token: Token) -> None:
        following = self._tokens.peek(over_space=True)
        goes_on = self._in_sentence() and not following.text[:1].isupper()
        if self._scopes[-1].name not in names.TABLES and (goes_on or self._scopes[-1].kind == "heading"):
            self._add(" ", token)
        else:
            self._finish()

    def _command(self, token: Token, name: str) -> None:
        tokens = self._tokens
        if name in names.CHARACTERS:
            if name == "fg":
                self._trim()
            self._add(names.CHARACTERS[name], token)
        elif name in ("\\", "newline", "tabularnewline"):
            tokens.arguments(0)
            self._line_break(token)
        elif name in names.SILENT:
            self._declare(name, tokens.arguments(names.SILENT[name]))
            if name == "hspace":
                self._add(" ", token)
        elif name in names.CODE:
            tokens.arguments(names.CODE[name])
            self._code(token)
        elif name in names.MARKERS:
            self._trim()
            tokens.arguments(1)
        elif name in names.BLOCKS:
            self._trim()
            if names.BLOCKS[name] == "heading":
                self._finish()
            tokens.arguments(0)
            if closer := tokens.enter("{"):
                self._open(closer, names.BLOCKS[name])
        elif name == "enquote" and (closer := tokens.enter("{")):
            self._add("“", token)
            self._open(closer, closing_text="”")
        elif name == "item" or name in names.BREAKS:
            self._finish()
            if name == "item":
                self._item()
        elif name in ("def", "gdef", "edef"):
            tokens.skip_definition()
        elif name == "iffalse":
            tokens.skip_pair()
        elif not name.startswith("if"):
            self._unknown(token, name)

    def _unknown(self, token: Token, name: str) -> None:
        """A macro of the author's. Its last argument is read if it looks like prose; otherwise it is one noun."""
        tokens = self._tokens
        is_declaration = tokens.place > 1 and tokens[tokens.place - 2].text == "{" and tokens.peek().kind == "space"
        groups = [opener for opener in tokens.adjacent_arguments() if tokens[opener].text == "{"]
        if groups and not _CODE_NAME.search(name) and _PROSE.match(tokens.preview(groups[-1])):
            tokens.place = groups[-1]
            if kind := signalled_kind(name):
                self._finish()
                self._open(tokens.enter("{") or 0, kind)
        elif not is_declaration and (self._in_sentence() or tokens.peek().text[:1] not in ("\n", "")):
            self._code(token)

    def _item(self) -> None:
        scope = self._scopes[-1]
        if scope.name:
            self._scopes[-1] = scope._replace(kind=names.LISTS.get(scope.name, "item"))
        if closer := self._tokens.enter("["):
            if scope.name == "description" or _TITLE.fullmatch(self._tokens.preview(self._tokens.place - 1)):
                self._open(closer, "item")
            else:
                self._tokens.place = closer + 1

    def _environment(self, token: Token, name: str) -> None:
        tokens = self._tokens
        closer = tokens.closer()
        if closer and (name in names.DISPLAYS or name.endswith("command")):
            tokens.place = closer + 1
            self._display(token)
            return
        self._finish()
        self._in_preamble &= name != "document"
        if closer is None or name in names.OPAQUE:
            tokens.skip_pair()
            return
        self._open(closer, "cell" if name in names.TABLES else signalled_kind(name), name)
        if name in names.TABLES:
            tokens.arguments(names.TABLES[name])
        elif name == "otherlanguage":
            self._declare("selectlanguage", tokens.arguments(1))
        elif name != "document":
            if tokens.peek().text == " " and tokens.peek(over_space=True).text == "[":
                tokens.next()
            for opener in tokens.adjacent_arguments():
                if _TITLE.fullmatch(tokens.preview(opener)):
                    tokens.place = opener + 1
                    self._open(tokens.closer() or 0, "heading")
                    break

    def _declare(self, command: str, arguments: list[str]) -> None:
        """Note what a command says about the preamble or the language."""
        if command == "documentclass" and not self._builder.blocks:
            self._in_preamble = self._has_preamble = True
        elif command == "selectlanguage" and arguments and not self._in_preamble:
            self._finish()
            self._scopes[-1] = self._scopes[-1]._replace(language=names.LANGUAGES.get(arguments[-1]))
        elif self._in_preamble and arguments:
            self._builder.language = names.main_language(command, arguments) or self._builder.language
