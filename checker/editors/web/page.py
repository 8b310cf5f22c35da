"""The page for people who do not use a terminal, and the requests that its script makes."""

import io
from collections.abc import Iterator
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any
from zlib import crc32

from flask import Blueprint, Response, request
from werkzeug.exceptions import BadRequest, Conflict

from checker.editors.web.checks import Checks, require_short
from checker.editors.web.uploads import editable
from checker.engine import Extras
from checker.languages import FALLBACK_LANGUAGE, LANGUAGES, language_data
from checker.project.fixing import Change, edited, sound_edits
from checker.project.planning import TEXT, Plan
from checker.readers import FORMATS, SUFFIXES
from checker.readers.document import OFFICE_FORMATS
from checker.reports import write_report
from checker.reports.html.templates import Templates
from checker.reports.html.view import View
from checker.result import Edit, FileResult, Result

#: Of any request. Pictures make office files large.
MAX_BYTES = 20_000_000
TEMPLATES = Templates(Path(__file__).parent, connects=True)
_EXTRAS = Extras(rewrites=True, trees=True)
#: In place of an edit's key: every rewrite.
_ALL = "all"


@dataclass
class _Form:
    """All that a request can say. Every field is a string, and none is a path."""

    text: str = ""
    #: Only for show.
    name: str = ""
    accept: str = ""
    profile: str = ""
    level: str = ""
    lang: str = ""
    input_format: str = ""
    messages: str = ""

    @classmethod
    def of_request(cls) -> "_Form":
        try:
            given = request.get_json()
        except RecursionError:
            given = None
        known = [field.name for field in fields(cls)]
        if not isinstance(given, dict) or not all(key in known and isinstance(given[key], str) for key in given):
            raise BadRequest(f"expected a JSON object of strings, with keys among {', '.join(known)}")
        return cls(**given)

    @property
    def choices(self) -> dict[str, str]:
        return {key: value for key, value in asdict(self).items() if key not in ("text", "name", "accept")}


def page(checks: Checks) -> Blueprint:
    routes = Blueprint("page", __name__)

    def checked(form: _Form) -> tuple[Plan, Result]:
        with checks.planned(form.text, **form.choices) as (session, plan):
            result = session.check([plan], _EXTRAS)
        result.files[0].path = form.name or TEXT
        return plan, result

    @routes.get("/")
    def editor() -> str:
        plan, options = checks.usual_plan(), checks.options
        wishes = (request.args.get("language"), plan.engine.messages, request.accept_languages.best_match(LANGUAGES))
        return TEMPLATES.render(
            "editor.html",
            next((wish for wish in wishes if wish in LANGUAGES), FALLBACK_LANGUAGE),
            names={language: language_data(language, "pages")["name"] for language in LANGUAGES},
            profiles=sorted(plan.engine.library.profiles),
            profile=options.profile or plan.settings.text("profile") or "default",
            forced_language=options.lang or plan.settings.text("lang"),
            formats={name: suffixes[0] for name, suffixes in FORMATS.items() if name not in OFFICE_FORMATS},
            suffixes=SUFFIXES,
            max_bytes=MAX_BYTES,
        )

    @routes.post("/open")
    def open_file() -> dict[str, Any]:
        opened = editable(request.get_data(), request.args.get("name", TEXT))
        require_short(opened.text)
        return opened._asdict()

    @routes.post("/check")
    def check() -> dict[str, Any]:
        _, result = checked(_Form.of_request())
        view = View(result)
        return {
            "view": TEMPLATES.render("view.html", view.language, view=view, key_of=_key_of),
            "has_rewrites": any(s.rewrite and s.rewrite.edit for s in result.files[0].sentences),
        }

    @routes.post("/accept")
    def accept() -> dict[str, Any]:
        form = _Form.of_request()
        plan, result = checked(form)
        if not (edits := sound_edits(plan.document, _changes(result.files[0], form.accept))):
            raise Conflict("this change cannot be made to this text")
        return {"text": edited(plan.document.source, edits)}

    @routes.post("/report.<any(html, xml):name>")
    def report(name: str) -> Response:
        stream = io.StringIO()
        write_report(checked(_Form.of_request())[1], name, stream)
        return Response(stream.getvalue(), mimetype=f"text/{name}", headers={"Content-Disposition": "attachment"})

    return routes


def _key_of(edit: Edit) -> str:
    return f"{edit.line}:{edit.column}:{crc32(ascii(edit).encode()):x}"


def _changes(file: FileResult, key: str) -> Iterator[Change]:
    for s in file.sentences:
        if s.rewrite and s.rewrite.edit and key in (_ALL, _key_of(s.rewrite.edit)):
            yield Change(s.rewrite.edit, s.block, s.text, s.rewrite.text)
        for finding in s.findings:
            offers = zip(finding.edits, finding.suggestions, strict=False)
            yield from (Change(edit, s.block, finding.text, new) for edit, new in offers if key == _key_of(edit))
