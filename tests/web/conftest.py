import io
import json
import shutil
import threading

import pytest
from lxml import html
from waitress.wasyncore import close_all

from checker.editors.web.access import Access
from checker.editors.web.app import make_app, make_server, port_of
from checker.project.planning import Options
from checker.reports import write_report

#: It would close a script, an attribute or a comment, and then run.
MARKUP = "</script>--><img src=x onerror=alert(1)>\"'&amp;"
#: A rule with two suggestions, and markup wherever a rule file can have it.
RULE = f"""
id: no-utilise
match: {{verb: {{text: utilise}}}}
report: verb
severity: error
message: {json.dumps(f"Say use. {MARKUP}")}
why: {json.dumps(f"It is long. {MARKUP}")}
suggestions: [use, apply]
examples: {{en: {{flags: ["We [[utilise]] it."], passes: [We use it.]}}}}
"""
PASSIVE = "The oil level is checked by the technician."
CONDITION = "Stop the pump if the lamp is red."
REWRITTEN = "If the lamp is red, stop the pump."
LONG_SUBJECT = "The valve that sits between the pump and the left tank leaks."


def report_of(result):
    stream = io.StringIO()
    write_report(result, "html", stream)
    return stream.getvalue()


def texts(page, path):
    return [node.text_content() for node in html.fromstring(page).xpath(path)]


@pytest.fixture(scope="session")
def rules(tmp_path_factory):
    folder = tmp_path_factory.mktemp("style")
    (folder / "no-utilise.yaml").write_text(RULE, encoding="utf-8")
    return str(folder)


@pytest.fixture(scope="session")
def options(rules, tmp_path_factory):
    """With settings of their own, since these outlive each test's folder."""
    config = tmp_path_factory.mktemp("project") / "cxcheck.toml"
    config.write_text("version = 1\n")
    return Options(config=str(config), rules=(rules,))


@pytest.fixture(scope="session")
def client(options):
    return make_app(options, Access()).test_client()


@pytest.fixture(scope="session")
def address(options):
    """Of a real server, on a free port."""
    server = make_server(options, Access(), 0)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    yield f"http://127.0.0.1:{port_of(server)}"
    server.task_dispatcher.shutdown()
    server.trigger.pull_trigger(lambda: close_all(server._map))
    thread.join(5)


@pytest.fixture(scope="session")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium)


@pytest.fixture
def tab(browser, address):
    """Fails on a script's error, a dialog, a breach of the page's policy, or a request to anywhere else."""
    page, troubles = browser.new_page(viewport={"width": 1300, "height": 900}, locale="en"), []
    page.on("pageerror", troubles.append)
    page.on("dialog", lambda dialog: (troubles.append(dialog.message), dialog.dismiss()))
    page.on("console", lambda said: "Content Security Policy" in said.text and troubles.append(said.text))
    page.on("request", lambda sent: sent.url.startswith((address, "file:", "blob:")) or troubles.append(sent.url))
    yield page
    page.close()
    assert not troubles
