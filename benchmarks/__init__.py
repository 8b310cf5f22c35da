"""Measures accuracy and speed. Nothing here runs in the tests."""
