"""What training must know of Russian."""

from training.ru.action_nouns import action_nouns
from training.ru.forms import lexemes
from training.ru.opencorpora import read_dictionary
from training.ru.repairs import conform, repair, rewrites

__all__ = ["action_nouns", "conform", "lexemes", "read_dictionary", "repair", "rewrites"]
