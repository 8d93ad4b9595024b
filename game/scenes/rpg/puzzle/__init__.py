"""Puzzles on the map: things that the party's powers light, shove, tie and ring."""
