"""Finds the names that a team has for things."""
