"""What the commands share: exit statuses, errors and options."""

import sys
from argparse import ArgumentParser

from checker.errors import CxcheckError
from checker.languages import LANGUAGES
from checker.readers import FORMATS
from checker.reports.printable import printable

CLEAN = 0
FOUND = 1
WRONG_INPUT = 2


def complain(error: CxcheckError) -> None:
    print(printable(f"cxcheck: {error}"), file=sys.stderr)


class ErrorLog:
    """Reports each file that cannot be read, and lets the others go on."""

    def __init__(self) -> None:
        self.count = 0

    def __call__(self, error: CxcheckError) -> None:
        self.count += 1
        complain(error)


def add_input_options(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help="files, folders, or - for standard input")
    parser.add_argument("--lang", choices=LANGUAGES, help="the language of the text; default: detected")
    parser.add_argument("--input-format", choices=FORMATS, help="default: by suffix, else text")
    parser.add_argument("--model", help="parse with this UD-labelled spaCy pipeline (a name or folder)")


def add_rules_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--config", metavar="FILE", help="the settings; default: the nearest cxcheck.toml or pyproject.toml"
    )
    parser.add_argument("--rules", action="append", default=[], metavar="FOLDER", help="also load your own rules")


def input_paths(paths: list[str]) -> list[str]:
    if not paths and (sys.stdin is None or sys.stdin.isatty()):
        raise CxcheckError("name a file or a folder to check, or - for standard input; see --help")
    return paths or ["-"]
