"""`cxcheck simplify PATH`: the text with its rewrites made."""

import difflib
import io
import os
import sys
from argparse import ArgumentParser

from checker.cli.common import (
    CLEAN,
    WRONG_INPUT,
    ErrorLog,
    add_choice_options,
    add_input_options,
    add_speed_options,
    input_paths,
    options_of,
    positive,
)
from checker.engine import Extras
from checker.project.cache import disk_cache
from checker.project.fixing import edited
from checker.readers.files import decode
from checker.reports.printable import printable, printable_source
from checker.session import Session


def run(arguments: list[str]) -> int:
    parser = ArgumentParser(
        prog="cxcheck simplify", description="Print a text with its rewrites and safe fixes made. No file is changed."
    )
    add_input_options(parser)
    add_choice_options(parser)
    parser.add_argument("--diff", action="store_true", help="print the changes as a unified diff")
    parser.add_argument("--prune", action="store_true", help="also remove complicating structures; this loses meaning")
    parser.add_argument("--depth", type=positive, metavar="N", help="prune by cutting each tree below this depth")
    add_speed_options(parser)
    given = parser.parse_intermixed_args(arguments)
    session, errors = Session(options_of(given), disk_cache(given.cache, given.model), given.jobs), ErrorLog()
    sources = list(session.planner.sources(input_paths(given.paths), None, errors))
    plans, contents = list(session.planner.plans_of(sources, errors)), dict(sources)
    extras = Extras(rewrites=True, prune=given.prune or bool(given.depth), depth=given.depth)
    for plan, edits in zip(plans, session.simplifications(plans, extras), strict=True):
        path, content, old = printable(plan.document.path), contents[plan.document.path], plan.document.source
        # Text or a diff that is saved needs the file's own line ends. Windows adds its own to what is printed.
        if isinstance(content, bytes) and not (plan.document.is_office or sys.stdout.isatty() or os.linesep != "\n"):
            old = decode(content, path)[0]
        text = edited(old, edits)
        if given.diff:
            text = _diff(old, text, path)
        elif len(plans) > 1:
            text = f"==> {path} <==\n{text.rstrip()}\n\n"
        sys.stdout.write(printable_source(text) if sys.stdout.isatty() else text)
    return WRONG_INPUT if errors.count else CLEAN


def _diff(old: str, new: str, path: str) -> str:
    lines = difflib.unified_diff(io.StringIO(old).readlines(), io.StringIO(new).readlines(), path, path)
    return "".join(line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines)
