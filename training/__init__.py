"""Rebuilds every model and table that ships in `checker/languages`."""
