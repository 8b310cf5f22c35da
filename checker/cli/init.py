"""`cxcheck init`: writes a settings file to start from."""

from argparse import ArgumentParser
from pathlib import Path

from checker.cli.common import CLEAN
from checker.errors import CxcheckError
from checker.project.settings import FILE_NAME, Projects

_TEMPLATE = """\
# Settings for cxcheck. Paths and globs count from this folder.
version = 1

# The set of rules: default, strict, ste, technical-fr, falc or technical-ru.
profile = "default"

# The languages of your documents. Text in any other is not checked, and gets one warning.
languages = ["fr", "en", "ru"]

# Exit with status 1 from this severity: suggestion, warning, error or never.
fail-on = "warning"

# What readers can manage, from A1 to C2, and the difficulty above which a file fails.
# level = "B1"
# max-difficulty = "B2"

# Files to leave out, as in .gitignore, which is respected too.
exclude = []

# Folders of your own rules, and dictionaries: `cxcheck terms` drafts one.
rule-folders = []
glossaries = []

# A rule's severity (suggestion, warning, error or off) and options: see `cxcheck rules show ID`.
# [rules.long-sentence]
# suggest_above = 20
# warn_above = 30

# Other settings for some files.
# [[overrides]]
# files = ["reference/**"]
# ignore = ["passive-voice"]
"""


def run(arguments: list[str]) -> int:
    parser = ArgumentParser(prog="cxcheck init", description=f"Write a {FILE_NAME} to start from.")
    parser.add_argument("folder", nargs="?", type=Path, default=Path(), help="default: the current folder")
    path = parser.parse_args(arguments).folder / FILE_NAME
    if Projects(None).of(str(path)).source == path.absolute().with_name("pyproject.toml"):
        raise CxcheckError(f"{path}: it would hide the [tool.cxcheck] table in pyproject.toml")
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(_TEMPLATE)
    except OSError as error:
        raise CxcheckError(f"{path}: {error.strerror}") from error
    print(f"Wrote {path}")
    return CLEAN
