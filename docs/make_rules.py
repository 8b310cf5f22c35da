"""Writes the rule reference from the rule files: `python -m docs.make_rules > docs/rules.md`."""

from collections.abc import Iterator
from pathlib import Path

from checker.engine import MEASURES
from checker.result import SEVERITIES
from checker.rules.built_in import FOLDER
from checker.rules.definition import Definition
from checker.rules.examples import Example, examples_of
from checker.rules.library import Library
from checker.rules.selection import choose, profile_layers
from checker.rules.yaml_tree import Node

#: An option with more values than this is a word list, which the rule's file shows better.
LONGEST_OPTION = 8


def option_lines(rule: Definition) -> Iterator[str]:
    """Options that hold tests are for the rule's own use."""
    for name, node in rule.options.items():
        if all(isinstance(item.value, str) for item in node.items()):
            yield f"- Option `{name}`: {shown(node)}"


def shown(node: Node) -> str:
    values = [item.text() for item in node.items()]
    return ", ".join(values[:LONGEST_OPTION]) + "…" * (len(values) > LONGEST_OPTION) or "none"


def example_row(example: Example) -> str:
    outcome = [example.severity or "flagged", *(f"{name}: {value}" for name, value in example.details.items())]
    outcome += (f"→ {suggestion}" for suggestion in example.suggestions or ())
    text = example.marked.replace("[[", "**").replace("]]", "**").replace("|", r"\|").replace("<", r"\<")
    kind = f" ({example.kind})" * (example.kind != "paragraph")
    return f"| {' '.join(text.split())}{kind} | {', '.join(outcome) if example.must_flag else 'passes'} |"


def section(rule: Definition) -> Iterator[str]:
    severities = " or ".join(severity for severity in SEVERITIES if severity in rule.severities)
    yield from (f"## {rule.id}", "", rule.why("en"), "", f"- Severity: {severities}", *option_lines(rule))
    if "source" in rule.keys:
        yield f"- Source: {rule.keys['source'].text()}"
    yield f"- [The rule's file](../rules/{Path(rule.path).relative_to(FOLDER).as_posix()})"
    # The first flagged sentence and the first near miss in each language. The file has the others.
    firsts: dict[tuple[str, bool], Example] = {}
    for example in examples_of(rule):
        firsts.setdefault((example.language, example.must_flag), example)
    if firsts:
        yield from ("", "| Example | Result |", "|---|---|", *map(example_row, firsts.values()))


def reference() -> str:
    library = Library((), MEASURES)
    rules = sorted(library.definitions.values(), key=lambda rule: (rule.is_notice, rule.id))
    profiles = {
        name: {r.id for r in choose(library, profile_layers(library, name), (), ())} for name in library.profiles
    }
    lines = [
        "# Rules",
        "",
        "This page is made from the [rule files](../rules), by `python -m docs.make_rules`.",
        "[Profiles](profiles.md) can change severities and options.",
        "A rule that is in no profile is not precise enough to be on unasked.",
        "",
        "| Rule | Languages | Profiles |",
        "|---|---|---|",
    ]
    for rule in rules:
        within = [name for name, active in profiles.items() if rule.id in active]
        named = "All" if len(within) == len(profiles) else ", ".join(within) or "None"
        lines.append(f"| [{rule.id}](#{rule.id}) | {', '.join(rule.languages)} | {named} |")
    for rule in rules:
        lines += ["", *section(rule)]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    print(reference(), end="")
