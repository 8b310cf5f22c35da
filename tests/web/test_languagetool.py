"""LanguageTool's HTTP API."""

import json

import pytest

from tests import samples
from tests.web.conftest import CONDITION, LONG_SUBJECT, PASSIVE, REWRITTEN

TEXT = f"{LONG_SUBJECT} {PASSIVE} We utilise it."


def check(client, **parameters):
    return client.post("/v2/check", data={"language": "en-US", **parameters}).json


def cut(text, place):
    """As a Java or JavaScript client would."""
    return text.encode("utf-16-le")[2 * place["offset"] :][: 2 * place["length"]].decode("utf-16-le")


def test_a_real_client(address, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with pytest.importorskip("language_tool_python").LanguageTool("en-GB", remote_server=address) as tool:
        text = f"😀 {TEXT}"
        assert [(m.rule_id, text[m.offset :][: m.error_length]) for m in tool.check(text)] == [
            ("long-subject", LONG_SUBJECT.removesuffix(" leaks.")),
            ("passive-voice", "is checked"),
            ("no-utilise", "utilise"),
        ]
        assert tool.correct(text) == text.replace("utilise", "use")
        tool.disabled_rules = {"long-subject", "WHITESPACE_RULE"}
        tool.disable_spellchecking()
        assert [match.rule_id for match in tool.check(text)] == ["passive-voice", "no-utilise"]
        tool.picky = True
        assert tool.correct(CONDITION) == REWRITTEN
        tool.picky, tool.language = False, "auto"
        assert "passif" in tool.check(samples.PASSIVE)[0].message


def test_an_answer_has_the_documented_fields(client):
    answer = client.get("/v2/check", query_string={"language": "fr-CA", "text": samples.PASSIVE}).json
    assert answer["software"].keys() >= {"name", "version", "buildDate", "apiVersion"}
    french = {"name": "French (Canada)", "code": "fr-CA"}
    assert answer["language"] == french | {"detectedLanguage": french}
    (match,) = answer["matches"]
    assert (match["offset"], match["length"], match["sentence"], match["replacements"]) == (10, 12, samples.PASSIVE, [])
    assert match["context"] == {"text": samples.PASSIVE, "offset": 10, "length": 12}
    assert match["rule"]["category"] == {"id": "STYLE", "name": "Langue contrôlée"}
    assert match["rule"].keys() == {"id", "description", "issueType", "category"}


@pytest.mark.parametrize(
    "before", ["", "\ufeff", "Stop.\r\n\r\n", "Stop.\r\rGo.\u2028", "😀" * 30 + " Cafe\u0301 ﬁ.\n\n"]
)
def test_offsets_count_utf_16_units_of_what_was_sent(client, before):
    text = f"{before}We utilise it, and\r\nthey utilise it.{' 😀' * 30}"
    found = [match for match in check(client, text=text)["matches"] if match["rule"]["id"] == "no-utilise"]
    assert [(cut(text, m), cut(m["context"]["text"], m["context"])) for m in found] == [("utilise", "utilise")] * 2


def test_markup_counts_in_offsets_but_is_not_checked(client):
    annotation = [
        {"markup": "<h1 title='😀 utilise'>"},
        {"text": "We utilise it"},
        {"markup": "</h1>", "interpretAs": "\n\n"},
        {"text": "The oil level is"},
        {"markup": "&nbsp;", "interpretAs": " "},
        {"markup": "<b>"},
        {"text": "checked"},
        {"markup": "</b>"},
        {"text": " by them. We uti"},
        {"markup": "<wbr>"},
        {"text": "lise it."},
    ]
    source = "".join(part.get("text") or part["markup"] for part in annotation)
    found = check(client, data=json.dumps({"annotation": annotation}))["matches"]
    assert [(cut(source, match), len(match["replacements"])) for match in found] == [
        ("utilise", 2),
        ("is&nbsp;<b>checked", 0),
        ("uti<wbr>lise", 0),
    ]
    assert check(client, data=json.dumps({"text": TEXT})) == check(client, text=TEXT)


@pytest.mark.parametrize(
    ("parameters", "expected"),
    [
        ({"disabledRules": "LONG-SUBJECT, MORFOLOGIK_RULE_EN_US"}, ["passive-voice", "no-utilise"]),
        ({"enabledRules": "passive-voice", "enabledOnly": "true"}, ["passive-voice"]),
        ({"enabledRules": "UNKNOWN", "enabledOnly": "true"}, []),
        ({"enabledCategories": "TYPOS", "enabledOnly": "true"}, []),
        ({"enabledCategories": "STYLE", "enabledOnly": "true"}, ["long-subject", "passive-voice", "no-utilise"]),
        ({"disabledCategories": "STYLE", "enabledRules": "passive-voice"}, ["passive-voice"]),
        ({"mode": "textLevelOnly"}, []),
    ],
)
def test_rules_are_chosen(client, parameters, expected):
    assert [match["rule"]["id"] for match in check(client, text=TEXT, **parameters)["matches"]] == expected


def test_the_language_is_detected(client):
    assert check(client, text=TEXT, language="auto", preferredVariants="de-AT,en-GB")["language"]["code"] == "en-GB"
    assert check(client, text=samples.PASSIVE)["language"]["detectedLanguage"]["code"] == "fr"
    german = check(client, text=samples.GERMAN, language="auto")
    assert (german["language"]["code"], german["matches"][0]["rule"]["id"]) == ("de", "unsupported-language")
    assert check(client, text="", language="auto")["matches"] == []
    assert {"name": "Russian", "code": "ru", "longCode": "ru-RU"} in client.get("/v2/languages").json


@pytest.mark.parametrize(
    ("parameters", "said"),
    [
        ({}, "'text' or the 'data'"),
        ({"text": "a", "data": "{}"}, "'text' or the 'data'"),
        ({"text": "a", "language": ""}, "'language'"),
        ({"text": "a", "language": "de-DE"}, "unknown language 'de'"),
        ({"text": "a", "enabledOnly": "true"}, "'enabledOnly' needs"),
        ({"data": "{"}, "not valid JSON"),
        ({"data": "[]"}, "'annotation'"),
        ({"data": '{"annotation": [{"text": "a", "markup": "b"}]}'}, "each annotation"),
        ({"data": '{"annotation": [{"markup": "b", "interpretAs": 1}]}'}, "each annotation"),
    ],
)
def test_bad_requests_get_their_reason(client, parameters, said):
    response = client.post("/v2/check", data={"language": "en", **parameters})
    assert (response.status_code, response.text.startswith("Error: "), said in response.text) == (400, True, True)
