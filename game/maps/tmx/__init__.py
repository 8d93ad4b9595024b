"""Reads Tiled maps into a frozen `TileMap`.

pytmx does one step, in `cutting.py`: it finds each tile's rectangle in its sheet and the frames of its
animation. Layers, objects, properties and templates are read here from the XML, because pytmx misreads or
refuses many that Tiled writes. docs/formats.md lists them.
"""
