"""What training must know of English."""

from training.en.forms import lexemes
from training.en.repairs import conform, repair
from training.en.variants import rewrites
from training.en.wordnet import action_nouns, read_dictionary

__all__ = ["action_nouns", "conform", "lexemes", "read_dictionary", "repair", "rewrites"]
