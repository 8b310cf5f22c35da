"""`cxcheck PATH…`"""

import os
import sys
from argparse import ArgumentParser, BooleanOptionalAction
from pathlib import Path

import checker
from checker.cli.common import (
    CLEAN,
    FOUND,
    WRONG_INPUT,
    ErrorLog,
    add_choice_options,
    add_input_options,
    add_speed_options,
    input_paths,
)
from checker.cli.progress import progress_bar
from checker.errors import CxcheckError
from checker.project.own_reports import is_own_report
from checker.readers import SUFFIXES
from checker.reports import FORMATS, SHOW_NOTES, write_report
from checker.reports.printable import printable
from checker.result import FAIL_LEVELS, SEVERITIES, Result, distinct_notes


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="cxcheck",
        description="Check text against controlled-language rules, and score each sentence's complexity.",
        epilog="Other commands, each with its own --help: simplify prints a plainer text; terms drafts a glossary; "
        "rules lists, shows and tests rules; parse shows what rules see; init writes a settings file; "
        "corpus gives statistics on many texts; lsp serves editors; serve opens a local web page. "
        "Exit status: 0 if clean, 1 for findings at or above --fail-on, 2 for a wrong file, option, rule or setting.",
        allow_abbrev=False,
    )
    add_input_options(parser)
    add_choice_options(parser)
    add = parser.add_argument
    add("--format", choices=FORMATS, default="text", help="default: text")
    add("--output", type=Path, metavar="FILE", help="write the report here")
    add("--min-severity", choices=SEVERITIES, help="hide findings below this")
    add("--fail-on", choices=FAIL_LEVELS, help="exit 1 from this severity; default: warning")
    add("--level", help="what readers can manage: A1 to C2, or 1 to 6; default: the profile's")
    add("--max-difficulty", metavar="LEVEL", help="fail if a file is harder than this")
    add("--hardest-first", action="store_true", help="list the hardest files and sentences first")
    add("--rewrites", action=BooleanOptionalAction, help="offer new sentences; default: in the text report of a page")
    add("--fix", action="store_true", help="save the fixes that cannot change the meaning")
    add("--baseline", metavar="FILE", help="hide the findings in this file; default: cxcheck-baseline.json")
    add("--update-baseline", action="store_true", help="accept the present findings into the baseline")
    add("--factors", default="fitted", metavar="MODEL", help="fitted (default), published, or a model's file")
    add_speed_options(parser)
    add("--version", action="version", version=f"cxcheck {checker.__version__}")
    return parser


def run(arguments: list[str]) -> int:
    # Every option that is left is an argument of `check`, under the same name.
    options = vars(_parser().parse_intermixed_args(arguments))
    paths, name, output = input_paths(options.pop("paths")), options.pop("format"), options.pop("output")
    if output:
        _refuse_overwriting(output, paths)
    if options["rewrites"] is None:
        options["rewrites"] = "page" if name == "text" else False
    errors = ErrorLog()
    with progress_bar() as on_progress:
        result = checker.check(paths, **options, trees=name == "html", on_error=errors, on_progress=on_progress)
    if output:
        _save(result, name, output)
    else:
        write_report(result, name, sys.stdout)
    if output or name not in SHOW_NOTES:
        for note in distinct_notes(result.files):
            print(printable(f"cxcheck: {note}"), file=sys.stderr)
    if result.fails and not any(result.findings):
        print("cxcheck: the check fails on findings that --min-severity hides", file=sys.stderr)
    return WRONG_INPUT if errors.count else FOUND if result.fails else CLEAN


def _refuse_overwriting(output: Path, paths: list[str]) -> None:
    """An earlier report, even an empty one, may be replaced. Any other file that would be checked is a text."""
    if not os.path.isfile(output) or not os.path.getsize(output) or is_own_report(str(output)):
        return
    target = output.resolve()
    is_input = any(
        target == path or (target.is_relative_to(path) and output.suffix.lower() in SUFFIXES)
        for path in (Path(os.path.realpath(given)) for given in paths)  # `resolve` raises on a loop of links
    )
    if is_input:
        raise CxcheckError(f"{output}: --output would overwrite a file that is being checked")


def _save(result: Result, name: str, path: Path) -> None:
    try:
        with path.open("w", encoding="utf-8", errors="backslashreplace") as stream:
            write_report(result, name, stream)
    except OSError as error:
        raise CxcheckError(f"{path}: {error.strerror}") from error
