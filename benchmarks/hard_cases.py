"""Accuracy on model-written, model-labelled sentences, half of them near misses."""

import csv
from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path
from statistics import fmean

import checker


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("--split", choices=("dev", "test"), default="test", help="make choices on dev only")
    parser.add_argument("--model", help="a spaCy pipeline to measure instead of the shipped parser")
    arguments = parser.parse_args()
    with (Path(__file__).parent / "cases" / f"{arguments.language}-{arguments.split}.tsv").open(
        encoding="utf-8"
    ) as file:
        cases = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    text = "\n\n".join(case["text"] for case in cases)
    found = defaultdict(list)
    for finding in checker.check(text=text, lang=arguments.language, model=arguments.model).findings:
        found[finding.line // 2, finding.rule].append(finding)

    scores = defaultdict(list)
    for index, case in enumerate(cases):
        findings = found[index, case["rule"]]
        answer = findings[0].details.get("reading", "yes") if findings else "no"
        scores[case["rule"]].append(answer == case["expected"])
        if "reading" in (findings[0].details if findings else ()):
            scores[f"{case['rule']}: {findings[0].text.split()[0].lower()}"].append(answer == case["expected"])
        if answer != case["expected"] and arguments.split == "dev":
            print(f"{case['rule']}, expected {case['expected']}: {case['text']}", *(f"[{f.text}]" for f in findings))
    for name, hits in sorted(scores.items()):
        print(f"{name:22} {fmean(hits):.3f} of {len(hits)}")


if __name__ == "__main__":
    main()
