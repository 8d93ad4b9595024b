"""Draws the map, its people and the interface over them."""
