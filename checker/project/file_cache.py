"""Remembers each whole file's result, so that an unchanged file is not even decoded."""

from collections.abc import Iterable, Mapping
from typing import Any

from checker.engine import Extras
from checker.project.cache import Cache, digest
from checker.project.planning import Planner, Source
from checker.result import Edit, FileResult, Finding, Rewrite, SentenceResult, TreeWord

#: A larger file is kept only by its paragraphs: one more copy of its result would cost too much memory.
_LARGEST = 2_000_000


class FileCache:
    """Results as they are before the baseline and the severity floor apply."""

    def __init__(self, store: Cache | None, planner: Planner, sources: Iterable[Source], extras: Extras) -> None:
        self._store = store
        self._keys = {
            path: digest(planner.fingerprint(path), extras, path, content=content)
            for path, content in sources
            if store and isinstance(content, bytes) and len(content) <= _LARGEST
        }

    def get(self) -> dict[str, FileResult]:
        """By path."""
        found = self._store.get(dict.fromkeys(self._keys.values(), _file)) if self._store and self._keys else {}
        return {file.path: file for (file,) in found.values()}

    def put(self, files: Mapping[str, FileResult]) -> None:
        kept = {self._keys[path]: [file] for path, file in files.items() if path in self._keys}
        if self._store and kept:
            self._store.put(kept)


def _file(row: Any) -> FileResult:
    file = FileResult(*row)
    file.sentences = list(map(_sentence, file.sentences))
    return file


def _sentence(row: Any) -> SentenceResult:
    *_, rewrite, tree = row
    sentence = SentenceResult(*row)
    sentence.findings = list(map(_finding, sentence.findings))
    if rewrite:
        text, changes, difficulty, edit = rewrite
        sentence.rewrite = Rewrite(text, changes, difficulty, edit and Edit(*edit))
    sentence.tree = list(map(TreeWord._make, tree))
    return sentence


def _finding(row: Any) -> Finding:
    *plain, edits, fixable = row
    finding = Finding(*plain)
    finding.edits, finding.fixable = [Edit(*edit) for edit in edits], fixable
    return finding
