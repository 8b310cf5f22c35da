"""Rewrites of hard sentences."""
