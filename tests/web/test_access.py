"""Who gets an answer, and how the command starts."""

import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from checker.editors.web.access import Access
from checker.editors.web.app import make_app
from tests.samples import ROOT

SITE = "https://site.example"


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:8081", "127.0.0.1:9", "[::1]:8081"])
def test_loopback_names_are_answered(client, host):
    assert client.get("/", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("host", ["site.example", "localhost.site.example", "127.0.0.1@site.example", "192.0.2.1", ""])
@pytest.mark.parametrize("path", ["/", "/v2/languages"])
def test_other_names_are_refused(client, host, path):
    assert client.get(path, headers={"Host": host}).status_code == 403


def test_a_shared_server_answers_to_addresses_and_to_the_names_it_is_given(options):
    client = make_app(options, Access("0.0.0.0", ["Desk.example"])).test_client()
    hosts = ["192.0.2.1:8081", "desk.example", "site.example"]
    assert [client.get("/", headers={"Host": host}).status_code for host in hosts] == [200, 200, 403]


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": SITE},
        {"Origin": "null"},
        {"Origin": "http://localhost:3000"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "script"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"},
    ],
)
@pytest.mark.parametrize(("method", "path"), [("GET", "/"), ("POST", "/check"), ("GET", "/v2/languages")])
def test_other_sites_get_nothing(client, headers, method, path):
    response = client.open(path, method=method, headers=headers)
    assert (response.status_code, response.access_control_allow_origin) == (403, None)


def test_a_link_may_lead_to_the_page_but_nothing_may_frame_it(client):
    response = client.get("/", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"})
    policy = response.content_security_policy
    assert (response.status_code, policy.default_src, policy.frame_ancestors) == (200, "'none'", "'none'")


@pytest.mark.parametrize("origin", [SITE, "moz-extension://1234"])
def test_extensions_and_allowed_sites_get_the_api_alone(options, origin):
    client = make_app(options, Access(origins=[SITE])).test_client()
    for method in ("OPTIONS", "GET"):
        response = client.open("/v2/languages", method=method, headers={"Origin": origin})
        assert (response.status_code, response.access_control_allow_origin) == (200, origin)
    assert client.post("/check", json={}, headers={"Origin": origin}).status_code == 403


def test_the_command_listens_on_loopback_and_says_where():
    command = [sys.executable, "-m", "checker", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            with build_opener(ProxyHandler({})).open(address, timeout=30) as response:
                assert b"<textarea" in response.read()
        finally:
            server.terminate()


def test_mistakes_stop_the_command_at_once(cxcheck):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        for arguments, said in [
            (["--port", port], f"cannot listen on 127.0.0.1, port {port}"),
            (["--port", "70000"], "not a port"),
            (["--port", port, "--profile", "defaut"], "did you mean 'default'"),
        ]:
            run = cxcheck("serve", *arguments)
            assert (run.status, said in run.err) == (2, True), run.err
