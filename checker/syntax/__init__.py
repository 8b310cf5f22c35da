"""Blocks of prose become spaCy `Doc`s annotated in Universal Dependencies."""
