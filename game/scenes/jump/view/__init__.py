"""Draws a run. Nothing here changes it."""
