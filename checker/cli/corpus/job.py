"""One run of a corpus command: where its texts come from, and where its results go."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from io import TextIOWrapper
from itertools import chain, islice
from pathlib import Path
from typing import TextIO

from checker.cli.common import ErrorLog, input_paths, options_of
from checker.cli.corpus.options import FORMATS
from checker.cli.progress import progress_bar
from checker.corpus import plots
from checker.corpus.documents import Measures, document_measures
from checker.corpus.measuring import Measurer
from checker.corpus.running import Found, Runner
from checker.corpus.tables import Report
from checker.corpus.texts import Reader, Text
from checker.corpus.writing import write_csv, write_json, write_text
from checker.errors import CxcheckError
from checker.project.cache import disk_cache
from checker.readers.files import atomic_file
from checker.reports.printable import printable

#: The options that name something to read.
_INPUTS = ("queries", "documents", "run", "qrels", "classifier", "examples", "factors", "config")


class Job:
    def __init__(self, options: Namespace) -> None:
        self.options, self.errors, self.progress = options, ErrorLog(), ExitStack()
        self.paths = input_paths(options.paths)
        self.reader = Reader(
            self.errors, self.note, options_of(options), options.text, options.blocks, dict(options.only)
        )
        suffix = options.output.suffix[1:].lower() if options.output else ""
        self.format = options.format or (suffix if suffix in FORMATS[options.command] else "text")
        self._check_destinations()
        self._standard_output = sys.stdout  # a progress bar puts its own in that place, which leads to the terminal
        # Rows that stream to the terminal show their own progress, and would tear a bar.
        is_streaming = options.command == "features" and not options.output and sys.stdout.isatty()
        on_progress = None if is_streaming else self.progress.enter_context(progress_bar())
        self.runner = Runner(disk_cache(options.cache, options.model), options.jobs, on_progress)

    def note(self, message: str) -> None:
        print(printable(f"cxcheck: {message}"), file=sys.stderr)

    def measurer(self, *, with_wording: bool = False) -> Measurer:
        return Measurer(with_wording, self.options.factors, self.options.model)

    def parsed(self, texts: Sequence[Text]) -> Iterator[tuple[Text, list[Found]]]:
        return self.runner.documents(texts, len(texts), self.measurer(with_wording=True))

    def measured(self, texts: Sequence[Text]) -> list[Measures]:
        return [document_measures(found) for _, found in self.parsed(texts)]

    def save(self, content: object) -> None:
        if self.options.save:
            with _opened(self.options.save) as stream:
                stream.write(json.dumps(content, indent=1, allow_nan=False) + "\n")

    def deliver(self, report: Report, own_format: Callable[[TextIO], None] | None = None) -> None:
        """`own_format` writes the format that only this command has."""
        options = self.options
        table = report.table(options.table or report.main)
        if isinstance(table.rows, list):  # nothing is left to parse
            self.progress.close()
        if options.columns:
            table = table.narrowed(options.columns)
        if not isinstance(table.rows, list):  # what is wrong with a stream's first row shows before anything is written
            rows = iter(table.rows)
            table.rows = chain(list(islice(rows, 1)), rows)
        tables = [table] if options.table or options.columns else report.tables
        if options.plot and report.plot:
            plots.save(report.plot, options.plot)
        with _opened(options.output) if options.output else nullcontext(self._standard_output) as stream:
            if self.format == "csv":
                write_csv(table, stream)
            elif self.format == "json":
                write_json(tables, stream)
            elif self.format == "text":
                write_text(tables, stream)
            elif own_format:
                own_format(stream)

    def _check_destinations(self) -> None:
        """Before the long work, not after it."""
        options = self.options
        if options.plot and options.plot.suffix.lower() not in plots.SUFFIXES:
            raise CxcheckError(f"{options.plot}: a plot's name must end in {', '.join(plots.SUFFIXES)}")
        destinations = [path for path in (options.output, options.save, options.plot) if path]
        if len({*map(os.path.realpath, destinations)}) < len(destinations):
            raise CxcheckError(f"{destinations[-1]}: two results would go to this one file")
        others = [
            *filter(None, (getattr(options, name, None) for name in _INPUTS)),
            *getattr(options, "vocabulary", ()),
        ]
        for path in destinations:
            if path.is_dir() or not path.parent.is_dir():
                raise CxcheckError(f"{path}: " + ("is a folder" if path.is_dir() else "its folder does not exist"))
            inputs = [*others, *self.reader.files([*self.paths, *options.apply, *others])] if path.is_file() else []
            if any(os.path.exists(each) and path.samefile(each) for each in inputs):
                raise CxcheckError(f"{path}: this would overwrite a file that is being read")


@contextmanager
def _opened(path: Path) -> Iterator[TextIO]:
    """A file takes its name only once it is whole. A link, a pipe or a device is written as it is."""
    is_plain = (path.is_file() and not path.is_symlink()) or not os.path.lexists(path)
    try:
        with atomic_file(path) if is_plain else path.open("wb") as file:
            stream = TextIOWrapper(file, encoding="utf-8", errors="backslashreplace", newline="")
            yield stream
            stream.detach()
    except BrokenPipeError:
        raise
    except OSError as error:
        raise CxcheckError(f"{path}: {error.strerror}") from error
