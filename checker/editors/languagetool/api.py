"""The routes and their parameters."""

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, Response, request

from checker.editors.languagetool.matches import CATEGORY, REWRITE, matches
from checker.editors.languagetool.text import AnnotatedText, parts_of
from checker.editors.web.checks import MAX_CHARACTERS, Checks
from checker.engine import Extras
from checker.errors import CxcheckError, require
from checker.languages import LANGUAGES, language_data
from checker.project.planning import Plan
from checker.syntax.detection import languages_of
from checker.version import __version__

_SOFTWARE = {
    "name": "cxcheck",
    "version": __version__,
    "buildDate": "",
    "apiVersion": 1,
    "premium": False,
    "status": "",
}
_AUTO = "auto"


def api(checks: Checks) -> Blueprint:
    routes = Blueprint("languagetool", __name__)

    @routes.get("/languages")
    def languages() -> list[dict[str, str]]:
        return [{"name": name, "code": _language(tag), "longCode": tag} for tag, name in _locales().items()]

    @routes.get("/maxtextlength")
    def max_text_length() -> Response:
        return Response(str(MAX_CHARACTERS), mimetype="text/plain")

    @routes.route("/check", methods=["GET", "POST"])
    def check() -> dict[str, Any]:
        parameters = request.values
        text = AnnotatedText(parts_of(parameters))
        if not (asked := parameters.get("language")):
            raise CxcheckError(f"set the 'language' parameter to {_AUTO}, or to a code such as en-US")
        require("language", _language(asked), (*LANGUAGES, _AUTO))
        forced = None if _language(asked) == _AUTO else _language(asked)
        usual = checks.usual_plan()
        wanted = _wanted_rules(parameters, usual)
        known = usual.engine.library.definitions.keys()
        ours = {rule.id for rule in usual.engine.rules}
        # Selecting leaves the notices on, so the others are ignored by name.
        rules = {"select": tuple(sorted(known & wanted)), "ignore": tuple(sorted(known - wanted))}
        choices = {} if wanted - {REWRITE} == ours else rules
        with checks.planned(text.plain, lang=forced, input_format="text", **choices) as (session, plan):
            (file,) = session.check([plan], Extras(rewrites=REWRITE in wanted)).files
            detected = languages_of(plan.document, None, LANGUAGES)[0] if forced else file.language
        found = sorted(matches(file, plan, text), key=lambda match: match["offset"])
        variants = [asked, *_listed(parameters, "preferredVariants")]
        return {
            "software": _SOFTWARE,
            "warnings": {"incompleteResults": False},
            "language": _locale(file.language, variants) | {"detectedLanguage": _locale(detected, variants)},
            # Browser add-ons ask twice, once for each mode, and show both answers.
            "matches": [] if parameters.get("mode") == "textLevelOnly" else found,
        }

    return routes


def _wanted_rules(parameters: Mapping[str, str], usual: Plan) -> set[str]:
    """Clients send the ids of LanguageTool's own rules as well, so unknown ones are no mistake."""
    ids = {name.lower(): name for name in (*usual.engine.library.definitions, REWRITE)}
    enabled, disabled = (
        {ids[name] for name in _listed(parameters, key) if name in ids} for key in ("enabledRules", "disabledRules")
    )
    if parameters.get("enabledOnly", "").lower() in ("true", "yes"):
        if not (_listed(parameters, "enabledRules") or _listed(parameters, "enabledCategories")):
            raise CxcheckError("'enabledOnly' needs 'enabledRules' or 'enabledCategories'")
        is_on = CATEGORY.lower() in _listed(parameters, "enabledCategories")
    else:
        is_on = CATEGORY.lower() not in _listed(parameters, "disabledCategories")
    usual_ids = {rule.id for rule in usual.engine.rules} | ({REWRITE} if parameters.get("level") == "picky" else set())
    return (usual_ids | enabled if is_on else enabled) - disabled


def _listed(parameters: Mapping[str, str], key: str) -> list[str]:
    return parameters.get(key, "").lower().replace(",", " ").split()


def _language(tag: str) -> str:
    return tag.lower().replace("_", "-").partition("-")[0]


def _locales() -> dict[str, str]:
    return {tag: name for language in LANGUAGES for tag, name in language_data(language, "pages")["locales"].items()}


def _locale(language: str, preferred: list[str]) -> dict[str, Any]:
    """The variant of `language` that the client prefers, or else our first."""
    names = {tag: name for tag, name in _locales().items() if _language(tag) == language} or {language: language}
    tags = [tag for wish in preferred for tag in names if tag.lower() == wish.lower()] or list(names)
    return {"name": names[tags[0]], "code": tags[0]}
