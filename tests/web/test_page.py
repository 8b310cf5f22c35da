"""What the local web page asks of its server."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from lxml import etree, html

import checker
from checker.editors.web.checks import MAX_CHARACTERS
from checker.editors.web.page import MAX_BYTES
from checker.readers import read_file, read_string
from checker.readers.blocks import prose
from checker.rules.built_in import built_in
from tests import samples
from tests.readers.office import docx, office_samples, paragraph, run
from tests.web.conftest import CONDITION, LONG_SUBJECT, MARKUP, PASSIVE, REWRITTEN, texts


def view(client, text, **more):
    return html.fromstring(client.post("/check", json={"text": text, **more}).json["view"])


def test_the_page_lists_the_profiles_and_speaks_the_browsers_language(client):
    page = client.get("/", headers={"Accept-Language": "de, fr-CA;q=0.8"}).text
    assert texts(page, "//select[@name='profile']/option") == sorted(built_in().profiles)
    assert texts(page, "//h1") == ["Vérifier un texte"]
    assert texts(client.get("/?language=ru").text, "//h1") == ["Проверка текста"]
    assert texts(client.get("/?language=../x").text, "//h1") == ["Check a text"]


def test_choices_reach_the_check(client):
    assert view(client, LONG_SUBJECT, level="A1").xpath("//*[@data-hard]")
    assert not view(client, LONG_SUBJECT, level="C2").xpath("//*[@data-hard]")
    assert "Ce sujet" in view(client, LONG_SUBJECT, messages="fr").text_content()
    assert view(client, "<h1>Stop it.</h1>", input_format="html").xpath("//@data-kind") == ["heading"]


def test_a_suggestion_is_accepted_with_its_markup_kept(client):
    form = {"text": "😀 We *utilise* it. They utilise it too.", "input_format": "markdown", "lang": "en"}
    keys = view(client, **form).xpath("//*[@data-rule='no-utilise']//@data-accept")
    assert [client.post("/accept", json=form | {"accept": key}).json["text"] for key in keys[1:3]] == [
        "😀 We *apply* it. They utilise it too.",
        "😀 We *utilise* it. They use it too.",
    ]
    assert client.post("/accept", json=form | {"text": "We utilise it.", "accept": keys[0]}).status_code == 409


def test_rewrites_are_accepted_one_by_one_or_all_at_once(client):
    text = f"{CONDITION}\n\n{CONDITION}"
    _, second = view(client, text).xpath("//*[@class='rewrite']//@data-accept")
    assert client.post("/accept", json={"text": text, "accept": second}).json["text"] == f"{CONDITION}\n\n{REWRITTEN}"
    assert client.post("/accept", json={"text": text, "accept": "all"}).json["text"] == f"{REWRITTEN}\n\n{REWRITTEN}"


def test_the_downloads_are_the_commands_reports(client):
    form = {"text": LONG_SUBJECT, "name": MARKUP}
    root = etree.fromstring(client.post("/report.xml", json=form).data)
    etree.XMLSchema(file=str(samples.ROOT / "checker/reports/cxcheck.xsd")).assertValid(root)
    assert root.xpath("//file/@path | //finding/@rule") == [MARKUP, "long-subject"]
    report = client.post("/report.html", json=form).text
    assert (texts(report, "//h1"), texts(report, "//*[@data-accept]")) == ([MARKUP], [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251", "koi8-r"])
def test_a_dropped_file_is_decoded(client, encoding):
    text = "# Насос\n\nПроверка уровня масла была выполнена техником.\n"
    opened = client.post("/open?name=A.MD", data=text.replace("\n", "\r\n").encode(encoding)).json
    assert opened == {"text": text, "format": "markdown", "is_converted": False}


LIKE_MARKUP = [
    "A *star*, a_b_c, <b> &amp; [x](y) | `z` \\ $5 or $6 {w}.",
    "# Not a title",
    "1984. A year",
    "+ plus ~~x~~",
]
OFFICE_FILES = {f"sample{suffix}": data for suffix, data in office_samples().items()} | {
    "markup.docx": docx(
        "".join(paragraph(run(text.replace("&", "&amp;").replace("<", "&lt;"))) for text in LIKE_MARKUP)
    )
}


@pytest.mark.parametrize("name", OFFICE_FILES)
def test_a_dropped_office_file_keeps_its_blocks(client, write, name):
    opened = client.post(f"/open?name={name}", data=OFFICE_FILES[name]).json
    ours, theirs = read_string(opened["text"], "a", opened["format"]), read_file(write(name, OFFICE_FILES[name]))
    assert [(b.kind, prose(b)) for b in ours.blocks] == [(b.kind, prose(b)) for b in theirs.blocks]


def test_a_name_is_never_a_path(client, write, tmp_path):
    write("private/cxcheck.toml", "not toml")
    path = str(tmp_path / write("private/a.md", "The secret is kept."))
    assert client.post("/open", query_string={"name": path}).json["text"] == ""
    assert texts(client.post("/report.html", json={"text": "Stop.", "name": path}).text, "//*[@id='s0']") == ["Stop."]
    for key in ("config", "glossaries", "rules", "baseline", "factors", "model", "profile"):
        assert client.post("/check", json={"text": "Stop.", key: path}).status_code == 400
    entity = f'<!DOCTYPE p [<!ENTITY e SYSTEM "file://{path}">]><p>Read &e; now.</p>'
    assert "secret" not in client.post("/check", json={"text": entity, "input_format": "xml"}).text


@pytest.mark.parametrize(
    ("path", "body", "status", "said"),
    [
        ("/check", "{", 400, "could not understand"),
        pytest.param("/check", "[" * 100_000, 400, "JSON object", id="deep"),
        ("/check", '{"text": 1}', 400, "strings"),
        ("/check", '{"level": "Z9"}', 400, "not a level"),
        ("/check", '{"lang": "de"}', 400, "unknown language"),
        ("/check", '{"input_format": "docx"}', 400, "not a text format"),
        ("/open?name=a.docx", "PK broken", 400, "a.docx: the archive is truncated"),
        ("/open?name=a.png", b"\x89PNG\r\n\x1a\n" + bytes(range(256)), 400, "a.png: not text"),
        pytest.param("/check", json.dumps({"text": "a" * (MAX_CHARACTERS + 1)}), 413, "limit", id="long"),
        pytest.param("/open", bytes(MAX_BYTES + 1), 413, "limit", id="large"),
        ("/report.json", "{}", 404, "not found"),
    ],
)
def test_bad_requests_get_their_reason(client, path, body, status, said):
    response = client.post(path, data=body, content_type="application/json")
    assert (response.status_code, response.mimetype) == (status, "text/plain")
    assert said in response.text


def test_requests_at_once_each_get_their_own_answer(client):
    def rules(text):
        return view(client.application.test_client(), text).xpath("//@data-rule")

    given = [LONG_SUBJECT, samples.PASSIVE, samples.PLUPERFECT, PASSIVE] * 3
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(rules, given)) == [samples.rules_in(checker.check(text=text)) for text in given[:4]] * 3
