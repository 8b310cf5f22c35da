"""Sentence features, and the five dimensions of complexity made from them."""
