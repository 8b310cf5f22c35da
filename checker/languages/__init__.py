"""Everything that differs between languages: one folder of data for each."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

FOLDER = Path(__file__).parent
LANGUAGES = ("fr", "en", "ru")
#: For a text that gives no clue, and for messages when the text's language has none.
FALLBACK_LANGUAGE = "en"
YAML_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def language_data(language: str, name: str) -> Any:
    """The content of a language's `<name>.yaml`."""
    text = (FOLDER / language / f"{name}.yaml").read_text(encoding="utf-8")
    return yaml.load(text, YAML_LOADER)
