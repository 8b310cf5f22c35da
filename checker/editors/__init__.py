"""Thin shells for editors, browsers and spaCy pipelines."""
