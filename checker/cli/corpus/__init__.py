"""`cxcheck corpus COMMAND PATH…`: statistics over many texts."""

from checker.cli.common import CLEAN, WRONG_INPUT
from checker.cli.corpus.options import parse


def run(arguments: list[str]) -> int:
    options = parse(arguments)
    # Not for --help: these load numpy, and each command its own libraries.
    from checker.cli.corpus.commands import COMMANDS
    from checker.cli.corpus.job import Job

    job = Job(options)
    with job.progress:
        COMMANDS[options.command](job)
    return WRONG_INPUT if job.errors.count else CLEAN
