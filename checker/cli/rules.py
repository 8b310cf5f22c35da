"""`cxcheck rules [list | show ID | test [FOLDER] | schema]`"""

import json
from argparse import ArgumentParser
from collections.abc import Iterator
from functools import cache
from itertools import compress

from checker.cli.common import CLEAN, FOUND, add_rules_options
from checker.complexity.factors import FactorModel
from checker.engine import MEASURES, Engine, scored_sentences
from checker.languages import FALLBACK_LANGUAGE, LANGUAGES
from checker.project.planning import TEXT, Options, Planner
from checker.readers import read_string
from checker.readers.files import read_text
from checker.reports.printable import printable
from checker.result import SEVERITIES
from checker.rules.definition import Definition
from checker.rules.examples import examples_of
from checker.rules.library import Library
from checker.rules.rule import first_only
from checker.rules.schema import rule_schema
from checker.syntax.pipeline import pipeline


def run(arguments: list[str]) -> int:
    parser = ArgumentParser(
        prog="cxcheck rules", description="List the rules, show one, run their examples, or print their JSON Schema."
    )
    parser.add_argument("action", nargs="?", choices=("list", "show", "test", "schema"), default="list")
    parser.add_argument("target", nargs="?", metavar="ID | FOLDER", help="the rule to show, or the folder to test")
    parser.add_argument("--messages", choices=LANGUAGES, default=FALLBACK_LANGUAGE, help="the language of the reasons")
    parser.add_argument("--model", help="test with this UD-labelled spaCy pipeline")
    add_rules_options(parser)
    options = parser.parse_intermixed_args(arguments)
    if (options.action, bool(options.target)) in (("show", False), ("list", True), ("schema", True)):
        parser.error("use 'list', 'show ID', 'test [FOLDER]' or 'schema'")
    if options.action == "schema":
        print(json.dumps(rule_schema(MEASURES), indent=1))
        return CLEAN
    folders = [*options.rules, *([options.target] if options.action == "test" and options.target else [])]
    engine = Planner(Options(config=options.config, rules=tuple(folders))).engine_for(TEXT)
    library = engine.library
    if options.action == "test":
        return _test(library, library.last if options.target or not library.own else library.own, options.model)
    lines = _list(engine, options.messages) if options.action == "list" else _show(library.find(options.target))
    for line in lines:
        print(printable(line))
    return CLEAN


def _list(engine: Engine, language: str) -> Iterator[str]:
    """As the settings of the current folder have them."""
    severities = {rule.id: "/".join(s for s in SEVERITIES if s in rule.severities) for rule in engine.rules}
    rows = [
        (name, severities.get(name, "off"), ",".join(rule.languages), rule.why(language))
        for name, rule in sorted(engine.library.definitions.items())
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()


def _show(rule: Definition) -> list[str]:
    """The file says it all, and is the starting point for a rule of one's own."""
    return [f"# {rule.path}", *read_text(rule.path).rstrip().expandtabs().split("\n")]


def _test(library: Library, names: list[str], model: str | None) -> int:
    passed = failed = 0
    factors = cache(FactorModel)
    for name in names:
        definition = library.find(name)
        examples = examples_of(definition)
        if not examples and not definition.is_notice:
            print(printable(f"{definition.path}: {name} has no examples"))
        for example in examples:
            rule = library.compile_for_examples(definition, example.language)
            found = []
            for block in read_string(example.text, definition.path, "text").blocks:
                block.kind = example.kind
                for sentence, _ in scored_sentences(
                    block, pipeline(example.language, model), factors(example.language)
                ):
                    found += [(block.source_range(v.start, v.end), v) for v in rule.check(sentence)]
            found = list(compress(found, first_only([violation for _, violation in found])))
            if failure := example.failure(found):
                print(printable(f"{example.node.path}:{example.node.line}: {name}: {failure} in: {example.text}"))
            failed += bool(failure)
            passed += not failure
    print(f"Examples: {passed} right, {failed} wrong")
    return FOUND if failed else CLEAN
