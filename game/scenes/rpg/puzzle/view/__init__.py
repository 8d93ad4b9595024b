"""Draws puzzles, and whoever is working on one."""
