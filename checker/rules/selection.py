"""Which rules run, and how they are adjusted: by a profile, then settings, then the command line."""

from collections import ChainMap
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from checker.errors import require
from checker.result import SEVERITIES
from checker.rules.built_in import FOLDER, built_in
from checker.rules.definition import Definition, check_version
from checker.rules.library import Library
from checker.rules.yaml_tree import Node

#: The keys by which a profile or a settings file chooses rules.
SELECTION_KEYS = ("select", "ignore", "rules")
#: And those by which it says how hard a text may be.
LEVEL_KEYS = ("level", "max-difficulty")
_OFF = "off"

Layer = dict[str, Node]


def choose(
    library: Library, layers: Iterable[Layer], select: Collection[str], ignore: Collection[str]
) -> list[Definition]:
    """Each layer holds some of `SELECTION_KEYS`, and overrides those before it."""
    adjusted: dict[str, Definition] = {}
    rules = ChainMap(adjusted, library.definitions)
    active = {*library.own, *built_in().notices}
    unproven = set()
    for layer in layers:
        for written, node in layer["rules"].mapping().items() if "rules" in layer else ():
            name = Node(written, node.path, node.line).choice("rule", rules)
            keys = (
                node.mapping(("severity", *rules[name].options)) if isinstance(node.value, dict) else {"severity": node}
            )
            severity = keys["severity"].choice("severity", (*SEVERITIES, _OFF)) if "severity" in keys else None
            options = {key: value for key, value in keys.items() if key != "severity"}
            rules[name] = replace(
                rules[name],
                options=rules[name].options | options,
                fixed_severity=rules[name].fixed_severity if severity in (None, _OFF) else severity,
            )
            if severity or not options:  # setting an option alone does not switch a rule on
                active = active - {name} if severity == _OFF else active | {name}
            if options and not node.path.startswith(str(FOLDER)):  # our own profiles have tests
                unproven.add(name)
        named = {
            key: [node.choice("rule", rules) for node in layer[key].items()]
            for key in ("select", "ignore")
            if key in layer
        }
        active = _narrowed(active, rules, named.get("select", ()), named.get("ignore", ()))
    for name in (*select, *ignore):
        require("rule", name, rules)
    active = _narrowed(active, rules, select, ignore)
    for name in sorted(unproven):
        library.validate_options(rules[name])
    return [rules[name] for name in rules if name in active]


def _narrowed(
    active: set[str], rules: Mapping[str, Definition], select: Collection[str], ignore: Collection[str]
) -> set[str]:
    """Selecting some rules leaves the notices on: text that was not checked must still say so."""
    kept = {*select, *(name for name in active if rules[name].is_notice)} if select else active
    return kept - {*ignore}


def profile_layers(library: Library, name: str) -> list[Layer]:
    """A profile, after those that it extends."""
    require("profile", name, library.profiles)
    chain: dict[str, Layer] = {}
    while True:
        check_version(library.profiles[name], "profile")
        chain[name] = keys = library.profiles[name].mapping(("version", "extends", *LEVEL_KEYS, *SELECTION_KEYS))
        if "extends" not in keys:
            return list(reversed(chain.values()))
        name = keys["extends"].choice("profile", library.profiles)
        if name in chain:
            raise keys["extends"].error(f"the profile '{name}' extends itself")
