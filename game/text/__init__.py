"""Strings, languages and translations."""
