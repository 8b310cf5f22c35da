"""Loads, validates, compiles and runs YAML rules. It knows no particular rule or language."""
