"""Times a whole process, or an answer from one that is already running."""

import asyncio
import os
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from lsprotocol import types
from pygls.lsp.client import LanguageClient

CXCHECK = str(Path(sys.executable).with_name("cxcheck"))
_EDITS = 30
_SENTENCE = " Test {}."


class Timing(NamedTuple):
    seconds: float
    #: The largest process's peak, where it is known.
    megabytes: float | None = None


def process(command: Sequence[object], runs: int) -> Timing:
    """The best of `runs`."""
    times, memory = [], 0
    for _ in range(runs):
        started = time.perf_counter()
        child = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        times.append(time.perf_counter() - started)
        memory = max(memory, usage.ru_maxrss)
        if os.waitstatus_to_exitcode(status) not in (0, 1):
            raise SystemExit(f"{command} failed")
    return Timing(min(times), memory / 1024)


def _versions(text: str, addition: str) -> list[str]:
    """The text, then the text with a new sentence in one paragraph after another."""
    parts = text.split("\n\n")
    versions = [text]
    prose = [place for place, part in enumerate(parts) if part.endswith(".")]
    for number in range(_EDITS):
        parts[prose[number * len(prose) // _EDITS]] += addition.format(number)
        versions.append("\n\n".join(parts))
    return versions


def language_server(path: Path, *options: str, addition: str = _SENTENCE) -> Timing:
    """The median time from an edit to its diagnostics."""

    async def edit() -> list[float]:
        client = LanguageClient("benchmark", "1")
        published: asyncio.Queue[object] = asyncio.Queue()
        client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: published.put_nowait(params))
        client.feature(types.WINDOW_SHOW_MESSAGE)(lambda _: None)
        await client.start_io(CXCHECK, "lsp", *options)
        await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
        client.initialized(types.InitializedParams())
        first, *edited = _versions(path.read_text(encoding="utf-8"), addition)
        client.text_document_did_open(
            types.DidOpenTextDocumentParams(types.TextDocumentItem(path.as_uri(), "", 0, first))
        )
        await published.get()
        times = []
        for version, text in enumerate(edited, 1):
            document = types.VersionedTextDocumentIdentifier(version, path.as_uri())
            started = time.perf_counter()
            client.text_document_did_change(
                types.DidChangeTextDocumentParams(document, [types.TextDocumentContentChangeWholeDocument(text)])
            )
            await published.get()
            times.append(time.perf_counter() - started)
        await client.shutdown_async(None)
        client.exit(None)
        await client.stop()
        return times

    return Timing(median(asyncio.run(edit())))


def http_server(path: Path) -> Timing:
    """The median time that LanguageTool's `check` takes after an edit."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = subprocess.Popen(
        [CXCHECK, "serve", "--port", str(port)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    opener = build_opener(ProxyHandler({}))

    def ask(text: str) -> float:
        started = time.perf_counter()
        opener.open(f"http://127.0.0.1:{port}/v2/check", urlencode({"text": text, "language": "auto"}).encode()).read()
        return time.perf_counter() - started

    try:
        first, *edited = _versions(path.read_text(encoding="utf-8"), _SENTENCE)
        while server.poll() is None:
            with suppress(OSError):
                ask(first)
                break
            time.sleep(0.1)
        return Timing(median(map(ask, edited)))
    finally:
        server.terminate()
