"""The list of terms that a project grows from its editor."""

import os

from checker.project.fixing import save_edited
from checker.project.settings import FileSettings
from checker.readers.document import Lines
from checker.readers.files import read_text, write_atomically
from checker.result import Edit


def add_term(settings: FileSettings, term: str) -> None:
    """To the first plain list among the settings' glossaries, or else to the project's own."""
    lists = (path for path in settings.paths("glossaries") if path.lower().endswith(".txt"))
    path, line = next(lists, settings.own_glossary), " ".join(term.split()) + "\n"
    if not os.path.exists(path):
        write_atomically(path, line.encode())
        return
    text = read_text(path)
    end = Lines(text).place(len(text))
    save_edited(path, text, [[Edit(line if end[1] == 1 else f"\n{line}", *end, *end)]])
