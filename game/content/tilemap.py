"""A Tiled map as the game uses it: its data, where one can walk, its lights and where a visitor starts."""

from functools import cached_property

from game.content.connectivity import starting_cell
from game.content.lights import Light, find_lights
from game.content.walkability import WalkableMap
from game.core.geometry import Cell


class TileMap(WalkableMap):
    @cached_property
    def lights(self) -> tuple[Light, ...]:
        return find_lights(self)

    @cached_property
    def start(self) -> Cell:
        """Where a visitor appears: on a spawn object, or else mid-way in the largest open area."""
        return starting_cell(self)
