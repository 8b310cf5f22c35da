"""`cxcheck lsp`: the language server, on standard input and output."""

from argparse import SUPPRESS, ArgumentParser

from checker.cli.common import CLEAN, add_choice_options, options_of
from checker.languages import LANGUAGES


def run(arguments: list[str]) -> int:
    parser = ArgumentParser(prog="cxcheck lsp", description="Serve an editor by the Language Server Protocol.")
    parser.add_argument("--lang", choices=LANGUAGES, help="the language of every text; default: detected")
    add_choice_options(parser)
    parser.add_argument("--stdio", action="store_true", help=SUPPRESS)  # VS Code's client passes it
    options = options_of(parser.parse_args(arguments))
    from checker.editors.lsp.server import make_server

    make_server(options).start_io()
    return CLEAN
