"""Draws a fight."""
