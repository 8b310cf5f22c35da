"""`cxcheck serve`: a local web page, and LanguageTool's HTTP API."""

import logging
import sys
import webbrowser
from argparse import ArgumentParser, ArgumentTypeError

from checker.cli.common import CLEAN, add_choice_options, options_of
from checker.languages import LANGUAGES
from checker.result import SEVERITIES

#: LanguageTool's own, which its clients try first.
_PORT = 8081
_EVERY_ADDRESS = ("0.0.0.0", "::")


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="cxcheck serve",
        description="Serve a page on which to check a text, and LanguageTool's HTTP API for editors that speak it.",
    )
    add = parser.add_argument
    add("--host", default="127.0.0.1", metavar="ADDRESS", help="listen here; default: 127.0.0.1, this machine only")
    add("--port", type=_port, default=_PORT, help=f"default: {_PORT}; 0 takes any that is free")
    add("--open", action="store_true", help="open the page in a browser")
    add("--allow-host", action="append", default=[], metavar="NAME", help="also answer to this host name")
    add("--allow-origin", action="append", default=[], metavar="URL", help="let this site's pages use the API")
    add_choice_options(parser)
    add("--lang", choices=LANGUAGES, help="the language of texts, unless a request says; default: detected")
    add("--min-severity", choices=SEVERITIES, help="hide findings below this")
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 0xFFFF:
        raise ArgumentTypeError(f"'{text}' is not a port from 0 to 65535")
    return int(text)


def run(arguments: list[str]) -> int:
    given = _parser().parse_args(arguments)
    from checker.editors.web.access import API, Access, is_loopback  # not for --help
    from checker.editors.web.app import make_server, port_of

    access = Access(given.host, given.allow_host, [origin.rstrip("/").lower() for origin in given.allow_origin])
    server = make_server(options_of(given), access, given.port)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # requests are meant to wait their turn
    host = "localhost" if given.host in _EVERY_ADDRESS else f"[{given.host}]" if ":" in given.host else given.host
    address = f"http://{host}:{port_of(server)}"
    if not is_loopback(given.host):
        print("cxcheck: other machines can use this server, with no password and no encryption", file=sys.stderr)
    print(f"Page: {address}/\nLanguageTool API: {address}{API}\nPress Ctrl-C to stop.", flush=True)
    if given.open:
        webbrowser.open(address)
    server.run()
    return CLEAN
