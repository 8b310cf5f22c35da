"""`cxcheck PATH…`"""

import sys
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

import checker
from checker.cli.common import CLEAN, FOUND, WRONG_INPUT, ErrorLog, add_input_options, add_rules_option, input_paths
from checker.cli.progress import progress_bar
from checker.errors import CxcheckError
from checker.languages import LANGUAGES
from checker.reports import FORMATS, write_report
from checker.result import SEVERITIES, Result


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="cxcheck",
        description="Check text against controlled-language rules, and score each sentence's complexity.",
        epilog="Other commands: 'cxcheck rules' lists, shows and tests rules; 'cxcheck parse' shows what rules see. "
        "Exit status: 0 if clean, 1 for findings at or above --fail-on, 2 for a wrong file, option or rule.",
        allow_abbrev=False,
    )
    add_input_options(parser)
    add_rules_option(parser)
    add = parser.add_argument
    add(
        "--select", action="extend", type=_ids, default=[], metavar="IDS", help="run only these rules (comma-separated)"
    )
    add("--ignore", action="extend", type=_ids, default=[], metavar="IDS", help="do not run these rules")
    add("--format", choices=FORMATS, default="text", help="default: text")
    add("--output", type=Path, metavar="FILE", help="write the report here")
    add("--messages", choices=LANGUAGES, help="the language of messages; default: the text's")
    add("--min-severity", choices=SEVERITIES, default="suggestion", help="hide findings below this")
    add(
        "--fail-on",
        choices=(*SEVERITIES, "never"),
        default="warning",
        help="exit 1 from this severity; default: warning",
    )
    add("--factors", default="fitted", metavar="MODEL", help="fitted (default), published, or a model's file")
    add("--jobs", type=_positive, metavar="N", help="processes to use; default: one for each core")
    add("--version", action="version", version=f"cxcheck {checker.__version__}")
    return parser


def _ids(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def run(arguments: list[str]) -> int:
    options = _parser().parse_intermixed_args(arguments)
    errors = ErrorLog()
    with progress_bar() as on_progress:
        result = checker.check(
            input_paths(options.paths),
            input_format=options.input_format,
            lang=options.lang,
            select=options.select,
            ignore=options.ignore,
            rules=options.rules,
            messages=options.messages,
            factors=options.factors,
            model=options.model,
            jobs=options.jobs,
            on_error=errors,
            on_progress=on_progress,
        )
    # What is hidden still counts: --min-severity must not let a failing text pass.
    fails = options.fail_on != "never" and result.fails(options.fail_on)
    result = result.only(options.min_severity)
    if options.output:
        _save(result, options.format, options.output, options.messages)
    else:
        write_report(result, options.format, sys.stdout, options.messages)
    return WRONG_INPUT if errors.count else FOUND if fails else CLEAN


def _save(result: Result, name: str, path: Path, language: str | None) -> None:
    try:
        if path.exists() and any(Path(file.path).exists() and path.samefile(file.path) for file in result.files):
            raise CxcheckError(f"{path}: --output would overwrite a file that is being checked")
        with path.open("w", encoding="utf-8", errors="backslashreplace") as stream:
            write_report(result, name, stream, language)
    except OSError as error:
        raise CxcheckError(f"{path}: {error.strerror}") from error
