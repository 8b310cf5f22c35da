"""Builds the word tables and fits the difficulty models."""
