"""Both pages in headless Chromium."""

import pytest
from lxml import etree

import checker
from tests.readers.office import office_samples
from tests.web.conftest import CONDITION, LONG_SUBJECT, MARKUP, PASSIVE, REWRITTEN, report_of

ODD_NAME = "<img src=x onerror=alert(1)>.txt"
ODD = f"We utilise 😀 {MARKUP} here."


@pytest.fixture
def report(tab, write, rules, tmp_path):
    paths = [write("a.txt", f"Stop the pump. {LONG_SUBJECT} {PASSIVE}"), write(ODD_NAME, ODD)]
    result = checker.check(
        paths, lang="en", level="C2", rules=rules, select=["long-subject", "passive-voice", "no-utilise"], trees=True
    )
    tab.goto((tmp_path / write("report.html", report_of(result))).as_uri())
    return tab


def shown(tab, selector):
    return tab.locator(selector).filter(visible=True).all_text_contents()


def focused(tab):
    return tab.evaluate("document.activeElement.id")


def test_the_report_works_by_keyboard(report):
    assert not report.locator(".tree").count()
    report.focus("#text")
    for key, expected in [("Tab", "s0"), ("ArrowDown", "s1"), ("Enter", "panel")]:
        report.keyboard.press(key)
        assert focused(report) == expected
    assert shown(report, "#panel .label code") == ["long-subject"]
    assert len(shown(report, ".dimension b")) == 5
    assert (shown(report, ".word.root text"), report.locator(".word path").count()) == (["leaksroot"], 11)
    for key, expected in [("n", "s2"), ("n", "s3"), ("n", "s1"), ("p", "s3"), ("Escape", "s3")]:
        report.keyboard.press(key)
        assert focused(report) == expected
    assert not shown(report, ".dimension")


def test_filters_hide_underlines_messages_and_sentences(report):
    report.check("[name=only-flagged]")
    report.check("[name=with-notes]")
    report.uncheck("input[value='severity:error']")
    assert shown(report, "#text .sentence") == [LONG_SUBJECT, PASSIVE]
    report.click(".only[value='rule:no-utilise']")
    assert (shown(report, "#text .sentence"), shown(report, "#text .label code")) == ([ODD], ["no-utilise"])
    report.uncheck("[name=only-flagged]")
    assert shown(report, "#text mark:not([class=''])") == ["utilise"]
    report.click("#show-all")
    assert shown(report, "#flagged-count") == ["3"]
    report.click(".files thead th:first-child")
    assert shown(report, ".files a") == [ODD_NAME, "a.txt"]
    report.click(".files a")
    report.keyboard.press("n")
    assert focused(report) == "s3"


def test_markup_stays_text_and_a_narrow_screen_holds_it(report):
    report.set_viewport_size({"width": 340, "height": 700})
    report.click("#s3")
    assert shown(report, "#panel .path") == [ODD_NAME]
    assert report.text_content("#panel .why p") == f"It is long. {MARKUP}"
    assert shown(report, ".word text")[-1].startswith("here")
    assert not report.locator("img").count()
    sentence, panel = (report.locator(selector).bounding_box() for selector in ("#s3", "#panel"))
    assert 0 < sentence["y"] < panel["y"] - sentence["height"]
    assert report.evaluate("document.documentElement.scrollWidth") == 340


def settled(tab, sentence):
    tab.locator("body:not(.is-stale) .sentence", has_text=sentence).wait_for()
    return tab.input_value("#source")


def test_a_writer_types_accepts_undoes_and_downloads(tab, address):
    tab.goto(address)
    tab.fill("#source", f"{CONDITION} {ODD}")
    tab.click("#s0")
    tab.click("#panel .rewrite [data-accept]")
    assert (settled(tab, REWRITTEN), focused(tab)) == (f"{REWRITTEN} {ODD}", "s0")
    tab.click("#undo")
    assert settled(tab, CONDITION) == f"{CONDITION} {ODD}"
    tab.select_option("[name=level]", "A1")
    tab.wait_for_selector(".sentence[data-hard]")
    with tab.expect_download() as download:
        tab.click("[data-download=xml]")
    assert download.value.suggested_filename == "text.cxcheck.xml"
    assert etree.parse(download.value.path()).xpath("//file/@level | //sentence/text/text()") == ["1.0", CONDITION, ODD]
    tab.click("nav [lang=fr]")
    tab.locator("h1", has_text="Vérifier").wait_for()
    assert settled(tab, CONDITION) == f"{CONDITION} {ODD}"
    assert (tab.locator("img").count(), tab.evaluate("sessionStorage.length")) == (0, 0)


def test_edit_selects_the_open_sentence_in_the_source(tab, address):
    tab.goto(address)
    tab.fill("#source", "Stop 😀 now.\n\n" * 30 + f"Go 😀 on. {PASSIVE} Wait.")
    tab.click(".sentence:has-text('is checked')")
    tab.click("#edit")
    selected = "field => [field.value.slice(field.selectionStart, field.selectionEnd), field.scrollTop > 0]"
    assert (tab.eval_on_selector("#source", selected), focused(tab)) == ([PASSIVE, True], "source")


def test_a_writer_drops_a_document_and_then_opens_a_damaged_one(tab, address):
    tab.goto(address)
    make = "b => { const d = new DataTransfer(); d.items.add(new File([new Uint8Array(b)], '<b>.docx')); return d }"
    tab.dispatch_event("#source", "drop", {"dataTransfer": tab.evaluate_handle(make, list(office_samples()[".docx"]))})
    text = settled(tab, "Coupez le courant.")
    assert (text.split("\n")[0], shown(tab, ".file h2")) == ("# Entretien de la pompe", ["<b>.docx"])
    tab.set_input_files("#chooser", {"name": "<i>.odt", "mimeType": "application/zip", "buffer": b"PK"})
    assert tab.wait_for_selector("#problem").text_content().startswith("<i>.odt: the archive is truncated")
    assert tab.input_value("#source") == text
