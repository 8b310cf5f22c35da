"""The open sentences that can be labelled. A label names its sentence by a hash, so no text is copied."""

import hashlib
import json
import lzma
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from checker.syntax.splitting import sentence_starts
from checker.syntax.tokens import tokenizer


def records(path: Path) -> list[dict[str, Any]]:
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(unicodedata.normalize("NFC", line)) for line in lines]


def key_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def split(text: str, language: str) -> Iterator[str]:
    for paragraph in filter(str.strip, text.split("\n")):
        tokens = tokenizer(language)(paragraph)
        for start, end in pairwise([*sentence_starts(tokens), len(tokens)]):
            yield paragraph[tokens[start].start : tokens[end - 1].end]


def open_records(data: Path, language: str) -> Iterator[dict[str, Any]]:
    """OneStopEnglish is left out, since its articles are reported on."""
    for path in sorted((data / "corpus" / language).glob("*.jsonl.xz")):
        for record in records(path):
            if record["open"] and record["source"] != "onestop":
                yield record
