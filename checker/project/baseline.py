"""Findings that a team has accepted for now, so that only new ones are reported.

A finding is known by its rule, its words and its sentence, never by its line.
"""

import hashlib
import json
import os
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from checker.errors import CxcheckError
from checker.readers.files import read_text, write_atomically
from checker.result import FileResult, Finding, SentenceResult
from checker.syntax.tokens import plain_spelling

FILE_NAME = "cxcheck-baseline.json"
FORMAT_VERSION = 1


def usual_path(document: str, root: Path) -> str:
    """The nearest baseline above a document, or else where its project's would be."""
    nearest = (folder / FILE_NAME for folder in Path(os.path.abspath(document)).parents)
    return str(next(filter(os.path.isfile, nearest), root / FILE_NAME))


class Baseline:
    def __init__(self, path: str, *, must_exist: bool) -> None:
        self._path = Path(path)
        #: For each file, for each rule, the marks of its findings.
        self._files: dict[str, dict[str, list[str]]] = self._read() if must_exist or os.path.exists(path) else {}

    def remove_known(self, file: FileResult) -> None:
        name = self._name(file)
        known = _counted([self._files[name]]) if name in self._files else self._of_missing_files
        for sentence in file.sentences if known else ():
            fresh = []
            for finding in sentence.findings:
                key = finding.rule, _mark(finding, sentence)
                known[key] -= 1
                if known[key] < 0:
                    fresh.append(finding)
            file.baselined += len(sentence.findings) - len(fresh)
            sentence.findings = fresh

    @cached_property
    def _of_missing_files(self) -> Counter[tuple[str, str]]:
        """A file that was renamed or moved keeps its findings."""
        return _counted(rules for name, rules in self._files.items() if not (self._path.parent / name).exists())

    def record(self, file: FileResult, rules_run: Collection[str]) -> None:
        """What is known of other files, and of rules that did not run, is kept."""
        rules = {rule: marks for rule, marks in self._files.get(self._name(file), {}).items() if rule not in rules_run}
        for sentence in file.sentences:
            for finding in (finding for finding in sentence.findings if finding.rule in rules_run):
                rules.setdefault(finding.rule, []).append(_mark(finding, sentence))
        self._files[self._name(file)] = {rule: sorted(marks) for rule, marks in rules.items()}

    def save(self) -> None:
        files = {name: rules for name, rules in self._files.items() if rules and (self._path.parent / name).exists()}
        text = json.dumps({"version": FORMAT_VERSION, "files": files}, indent=1, sort_keys=True)
        write_atomically(str(self._path), f"{text}\n".encode())

    def _name(self, file: FileResult) -> str:
        with suppress(ValueError):  # on Windows, no relative path leads to another drive
            return Path(os.path.relpath(file.path, self._path.parent)).as_posix()
        return Path(file.path).absolute().as_posix()

    def _read(self) -> dict[str, dict[str, list[str]]]:
        try:
            stored = json.loads(read_text(str(self._path)))
            if stored["version"] != FORMAT_VERSION:
                raise ValueError(f"its version is {stored['version']}, and this release reads {FORMAT_VERSION}")
            return {
                name: {rule: list(map(str, marks)) for rule, marks in rules.items()}
                for name, rules in stored["files"].items()
            }
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise CxcheckError(f"{self._path}: not a baseline that can be read: {error!r}") from error


def _counted(files: Iterable[dict[str, list[str]]]) -> Counter[tuple[str, str]]:
    return Counter((rule, mark) for rules in files for rule, marks in rules.items() for mark in marks)


def _mark(finding: Finding, sentence: SentenceResult) -> str:
    """Changing this makes every stored baseline useless, so it needs a new format version."""
    words = " ".join(plain_spelling(f"{finding.text} | {sentence.text}").split())
    return hashlib.sha256(words.encode("utf-8", "replace")).hexdigest()[:16]
