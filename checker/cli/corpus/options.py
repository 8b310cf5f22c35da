"""The options of each corpus command."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from checker.cli.common import add_input_options, add_rules_options, add_speed_options, positive
from checker.errors import unknown
from checker.readers.blocks import KINDS

SUMMARIES = {
    "features": "List the features of each sentence or document.",
    "fit": "Find the factors of complexity in your texts, and fit a model for --factors.",
    "profile": "Place documents and genres in the five dimensions, with measures of style and cohesion.",
    "compare": "Test two sets of documents, measure by measure.",
    "genres": "Learn genres from a few labelled documents, and class the rest.",
    "train": "Learn IF/THEN rules that tell easy documents from difficult ones.",
    "rank": "Re-rank a search towards a reader's level, and show what that costs.",
    "queries": "Correlate the features of queries with their average precision.",
    "select": "Pick teaching examples: simple sentences in known words, or those like an example.",
}
FORMATS = dict.fromkeys(SUMMARIES, ("text", "csv", "json")) | {
    "rank": ("text", "csv", "json", "trec"),
    "select": ("text", "csv", "json", "xml"),
}


def parse(arguments: list[str]) -> Namespace:
    listing = "\n".join(f"  {name:10}{summary}" for name, summary in SUMMARIES.items())
    top = ArgumentParser(
        prog="cxcheck corpus",
        description="Statistics over folders of documents, or over JSON Lines.",
        epilog=f"commands, each with its own --help:\n{listing}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    top.add_argument("command", metavar="COMMAND")
    command = top.parse_args(arguments[:1]).command
    if command not in SUMMARIES:
        top.error(unknown("command", command, SUMMARIES))
    parser = ArgumentParser(prog=f"{top.prog} {command}", description=SUMMARIES[command], allow_abbrev=False)
    parser.set_defaults(command=command, config=None, factors="fitted", plot=None, save=None, apply=[])
    add_input_options(parser)
    _add_own_options(parser, command)
    _add_shared_options(parser, command)
    return parser.parse_intermixed_args(arguments[1:])


def _add_own_options(parser: ArgumentParser, command: str) -> None:
    add = parser.add_argument
    if command == "features":
        add("--by", choices=("sentence", "document"), default="sentence", help="a row for each; default: sentence")
    if command == "fit":
        add("--paper-features", action="store_true", help="take the paper's 21 features, and drop none")
    if command in ("features", "profile", "compare", "genres", "train"):
        add("--label", metavar="FIELD", help="a record's field, or folder, or path; default: the likeliest")
    if command == "compare":
        add("--within", metavar="FIELD", help="also compare within each value of this, such as genre or folder")
    if command in ("genres", "train"):
        add("--group", default="group", metavar="FIELD", help="texts that share this stay in one fold; default: group")
        add("--apply", action="append", default=[], metavar="PATH", help="more texts to class")
    if command == "train":
        add("--method", choices=("weighted", "tree"), default="weighted", help="the rules to apply; default: weighted")
        add("--bins", type=positive, metavar="N", help="cut a label that is a score into this many classes")
        add("--save", type=Path, metavar="FILE", help="write the classifier here, for rank")
    if command == "rank":
        add(
            "--level",
            dest="target",
            metavar="LEVEL",
            required=True,
            help="the reader's: A1 to C2, 1 to 6, or a class of --classifier",
        )
        add("--classifier", metavar="FILE", help="grade documents with this, from train --save")
        add("--weight", type=_up_to(100), default=0.2, help="the relevance given up for each level; default: 0.2")
        source = parser.add_mutually_exclusive_group(required=True).add_argument
        source("--query", action="append", metavar="TEXT", help="search the documents for this")
        source("--queries", metavar="PATH", help="or for each of these")
        source("--run", metavar="FILE", help="or re-rank this TREC run")
    if command == "queries":
        source = parser.add_mutually_exclusive_group(required=True).add_argument
        source("--run", metavar="FILE", help="the results, as a TREC run")
        source("--documents", metavar="PATH", help="or search these")
    if command in ("rank", "queries"):
        depth = 100 if command == "rank" else 1000
        add("--depth", type=positive, default=depth, metavar="N", help=f"results of a search; default: {depth}")
    if command in ("compare", "rank", "queries"):
        add("--qrels", required=command == "queries", metavar="FILE", help="relevance judgements")
    if command == "select":
        add_rules_options(parser)
        add("--vocabulary", action="append", default=[], metavar="LIST", help="level_1, level_2 or a file of words")
        add("--pass-percent", type=_up_to(100), metavar="N", help="words that must be in it; default: 70")
        add("--max-words", type=positive, default=20, metavar="N", help="in a simple sentence; default: 20")
        add("--like", action="append", default=[], metavar="SENTENCE", help="pick sentences of this pattern instead")
        add("--examples", metavar="FILE", help="more such sentences, one a line")
        add("--tags-only", action="store_true", help="a pattern is parts of speech, without their features")


def _add_shared_options(parser: ArgumentParser, command: str) -> None:
    add = parser.add_argument
    add("--text", type=_names, default=["text"], metavar="FIELDS", help="the text of a record; default: text")
    add("--only", type=_filter, action="append", default=[], metavar="FIELD=A,B", help="read only such texts")
    add("--blocks", type=_kinds, default=KINDS, metavar="KINDS", help=f"read only some of: {', '.join(KINDS)}")
    if command not in ("fit", "select", "rank", "train"):
        add("--factors", default="fitted", metavar="MODEL", help="fitted (default), published, or a model's file")
    add("--format", choices=FORMATS[command], help="default: by the suffix of --output, else text")
    if command == "fit":
        add("--output", dest="save", type=Path, metavar="FILE", help="write the model here")
    add(
        "--report" if command == "fit" else "--output",
        dest="output",
        type=Path,
        metavar="FILE",
        help="write the tables here",
    )
    add("--table", metavar="NAME", help="give this table alone, and whole")
    add("--columns", type=_names, metavar="NAMES", help="give only these columns of it, or of the main table")
    if command not in ("features", "select"):
        add("--plot", type=Path, metavar="FILE", help="draw a picture: .png, .svg or .pdf")
    add_speed_options(parser)


def _names(text: str) -> list[str]:
    if names := [name.strip() for name in text.split(",") if name.strip()]:
        return names
    raise ArgumentTypeError("give one or more, with commas between")


def _kinds(text: str) -> list[str]:
    if wrong := [name for name in _names(text) if name not in KINDS]:
        raise ArgumentTypeError(unknown("kind of block", wrong[0], KINDS))
    return _names(text)


def _filter(text: str) -> tuple[str, list[str]]:
    field, sign, values = text.partition("=")
    if not sign:
        raise ArgumentTypeError(f"'{text}' is not like level=1,3")
    return field.strip(), _names(values)


def _up_to(most: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        with suppress(ValueError):
            if 0 <= float(text) <= most:
                return float(text)
        raise ArgumentTypeError(f"'{text}' is not a number from 0 to {most}")

    return number
