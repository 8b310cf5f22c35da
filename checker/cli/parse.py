"""`cxcheck parse PATH`: what the rules see."""

from argparse import ArgumentParser
from collections.abc import Iterator

from checker.cli.common import CLEAN, WRONG_INPUT, ErrorLog, add_input_options, input_paths
from checker.errors import CxcheckError
from checker.project.planning import Options, Planner
from checker.reports.printable import printable
from checker.syntax.pipeline import pipeline
from checker.syntax.sentence import Sentence

#: Deeper words are drawn at this depth, so that output stays linear.
_DEEPEST = 30


def run(arguments: list[str]) -> int:
    parser = ArgumentParser(prog="cxcheck parse", description="Show each sentence's tree, tags and features.")
    add_input_options(parser)
    parser.add_argument("--format", choices=("tree", "conllu"), default="tree", help="default: tree")
    options = parser.parse_intermixed_args(arguments)
    errors = ErrorLog()
    count = 0
    planner = Planner(Options(input_format=options.input_format, lang=options.lang))
    for plan in planner.plans(input_paths(options.paths), None, errors):
        if skipped := sorted({*plan.block_languages} - {*plan.checked_languages}):
            errors(
                CxcheckError(f"{plan.document.path}: text in another language ({', '.join(skipped)}) was not parsed")
            )
        for _, block, language in plan.tasks:
            for sentence in pipeline(language, options.model).sentences(block):
                count += 1
                line, column = plan.document.lines.place(block.source_range(*sentence.span([0]))[0])
                place = printable(f"{plan.document.path}:{line}:{column}")
                lines = _tree(sentence, place) if options.format == "tree" else _conllu(sentence, count, place)
                print("\n".join(lines), end="\n\n")
    return WRONG_INPUT if errors.count else CLEAN


def _features(sentence: Sentence, word: int) -> str:
    return printable("|".join(f"{name}={value}" for name, value in sentence.features[word].items()))


def _tree(sentence: Sentence, place: str) -> Iterator[str]:
    """Words in text order, each indented by its depth."""
    yield f"{place} ({sentence.block.kind}) {sentence.text(sentence.indices)}"
    rows = [
        (
            f"{word + 1:>3} {'· ' * min(sentence.depths[word], _DEEPEST)}{sentence.text([word])}",
            sentence.relations[word] + "".join(f" → {head + 1}" for head in sentence.head_of(word)),
            sentence.tags[word],
            sentence.lemmas[word],
            _features(sentence, word)
            + (f"  [{group.tense}]" if (group := sentence.verb_groups.get(word)) and group.tense else ""),
        )
        for word in sentence.indices
    ]
    widths = [min(40, max(map(len, column))) for column in zip(*rows, strict=True)]
    for row in rows:
        yield printable("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


def _conllu(sentence: Sentence, number: int, place: str) -> Iterator[str]:
    yield from (f"# sent_id = {number}", f"# source = {place}", f"# text = {sentence.text(sentence.indices)}")
    for word, token in enumerate(sentence.tokens):
        is_joined = word + 1 < len(sentence.tokens) and sentence.tokens[word + 1].start == token.end
        columns = (
            word + 1,
            sentence.text([word]),
            sentence.lemmas[word],
            sentence.tags[word],
            "",
            _features(sentence, word),
        )
        links = (sentence.heads[word] + 1, sentence.relations[word], "", "SpaceAfter=No" * is_joined)
        yield "\t".join(printable(str(value)) or "_" for value in (*columns, *links))
