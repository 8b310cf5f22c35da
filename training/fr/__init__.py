"""What training must know of French: its dictionary, the teacher's faults, and its rare constructions."""

from training.fr.action_nouns import action_nouns
from training.fr.forms import lexemes
from training.fr.hunspell import read_dictionary
from training.fr.repairs import conform, repair
from training.fr.variants import rewrites

__all__ = ["action_nouns", "conform", "lexemes", "read_dictionary", "repair", "rewrites"]
