"""Keeps an editor's open documents checked."""

import asyncio
import os
import re
from contextlib import suppress
from dataclasses import replace

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from checker.editors.lsp.buffers import ADD_TERM, SOURCE, Buffer
from checker.errors import CxcheckError
from checker.project.cache import Memory
from checker.project.glossary import add_term
from checker.project.planning import Options
from checker.readers import FORMATS
from checker.session import Session
from checker.version import __version__

#: Seconds between looks at settings, rules and dictionaries. Not every editor can watch files for a server.
_POLL = 0.5
#: Editors' names for our formats, where they differ.
_LANGUAGE_IDS = {"restructuredtext": "rst", "tex": "latex", "gettext": "po", "nxml": "xml"}


class Server(LanguageServer):
    def __init__(self, options: Options) -> None:
        # pygls would apply partial changes by Python's idea of a line, which is not the protocol's.
        super().__init__(SOURCE, __version__, types.TextDocumentSyncKind.Full)
        self._options = options
        self._session = Session(options, Memory())
        self._buffers: dict[str, Buffer] = {}
        self._pending: dict[str, asyncio.TimerHandle] = {}
        self._told: set[str] = set()
        #: The one under which every open document was last checked.
        self._shown_planner = self._session.planner

    def enter_workspace(self) -> None:
        """Without a settings file, a project's baseline and glossary are in the folder from which it is checked."""
        options = self._options
        rules, glossaries = (tuple(map(os.path.abspath, paths)) for paths in (options.rules, options.glossaries))
        config = options.config and os.path.abspath(options.config)
        options = replace(options, config=config, rules=rules, glossaries=glossaries)
        with suppress(OSError):
            os.chdir(self.workspace.root_path or os.curdir)
        self._session = Session(options, Memory())
        self._shown_planner = self._session.planner

    def start_watching(self) -> None:
        # Checking one document can take in a change that the others have yet to see.
        if self._session.planner.is_stale() or self._session.planner is not self._shown_planner:
            self.refresh_all()
        asyncio.get_running_loop().call_later(_POLL, self.start_watching)

    def refresh_soon(self, uri: str) -> None:
        """Keystrokes that are already waiting are checked as one."""
        if uri not in self._pending:
            self._pending[uri] = asyncio.get_running_loop().call_later(0.001, self.refresh, uri)

    def refresh(self, uri: str) -> None:
        session, earlier = self._session, self._buffers.get(uri)
        self.forget(uri)
        document = self.workspace.get_text_document(uri)
        diagnostics, encoding = [], types.PositionEncodingKind(self.workspace.position_encoding).value
        name = _name(uri, document.language_id)
        try:
            text = document.source
            for plan in session.plans_after(earlier.plan, text) if earlier else session.plans(text=text, name=name):
                buffer = Buffer(session, plan, uri, text, encoding)
                self._buffers[uri], diagnostics = buffer, buffer.diagnostics()
                for note in {*buffer.file.notes} - self._told:
                    self._told.add(note)
                    self.window_show_message(types.ShowMessageParams(types.MessageType.Info, note))
        except CxcheckError as error:
            diagnostics = [_failure(error, name)]
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, diagnostics, document.version))

    def forget(self, uri: str) -> None:
        self._buffers.pop(uri, None)
        if timer := self._pending.pop(uri, None):
            timer.cancel()

    def buffer(self, uri: str) -> Buffer | None:
        if uri in self._pending:
            self.refresh(uri)
        return self._buffers.get(uri)

    def add_term(self, uri: str, term: str) -> None:
        try:
            if buffer := self.buffer(uri):
                add_term(buffer.plan.settings, term)
                self.refresh_all()
        except CxcheckError as error:
            self.window_show_message(types.ShowMessageParams(types.MessageType.Error, str(error)))

    def refresh_all(self) -> None:
        for uri in list(self.workspace.text_documents):
            self.refresh(uri)
        self._shown_planner = self._session.planner


def _name(uri: str, language_id: str | None) -> str:
    """A document that has never been saved takes its format from the editor."""
    if path := to_fs_path(uri):
        return path
    name = _LANGUAGE_IDS.get(language_id or "", language_id or "")
    return "untitled" + FORMATS.get(name, FORMATS["text"])[0]


def _failure(error: CxcheckError, path: str) -> types.Diagnostic:
    """A text that cannot be checked must not look clean."""
    line = int(found[1]) - 1 if (found := re.match(rf"{re.escape(path)}:(?: line )?(\d+): ", str(error))) else 0
    place = types.Range(types.Position(line, 0), types.Position(line + 1, 0))
    return types.Diagnostic(range=place, message=str(error), severity=types.DiagnosticSeverity.Error, source=SOURCE)


def make_server(options: Options) -> Server:
    server = Server(options)

    @server.feature(types.INITIALIZED)
    def initialized(_: types.InitializedParams) -> None:
        server.enter_workspace()
        server.start_watching()

    @server.feature(types.TEXT_DOCUMENT_DID_OPEN)
    def opened(params: types.DidOpenTextDocumentParams) -> None:
        server.refresh_soon(params.text_document.uri)

    @server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def changed(params: types.DidChangeTextDocumentParams) -> None:
        server.refresh_soon(params.text_document.uri)

    @server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def closed(params: types.DidCloseTextDocumentParams) -> None:
        server.forget(params.text_document.uri)
        server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(params.text_document.uri, []))

    @server.feature(types.TEXT_DOCUMENT_HOVER)
    def hover(params: types.HoverParams) -> types.Hover | None:
        buffer = server.buffer(params.text_document.uri)
        return buffer.hover(params.position) if buffer else None

    @server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix]))
    def code_actions(params: types.CodeActionParams) -> list[types.CodeAction]:
        buffer = server.buffer(params.text_document.uri)
        return list(buffer.actions(params.range)) if buffer else []

    @server.command(ADD_TERM)
    def add_to_glossary(uri: str, term: str) -> None:
        server.add_term(uri, term)

    return server
