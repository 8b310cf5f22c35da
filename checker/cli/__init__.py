"""The `cxcheck` command: a thin shell over `checker.check`."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from checker.cli.common import WRONG_INPUT, complain
from checker.errors import CxcheckError

#: Each has a module of its name. Any other first argument is a path for `check`.
COMMANDS = ("rules", "parse", "init", "simplify", "terms", "corpus", "lsp", "serve")
INTERRUPTED = 130
BROKEN_PIPE = 141


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    command = arguments.pop(0) if arguments and arguments[0] in COMMANDS else "check"
    try:
        status: int = import_module(f"{__name__}.{command}").run(arguments)
        sys.stdout.flush()
    except CxcheckError as error:
        complain(error)
        return WRONG_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # As in `cxcheck … | head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return BROKEN_PIPE
    except OSError as error:  # such as a full disk
        complain(CxcheckError(f"{error.filename or 'standard output'}: {error.strerror}"))
        return WRONG_INPUT
    return status


def script() -> None:
    """The installed command. It owns its process, so it can tune it."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # cores go to --jobs
    gc.set_threshold(200_000, 50, 100)  # the default spends a tenth of the run on collections that free nothing
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    status = main()
    gc.freeze()  # spares a last collection of everything at exit
    sys.exit(status)
