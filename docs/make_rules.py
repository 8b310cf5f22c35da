"""Writes the rule reference from the rule files: `python -m docs.make_rules > docs/rules.md`."""

from collections.abc import Iterator

from checker.engine import MEASURES
from checker.result import SEVERITIES
from checker.rules.definition import Definition
from checker.rules.examples import examples_of
from checker.rules.library import Library


def section(rule: Definition) -> Iterator[str]:
    severities = " or ".join(severity for severity in SEVERITIES if severity in rule.severities)
    yield from (
        f"## {rule.id}",
        "",
        rule.why("en"),
        "",
        f"- Severity: {severities}",
        f"- Languages: {', '.join(rule.languages)}",
    )
    for name, node in rule.options.items():
        if not isinstance(node.value, dict):
            yield f"- Option `{name}`: {', '.join(item.text() for item in node.items())}"
    if "source" in rule.keys:
        yield f"- Source: {rule.keys['source'].text()}"
    if examples := examples_of(rule):
        yield from ("", "| Example | Result |", "|---|---|")
    for example in examples:
        outcome = [example.severity or "flagged", *(f"{name}: {value}" for name, value in example.details.items())]
        shown = example.marked.replace("[[", "**").replace("]]", "**")
        yield f"| {shown} | {', '.join(outcome) if example.must_flag else 'passes'} |"


def reference() -> str:
    rules = sorted(Library((), MEASURES).definitions.values(), key=lambda rule: (rule.is_notice, rule.id))
    lines = ["# Rules", "", "This page is made from the [rule files](../rules), by `python -m docs.make_rules`."]
    for rule in rules:
        lines += ["", *section(rule)]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    print(reference(), end="")
