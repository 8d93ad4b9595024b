"""Turns a text sketch into a TMX map; docs/maps.md describes the sketch."""
