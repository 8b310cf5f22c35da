"""`cxcheck terms PATH…`: drafts a glossary."""

import sys
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path

from checker.cli.common import (
    CLEAN,
    WRONG_INPUT,
    ErrorLog,
    add_input_options,
    add_speed_options,
    input_paths,
    options_of,
    positive,
)
from checker.cli.progress import progress_bar
from checker.errors import CxcheckError
from checker.project.cache import disk_cache
from checker.project.planning import Planner
from checker.project.running import results_of
from checker.reports.printable import printable
from checker.terms.drafting import CandidateAnalyser, draft_terms, glossary_lines, key_of
from checker.work import Task

#: Characters in about 20,000 words.
_SHORT = 120_000


def run(arguments: list[str]) -> int:
    parser = ArgumentParser(prog="cxcheck terms", description="Draft a glossary from the terms that documents repeat.")
    add_input_options(parser)
    parser.add_argument("--config", metavar="FILE", help="the settings, whose glossaries' terms are left out")
    parser.add_argument(
        "--min-count", type=positive, metavar="N", help="the fewest uses; default: 3, or 2 in a short text"
    )
    parser.add_argument("--output", type=Path, metavar="FILE", help="write the draft to this new .yaml file")
    add_speed_options(parser)
    given = parser.parse_intermixed_args(arguments)
    if given.output and (given.output.exists() or given.output.suffix.lower() not in (".yaml", ".yml")):
        raise CxcheckError(f"{given.output}: --output takes a .yaml file that does not exist yet")
    errors, analyser = ErrorLog(), CandidateAnalyser(given.model)
    plans = list(Planner(options_of(given)).plans(input_paths(given.paths), None, errors))
    tasks = [Task(analyser, block, language) for plan in plans for _, block, language in plan.tasks]
    sizes: Counter[str] = Counter()
    for task in tasks:
        sizes[task.language] += len(task.block.text)
    if not sizes:
        raise CxcheckError("there is no text in which to look for terms")
    (language, _), *others = sizes.most_common()
    if others:
        left = ", ".join(name for name, _ in others)
        print(f"cxcheck: the draft is for {language}; text in {left} was left out, and needs its own", file=sys.stderr)
    with progress_bar() as on_progress:
        store = disk_cache(given.cache, given.model)
        found = results_of([task for task in tasks if task.language == language], store, given.jobs, on_progress)
    least = given.min_count or (3 if sizes[language] > _SHORT else 2)
    lists = [library.word_lists[language] for library in dict.fromkeys(plan.engine.library for plan in plans)]
    known = {
        key_of(entry.text()) for named in lists for name in ("glossary", "banned") for entry in named[name].items()
    }
    terms = [term for term in draft_terms(found, least) if key_of(term.spelling) not in known]
    text = "".join(printable(line) + "\n" for line in glossary_lines(terms, language))
    if given.output:
        given.output.write_text(text, encoding="utf-8")
        print(printable(f"Wrote {len(terms)} terms to {given.output}. Read them, then name the file with --glossary."))
    else:
        sys.stdout.write(text)
    return WRONG_INPUT if errors.count else CLEAN
