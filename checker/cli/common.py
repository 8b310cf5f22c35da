"""What the commands share: exit statuses, errors and options."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import fields
from typing import TYPE_CHECKING, Any

from checker.errors import CxcheckError
from checker.languages import LANGUAGES
from checker.readers import FORMATS
from checker.reports.printable import printable

if TYPE_CHECKING:
    from checker.project.planning import Options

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


def add_choice_options(parser: ArgumentParser) -> None:
    """What is checked, and in which language it is reported."""
    add_rules_options(parser)
    add = parser.add_argument
    add("--profile", help="default, strict, ste, technical-fr, falc, technical-ru, or your own")
    add("--select", action="extend", type=_ids, default=[], metavar="IDS", help="run only these rules (a,b)")
    add("--ignore", action="extend", type=_ids, default=[], metavar="IDS", help="do not run these rules")
    add(
        "--glossary",
        dest="glossaries",
        action="append",
        default=[],
        metavar="FILE",
        help="a list of terms, or a dictionary in YAML, CSV or TBX",
    )
    add("--messages", choices=LANGUAGES, help="the language of messages; default: the text's")


def add_speed_options(parser: ArgumentParser) -> None:
    parser.add_argument("--jobs", type=positive, metavar="N", help="processes to use; default: one for each core")
    parser.add_argument("--no-cache", dest="cache", action="store_false", help="neither read nor write the cache")


def _ids(text: str) -> list[str]:
    return text.replace(",", " ").split()


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def options_of(arguments: Namespace) -> "Options":
    """Those of a command's arguments that are options of a check."""
    from checker.project.planning import Options  # not for --help

    given = {field.name: getattr(arguments, field.name) for field in fields(Options) if field.name in arguments}
    frozen: dict[str, Any] = {name: tuple(value) if isinstance(value, list) else value for name, value in given.items()}
    return Options(**frozen)


def input_paths(paths: list[str]) -> list[str]:
    if not paths and (sys.stdin is None or sys.stdin.isatty()):
        raise CxcheckError("name a file or a folder to check, or - for standard input; see --help")
    return paths or ["-"]
