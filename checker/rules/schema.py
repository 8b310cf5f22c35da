"""A JSON Schema of the rule format, for completion in editors. It is made from the tables that the loader uses."""

from collections.abc import Collection, Iterable
from typing import Any

from checker.languages import LANGUAGES
from checker.readers.blocks import KINDS
from checker.result import SEVERITIES
from checker.rules import patterns, predicates
from checker.rules.definition import FORMAT_VERSION, KEYS, OUTCOME_KEYS
from checker.rules.scope import COMPARISONS
from checker.ud import FEATURES, RELATIONS, TAGS

Schema = dict[str, Any]

_TEXT: Schema = {"type": ["string", "number", "boolean"]}
_OPTION: Schema = {"type": "string", "pattern": r"^\$"}
_TRUTH: Schema = {"anyOf": [{"type": "boolean"}, _OPTION]}


def _named(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _some(one: Schema) -> Schema:
    """One value, a list, or an option that stands for either."""
    return {"anyOf": [one, _OPTION, {"type": "array", "items": {"anyOf": [one, _OPTION]}}]}


def _choice(values: Iterable[str]) -> Schema:
    return {"enum": list(values)}


def _table(properties: dict[str, Schema], required: Collection[str] = ()) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False, "required": list(required)}


def _by_language(one: Schema) -> Schema:
    return {"anyOf": [one, _table(dict.fromkeys(LANGUAGES, one))]}


def _described(keys: Iterable[str], known: dict[str, Schema]) -> dict[str, Schema]:
    """A key with no entry in `known` takes text, or a list of it."""
    return {key: known.get(key, _some(_TEXT)) for key in keys}


def rule_schema(measures: Collection[str]) -> Schema:
    number, tests, pattern = _named("number"), _some(_named("tests")), _named("pattern")
    blocks, languages, severity = _some(_choice(KINDS)), _some(_choice(LANGUAGES)), _choice(SEVERITIES)
    word = {
        "tag": _some(_choice(TAGS)),
        "can_be": _some(_choice(TAGS)),
        "dep": _some({"anyOf": [_choice(RELATIONS), {"type": "string", "pattern": f"^({'|'.join(RELATIONS)}):"}]}),
        "features": _table(dict.fromkeys(FEATURES, _some(_TEXT))),
        "language": languages,
        "block": blocks,
        **dict.fromkeys((*predicates.NUMBERS, "count", "percent"), number),
        **dict.fromkeys((*predicates.TRUTHS, "has_replacement", "opens_block"), _TRUTH),
        **dict.fromkeys((*predicates.NEIGHBOURS, "any", "not", "through"), tests),
    }
    sentence = {"block": blocks, "language": languages} | dict.fromkeys((*patterns.SENTENCE_NUMBERS, *measures), number)
    details = {"type": "object", "additionalProperties": _TEXT}
    example = {
        "text": _TEXT,
        "block": _choice(KINDS),
        "severity": severity,
        "details": details,
        "suggestions": _some(_TEXT),
    }
    examples = _table(dict.fromkeys(("flags", "passes"), _some({"anyOf": [_TEXT, _table(example, ["text"])]})))
    top = {
        "version": {"const": FORMAT_VERSION},
        "languages": languages,
        "severity": severity,
        "match": pattern,
        "details": details,
        "fix": _TRUTH,
        "suggestions": _by_language(_some(_TEXT)),
        "examples": _table(dict.fromkeys(LANGUAGES, examples)),
        **{key: {"type": "object"} for key in ("options", "example_lists")},
        **dict.fromkeys(("unless", "settled_by"), _some(pattern)),
        **dict.fromkeys(("message", "why", "skipped"), _by_language(_TEXT)),
    }
    top["cases"] = _some(_table({"when": pattern, **_described(OUTCOME_KEYS, top)}, ["when"]))
    bound = {"anyOf": [{"type": "number"}, _OPTION]}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A cxcheck rule",
        **_table(_described(KEYS, top), ["id", "match", "message"]),
        "definitions": {
            "number": {"anyOf": [bound, _table(dict.fromkeys(COMPARISONS, bound))]},
            "tests": _table(_described(predicates.PREDICATES, word)),
            "pattern": {
                "type": "object",
                "properties": {patterns.SENTENCE: _table(sentence), "option": {"type": "object"}},
                "additionalProperties": _table(_described(patterns.KEYS, word)),
            },
        },
    }
