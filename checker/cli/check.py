"""`cxcheck PATH…`"""

import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

import checker
from checker.cli.common import CLEAN, FOUND, WRONG_INPUT, ErrorLog, add_input_options, add_rules_options, input_paths
from checker.cli.progress import progress_bar
from checker.errors import CxcheckError
from checker.languages import LANGUAGES
from checker.readers import SUFFIXES
from checker.readers.files import read_bytes
from checker.reports import FORMATS, write_report
from checker.result import FAIL_LEVELS, SEVERITIES, Result

_XML_REPORT = re.compile(rb"<\?xml[^>]*>\s*<(?:cxcheck|checkstyle|testsuites) ")


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="cxcheck",
        description="Check text against controlled-language rules, and score each sentence's complexity.",
        epilog="Other commands: 'cxcheck rules' lists, shows and tests rules; 'cxcheck parse' shows what rules see; "
        "'cxcheck init' writes a settings file. "
        "Exit status: 0 if clean, 1 for findings at or above --fail-on, 2 for a wrong file, option, rule or setting.",
        allow_abbrev=False,
    )
    add_input_options(parser)
    add_rules_options(parser)
    add = parser.add_argument
    add("--profile", help="the set of rules to start from; default: default")
    add(
        "--select", action="extend", type=_ids, default=[], metavar="IDS", help="run only these rules (comma-separated)"
    )
    add("--ignore", action="extend", type=_ids, default=[], metavar="IDS", help="do not run these rules")
    add(
        "--glossary",
        dest="glossaries",
        action="append",
        default=[],
        metavar="FILE",
        help="terms that count as one noun",
    )
    add("--format", choices=FORMATS, default="text", help="default: text")
    add("--output", type=Path, metavar="FILE", help="write the report here")
    add("--messages", choices=LANGUAGES, help="the language of messages; default: the text's")
    add("--min-severity", choices=SEVERITIES, help="hide findings below this")
    add("--fail-on", choices=FAIL_LEVELS, help="exit 1 from this severity; default: warning")
    add("--baseline", metavar="FILE", help="hide the findings in this file; default: cxcheck-baseline.json")
    add("--update-baseline", action="store_true", help="accept the present findings into the baseline")
    add("--factors", default="fitted", metavar="MODEL", help="fitted (default), published, or a model's file")
    add("--jobs", type=_positive, metavar="N", help="processes to use; default: one for each core")
    add("--no-cache", dest="cache", action="store_false", help="neither read nor write the cache")
    add("--version", action="version", version=f"cxcheck {checker.__version__}")
    return parser


def _ids(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def run(arguments: list[str]) -> int:
    # Every option that is left is an argument of `check`, under the same name.
    options = vars(_parser().parse_intermixed_args(arguments))
    paths, name, output = input_paths(options.pop("paths")), options.pop("format"), options.pop("output")
    if output:
        _refuse_overwriting(output, paths)
    errors = ErrorLog()
    with progress_bar() as on_progress:
        result = checker.check(paths, **options, on_error=errors, on_progress=on_progress)
    if output:
        _save(result, name, output)
    else:
        write_report(result, name, sys.stdout)
    if result.fails and not any(result.findings):
        print("cxcheck: the check fails on findings that --min-severity hides", file=sys.stderr)
    return WRONG_INPUT if errors.count else FOUND if result.fails else CLEAN


def _refuse_overwriting(output: Path, paths: list[str]) -> None:
    """An earlier XML report may be replaced. Any other file that would be checked is somebody's text."""
    if not os.path.isfile(output):
        return
    is_input = any(
        output.resolve() == Path(path).resolve()
        or (output.resolve().is_relative_to(Path(path).resolve()) and output.suffix.lower() in SUFFIXES)
        for path in paths
    )
    if is_input and not _XML_REPORT.match(read_bytes(str(output))):
        raise CxcheckError(f"{output}: --output would overwrite a file that is being checked")


def _save(result: Result, name: str, path: Path) -> None:
    try:
        with path.open("w", encoding="utf-8", errors="backslashreplace") as stream:
            write_report(result, name, stream)
    except OSError as error:
        raise CxcheckError(f"{path}: {error.strerror}") from error
