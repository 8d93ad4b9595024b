"""Draws the field. Nothing here changes it."""
