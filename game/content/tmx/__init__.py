"""Tiled maps: the XML is normalised, pytmx parses it, and the result is frozen into a `TileMap`."""
