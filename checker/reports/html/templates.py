"""Fills the templates, with the style and script inside the page and nothing else allowed to load."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from checker.languages import language_data
from checker.reports.printable import printable
from checker.result import LEVELS, level_name


class Templates:
    def __init__(self, *more: Path, connects: bool = False) -> None:
        """`more` are folders of further templates, styles and scripts. `connects` lets a page call its own server."""
        folders = (Path(__file__).parent, *more)
        style, script = (_joined(folders, pattern) for pattern in ("*.css", "*.js"))
        self.policy = (
            f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}; img-src data:; "
            f"""connect-src '{"self" if connects else "none"}'; base-uri 'none'; form-action 'none'"""
        )
        self._environment = environment = Environment(
            loader=FileSystemLoader(folders),
            autoescape=True,
            finalize=_printable,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
        environment.filters["level"] = level_name
        environment.globals |= {"policy": self.policy, "style": style, "script": script, "LEVELS": LEVELS}

    def render(self, name: str, language: str, **values: object) -> str:
        words = language_data(language, "messages") | language_data(language, "pages")
        return self._environment.get_template(name).render(values, language=language, words=words)


def _joined(folders: tuple[Path, ...], pattern: str) -> Markup:
    return Markup("\n".join(path.read_text("utf-8") for folder in folders for path in sorted(folder.glob(pattern))))


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


def _printable(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value
