"""One self-contained page: the text, shaded and underlined, in which each sentence opens."""

from typing import TextIO

from checker.reports.html.templates import Templates
from checker.reports.html.view import View
from checker.result import Result


def write(result: Result, stream: TextIO) -> None:
    view = View(result)
    stream.write(Templates().render("page.html", view.language, view=view))
