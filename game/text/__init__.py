"""Strings, and phrases that follow a change of language."""
