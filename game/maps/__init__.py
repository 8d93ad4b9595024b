"""Tiled maps: reading them, and what follows from them."""
