"""Where a training step finds its language, its data and its working files."""

import argparse
import importlib
import pickle
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from checker.languages import FOLDER
from checker.syntax.tokens import Tokenizer, tokenizer
from training.dictionary import Dictionary


@dataclass(frozen=True)
class Project:
    language: str
    data: Path
    work: Path

    @property
    def sources(self) -> Path:
        """The language's configuration and written examples."""
        return Path(__file__).parent / self.language

    @property
    def examples(self) -> list[Path]:
        return sorted((self.sources / "examples").iterdir())

    @property
    def checkpoint(self) -> Path:
        return self.work / "student.pt"

    @property
    def shipped(self) -> Path:
        return FOLDER / self.language

    @cached_property
    def config(self) -> Any:
        return yaml.safe_load((self.sources / "config.yaml").read_text(encoding="utf-8"))

    @cached_property
    def grammar(self) -> Any:
        """The language's package: its dictionary reader, written examples, repairs and variants."""
        return importlib.import_module(f"training.{self.language}")

    @cached_property
    def dictionary(self) -> Dictionary:
        saved = self.work / "dictionary.pickle"
        if not saved.exists():
            saved.write_bytes(pickle.dumps(self.grammar.read_dictionary(self.config["dictionary"])))
        dictionary: Dictionary = pickle.loads(saved.read_bytes())
        return dictionary

    @cached_property
    def tokenizer(self) -> Tokenizer:
        return tokenizer(self.language)


def command_line(description: str | None) -> argparse.ArgumentParser:
    """The arguments that every step takes."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("language")
    parser.add_argument("--data", type=Path, default=Path("../shared/data"), help="corpora and treebanks")
    parser.add_argument("--work", type=Path, default=Path("build/training"), help="intermediate files")
    return parser


def open_project(arguments: argparse.Namespace) -> Project:
    work = arguments.work / arguments.language
    work.mkdir(parents=True, exist_ok=True)
    return Project(arguments.language, arguments.data, work)
