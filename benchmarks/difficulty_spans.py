"""How well findings and reasons match the passages that people marked as difficult in iRead4Skills, word by word."""

import re
from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

import checker
from checker.difficulty.model import difficulty_model
from checker.result import Passage
from training.difficulty.labelled import parsed
from training.difficulty.pool import records

#: Fewer flagged words than this say nothing.
FEWEST = 100


def flagged_ranges(text: str, profile: str) -> Iterator[tuple[str, int, int]]:
    """What flags each range of `text`."""
    line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    def place(passage: Passage) -> tuple[int, int]:
        start = line_starts[passage.line - 1] + passage.column - 1
        return start, line_starts[passage.end_line - 1] + passage.end_column - 1

    (file,) = checker.check(text=text, lang="fr", profile=profile, level="B1").files
    for finding in file.findings:
        yield finding.rule, *place(finding)
        yield "any finding", *place(finding)
    for sentence in file.sentences:
        if sentence.needs_simplification:
            yield "a sentence above B1", *place(sentence)
    for each in parsed(text, "fr"):
        for reason, words in difficulty_model("fr").rate(each).reasons:
            for word in words.split(", ") if isinstance(words, str) else ():
                for match in re.finditer(rf"\b{re.escape(word)}\b", text):
                    yield f"reason: {reason}", *match.span()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--profile", default="default")
    arguments = parser.parse_args()
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    chance: dict[str, float] = defaultdict(float)
    all_marked = 0
    for record in records(arguments.data / "graded" / "fr_iread4skills_docs.jsonl.xz"):
        text = record["text"]
        words = {match.start() for match in re.finditer(r"\w+", text)}
        marked = words & {place for span in record["spans"] for place in range(span["start"], span["end"])}
        all_marked += len(marked)
        flagged: dict[str, set[int]] = defaultdict(set)
        for name, start, end in flagged_ranges(text, arguments.profile):
            flagged[name] |= words.intersection(range(start, end))
        for name, found in flagged.items():
            totals[name].update(flagged=len(found), matched=len(found & marked))
            chance[name] += len(found) * len(marked) / len(words)
    print(f"{all_marked} marked words. Chance flags as many words of the same text at random.")
    for name, total in sorted(totals.items()):
        if total["flagged"] >= FEWEST:
            precision, recall = (
                f"{total['matched'] / whole:.1%} (chance {chance[name] / whole:.1%})"
                for whole in (total["flagged"], all_marked)
            )
            print(f"{name:26} {total['flagged']:6} words; precision {precision}; recall {recall}")


if __name__ == "__main__":
    main()
