"""The rules of the map. Lengths are in tiles and times in ticks."""
