"""Through pygls's own client, against the real command."""

import asyncio
import os
import sys
from ast import literal_eval
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from lsprotocol import types
from pygls.lsp.client import LanguageClient

import checker
from checker.editors.lsp.suppressing import suppression
from checker.project.fixing import edited
from checker.project.planning import Options
from checker.session import Session
from tests.samples import CLEAN, LONG_SUBJECT, PLUPERFECT, ROOT, rules_in


class Editor(LanguageClient):
    def __init__(self):
        super().__init__("test", "1")
        self.published = asyncio.Queue()
        self.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: self.published.put_nowait(params))

    async def diagnostics(self):
        return list((await asyncio.wait_for(self.published.get(), 60)).diagnostics)

    async def open(self, name, text, language_id="markdown"):
        self.uri = name if ":" in name else Path(name).absolute().as_uri()
        self.text_document_did_open(
            types.DidOpenTextDocumentParams(types.TextDocumentItem(self.uri, language_id, 1, text))
        )
        return await self.diagnostics()

    async def type(self, text):
        self.send(text)
        return await self.diagnostics()

    def send(self, text):
        changes = [types.TextDocumentContentChangeWholeDocument(text)]
        self.text_document_did_change(
            types.DidChangeTextDocumentParams(types.VersionedTextDocumentIdentifier(2, self.uri), changes)
        )

    async def actions(self, place):
        params = types.CodeActionParams(types.TextDocumentIdentifier(self.uri), place, types.CodeActionContext([]))
        return {action.title: action for action in await self.text_document_code_action_async(params)}


@asynccontextmanager
async def editor():
    client = Editor()
    await client.start_io(
        sys.executable, "-m", "checker", "lsp", "--messages", "en", env=os.environ | {"PYTHONPATH": str(ROOT)}
    )
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities(), root_uri=Path.cwd().as_uri()))
    client.initialized(types.InitializedParams())
    try:
        yield client
    finally:
        await client.shutdown_async(None)
        client.exit(None)
        await client.stop()


def codes(diagnostics):
    return [diagnostic.code for diagnostic in diagnostics]


def applied(text, action):
    """As an editor that counts UTF-16 units would."""
    lines = [line.encode("utf-16-le") for line in text.splitlines(keepends=True)] + [b""]
    data = b"".join(lines)
    (edits,) = action.edit.changes.values()
    for edit in reversed(edits):
        start, end = (sum(map(len, lines[: p.line])) + 2 * p.character for p in (edit.range.start, edit.range.end))
        data = data[:start] + edit.new_text.encode("utf-16-le") + data[end:]
    return data.decode("utf-16-le")


def test_typing_hovering_and_acting():
    async def session():
        async with editor() as client:
            text = f"# Pompe\r\n\r\n😀 {PLUPERFECT} Retirez la vis ainsi que la rondelle.\r\n"
            tense, adverb = await client.open("a.md", text)
            assert (tense.code, tense.severity) == ("complex-tense", types.DiagnosticSeverity.Warning)
            assert tense.range == types.Range(types.Position(2, 13), types.Position(2, 26))

            params = types.HoverParams(types.TextDocumentIdentifier(client.uri), tense.range.start)
            shown = (await client.text_document_hover_async(params)).contents.value
            assert shown.startswith("complex-tense: Learners")
            assert "difficulty" in shown and "connexity" in shown

            replaced = applied(text, (await client.actions(adverb.range))["Write “et”"])
            assert replaced == text.replace("ainsi que", "et")
            assert codes(await client.type(replaced)) == ["complex-tense"]
            assert (
                await client.type(applied(replaced, (await client.actions(tense.range))["Ignore complex-tense here"]))
                == []
            )

            (chain,) = await client.type("Serrez les vis de purge du circuit.")
            # This client reads an action that has a command as a bare command, and leaves that as text.
            action = (await client.actions(chain.range))["Add “vis de purge” to the glossary"]
            command = types.Command(**literal_eval(action.command))
            await client.workspace_execute_command_async(types.ExecuteCommandParams(command.command, command.arguments))
            assert await client.diagnostics() == []
            assert Path("cxcheck-terms.txt").read_text() == "vis de purge\n"

            client.text_document_did_close(types.DidCloseTextDocumentParams(types.TextDocumentIdentifier(client.uri)))
            assert await client.diagnostics() == []
            assert codes(await client.open("untitled:1", f"```\n{PLUPERFECT}\n```\n\n{LONG_SUBJECT}")) == [
                "long-subject"
            ]

    asyncio.run(session())


def test_settings_and_rules_are_followed_as_they_change(write):
    async def session():
        async with editor() as client:
            assert codes(await client.open("a.md", f"{PLUPERFECT} {CLEAN}")) == ["complex-tense"]
            write("style/own.yaml", "id: own\nmatch: {w: {text: vanne}}\nmessage: m")
            write("cxcheck.toml", 'ignore = ["complex-tense"]\nrule-folders = ["style"]')
            assert codes(await client.diagnostics()) == ["own"]
            write("style/own.yaml", "id: own\nmatch: {w: {txt: vanne}}\nmessage: m")
            (failure,) = await client.diagnostics()
            assert "own.yaml:2: unknown key 'txt'" in failure.message
            write("style/own.yaml", "id: own\nmatch: {w: {text: pompe}}\nmessage: mended")
            assert await client.diagnostics() == []

    asyncio.run(session())


def test_a_change_that_one_document_takes_in_reaches_the_others(write):
    async def session():
        async with editor() as client:
            assert [len(await client.open(name, PLUPERFECT)) for name in ("a.md", "b.md")] == [1, 1]
            write("cxcheck.toml", 'ignore = ["complex-tense"]')
            client.send(f"{PLUPERFECT} ")
            while not (published := await asyncio.wait_for(client.published.get(), 60)).uri.endswith("a.md"):
                pass
            assert not published.diagnostics

    asyncio.run(session())


WRAPPED = f"{CLEAN}\n{PLUPERFECT}\n{CLEAN}"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", WRAPPED),
        ("a.md", f"| A | B |\n|---|---|\n| {PLUPERFECT} | {CLEAN} |\n"),
        ("a.md", f"1. {CLEAN}\n2. **{PLUPERFECT}**\n"),
        ("a.mdx", WRAPPED),
        ("a.html", f"<p>{WRAPPED}</p>"),
        ("a.xml", f"<topic><p>{WRAPPED}</p></topic>"),
        ("a.rst", f"{WRAPPED}\n"),
        ("a.rst", f"{CLEAN}\n\n{PLUPERFECT}\n"),
        ("a.adoc", WRAPPED),
        ("a.tex", WRAPPED),
        ("a.po", f'msgid "It had"\nmsgstr "{PLUPERFECT}"\n'),
    ],
)
def test_a_finding_can_be_suppressed_in_each_format(write, name, text):
    session = Session(Options(lang="fr"))

    def check(text):
        return session.check(session.plans(text=text, name=name)).files[0]

    file = check(text)
    (sentence,) = (sentence for sentence in file.sentences if sentence.findings)
    edits = suppression(session.plans(text=text, name=name)[0].document, file, sentence, sentence.findings[0], check)
    assert rules_in(checker.check(write(name, edited(text, edits)), lang="fr")) == []
