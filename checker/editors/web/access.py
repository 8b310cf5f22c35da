"""Who may use the server. Any web site that its user visits can send it requests, and none may get an answer."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from ipaddress import ip_address

from flask import Response, request
from werkzeug.datastructures import HeaderSet
from werkzeug.exceptions import Forbidden

#: The path of LanguageTool's API: the only part that other origins can be allowed to use.
API = "/v2"
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_HOST = re.compile(r"(?:\[([\da-f:.]+)\]|([\w.-]+?)\.?)(?::\d+)?")
#: No web site can have one of these origins.
_EXTENSIONS = ("chrome-extension://", "moz-extension://", "safari-web-extension://")
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True)
class Access:
    #: The address that the server listens on.
    address: str = "127.0.0.1"
    hosts: Collection[str] = ()
    origins: Collection[str] = ()

    def require(self) -> None:
        host, origin = request.headers.get("Host", "").lower(), request.origin
        if not self._is_ours(host):
            raise Forbidden("this server does not answer to that host name; see --allow-host")
        if origin:
            is_welcome = origin.lower().partition("://")[2] == host or self._is_guest(origin)
        else:
            # An image or a script sends no origin. A link to the page is harmless.
            is_foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
            is_welcome = not is_foreign or (request.path == "/" and request.headers.get("Sec-Fetch-Dest") == "document")
        if not is_welcome:
            raise Forbidden("other web sites may not use this server; see --allow-origin")

    def mark(self, response: Response) -> Response:
        response.headers.update(_HEADERS)
        if request.origin and self._is_guest(request.origin):
            response.access_control_allow_origin = request.origin
            response.access_control_allow_headers = request.access_control_request_headers or HeaderSet()
        return response

    def _is_ours(self, host: str) -> bool:
        """A site can point its own name at this machine, and its pages would then count as ours."""
        match = _HOST.fullmatch(host)
        name = (match[1] or match[2]) if match else ""
        is_named = name in map(str.lower, (*_LOOPBACK, self.address, *self.hosts))
        return bool(name) and (is_named or (not is_loopback(self.address) and _is_address(name)))

    def _is_guest(self, origin: str) -> bool:
        return request.path.startswith(f"{API}/") and (origin in self.origins or origin.startswith(_EXTENSIONS))


def is_loopback(name: str) -> bool:
    return ip_address(name).is_loopback if _is_address(name) else name.lower() == "localhost"


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
