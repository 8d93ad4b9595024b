"""Lantern Ferry."""
