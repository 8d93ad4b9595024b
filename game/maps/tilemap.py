"""A Tiled map as the game uses it: its data, where one can walk, its lights and where a visitor starts."""

from functools import cached_property

from game.core.geometry import Cell
from game.maps.connectivity import starting_cell
from game.maps.lights import MapLight, find_lights
from game.maps.walkability import WalkableMap


class TileMap(WalkableMap):
    @cached_property
    def lights(self) -> tuple[MapLight, ...]:
        return find_lights(self)

    @cached_property
    def start(self) -> Cell:
        """Where a visitor appears: on a spawn object, or else mid-way in the largest open area."""
        return starting_cell(self)
