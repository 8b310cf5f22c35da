"""Puts the page and the API together, behind the same guards."""

from flask import Flask, Response
from waitress import create_server
from waitress.server import BaseWSGIServer, MultiSocketServer
from werkzeug.exceptions import HTTPException

from checker.editors.languagetool.api import api
from checker.editors.web.access import API, Access
from checker.editors.web.checks import Checks
from checker.editors.web.page import MAX_BYTES, TEMPLATES, page
from checker.errors import CxcheckError
from checker.project.planning import Options
from checker.reports.printable import printable


def make_app(options: Options, access: Access) -> Flask:
    checks = Checks(options)
    checks.usual_plan()  # a wrong setting or rule shows now, not at the first request
    app = Flask(__name__, static_folder=None)
    app.config.update(MAX_CONTENT_LENGTH=MAX_BYTES, MAX_FORM_MEMORY_SIZE=MAX_BYTES)
    app.before_request(access.require)
    app.after_request(access.mark)
    app.after_request(_confined)
    app.register_error_handler(CxcheckError, lambda error: _refusal(str(error), 400))
    app.register_error_handler(HTTPException, lambda error: _refusal(error.description, error.code))
    app.register_blueprint(page(checks))
    app.register_blueprint(api(checks), url_prefix=API)
    return app


def make_server(options: Options, access: Access, port: int) -> BaseWSGIServer | MultiSocketServer:
    """It listens at once, and answers from when it is run."""
    app = make_app(options, access)
    # Waitress would spill larger requests and answers to disk.
    buffers = {"max_request_body_size": MAX_BYTES + 1, "inbuf_overflow": 2 * MAX_BYTES, "outbuf_overflow": 1 << 30}
    try:
        return create_server(app, host=access.address, port=port, ident="cxcheck", **buffers)
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else "unknown address"
        raise CxcheckError(f"cannot listen on {access.address}, port {port}: {cause}; see --host and --port") from error


def port_of(server: BaseWSGIServer | MultiSocketServer) -> int:
    """A name such as localhost can stand for several addresses."""
    return int(server.effective_listen[0][1] if isinstance(server, MultiSocketServer) else server.effective_port)


def _confined(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = f"{TEMPLATES.policy}; frame-ancestors 'none'"
    return response


def _refusal(message: str, status: int) -> Response:
    """In the form that LanguageTool's clients expect."""
    return Response(f"Error: {printable(message)}\n", status, mimetype="text/plain")
