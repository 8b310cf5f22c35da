import json

import pytest
import yaml
from jsonschema import Draft7Validator

from checker.engine import MEASURES
from checker.rules.library import Library
from checker.rules.schema import rule_schema

VALIDATOR = Draft7Validator(rule_schema(MEASURES))


def test_the_command_prints_a_valid_schema(cxcheck):
    schema = json.loads(cxcheck("rules", "schema").out)
    Draft7Validator.check_schema(schema)
    assert "phrase_words" in schema["definitions"]["tests"]["properties"]


def test_every_built_in_rule_fits_it():
    for rule in Library((), MEASURES).definitions.values():
        if not rule.is_notice:
            with open(rule.path, encoding="utf-8") as file:
                assert [error.message for error in VALIDATOR.iter_errors(yaml.safe_load(file))] == [], rule.id


@pytest.mark.parametrize("word", ["{tag: NOM}", "{lemme: a}", "{child: {dep: subj}}", "{depth: {over: 2}}"])
def test_it_catches_what_the_loader_would(word):
    assert not VALIDATOR.is_valid(yaml.safe_load(f"id: a\nmessage: m\nmatch: {{w: {word}}}"))
