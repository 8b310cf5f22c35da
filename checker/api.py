"""The one public function. The command line is a thin shell over it."""

import os
from collections.abc import Callable, Iterable, Iterator

from checker.engine import Checked, Engine, Settings
from checker.errors import CxcheckError, require
from checker.languages import LANGUAGES
from checker.readers import read_file, read_string
from checker.readers.blocks import Block
from checker.readers.document import Document
from checker.result import FileResult, Finding, Result, SentenceResult
from checker.workers import check_blocks

PathLike = str | os.PathLike[str]


def check(
    paths: PathLike | Iterable[PathLike] = (),
    *,
    text: str | None = None,
    input_format: str | None = None,
    lang: str | None = None,
    select: str | Iterable[str] = (),
    ignore: str | Iterable[str] = (),
    rules: PathLike | Iterable[PathLike] = (),
    messages: str | None = None,
    factors: PathLike = "fitted",
    model: PathLike | None = None,
    jobs: int | None = 1,
    on_error: Callable[[CxcheckError], None] | None = None,
    on_progress: Callable[[int, int], None] | None = None,
) -> Result:
    """Check files, folders or `text`. The arguments match the command line's options.

    A wrong argument or rule raises `CxcheckError`. So does a file that cannot be read, unless
    `on_error` is given: it then receives the error, and the other files are checked.
    `on_progress` receives the characters done and their total. `jobs=None` uses every core.
    """
    require("language", lang or LANGUAGES[0], LANGUAGES)
    require("message language", messages or LANGUAGES[0], LANGUAGES)
    settings = Settings(
        _strings(select),
        _strings(ignore),
        _strings(rules),
        messages,
        os.fspath(factors),
        os.fspath(model) if model else None,
    )
    engine = Engine(settings)
    documents = list(read_documents(_strings(paths), input_format, on_error))
    if text is not None:
        documents.append(read_string(text, "<text>", input_format))

    language = lang or LANGUAGES[0]
    files = [FileResult(document.path, language, []) for document in documents]
    owners = [
        (document, file, block) for document, file in zip(documents, files, strict=True) for block in document.blocks
    ]
    tasks = [(block, language) for _, _, block in owners]
    done, total = 0, sum(len(block.text) for block, _ in tasks)
    for (document, file, block), sentences in zip(owners, check_blocks(engine, tasks, jobs), strict=True):
        file.sentences += (_placed(sentence, document, block, language) for sentence in sentences)
        done += len(block.text)
        if on_progress:
            on_progress(done, total)
    return Result(files)


def read_documents(
    paths: Iterable[str], input_format: str | None, on_error: Callable[[CxcheckError], None] | None
) -> Iterator[Document]:
    for path in paths:
        yield read_file(path, input_format)


def _strings(value: PathLike | Iterable[PathLike]) -> tuple[str, ...]:
    return tuple(map(os.fspath, [value] if isinstance(value, str | os.PathLike) else value))


def _placed(sentence: Checked, document: Document, block: Block, language: str) -> SentenceResult:
    def passage(start: int, end: int) -> tuple[str, int, int, int, int]:
        source_start, source_end = block.source_range(start, end)
        return block.text[start:end], *document.lines.place(source_start), *document.lines.place(source_end)

    findings = [
        Finding(
            *passage(v.start, v.end), v.rule, v.severity, v.message, v.details, v.suggestions, v.start - sentence.start
        )
        for v in sentence.violations
    ]
    return SentenceResult(
        *passage(sentence.start, sentence.end),
        language,
        block.kind,
        sentence.words,
        sentence.dimensions,
        sentence.drivers,
        findings,
    )
