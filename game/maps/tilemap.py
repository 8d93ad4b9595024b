"""A Tiled map as the game uses it: its data, where one can walk, its lights and where a visitor starts."""

from functools import cached_property
from typing import Annotated, NamedTuple

from game.core.geometry import Cell
from game.core.palette import Colour
from game.formats.schema import (
    Data,
)
from game.maps.connectivity import starting_cell
from game.maps.lights import MapLight, find_lights
from game.maps.walkability import WalkableMap


class MapProperties(NamedTuple):
    title: Annotated[str, Data("Shown on arrival, after any script that plays then")] = ""
    music: Annotated[str, Data("A piece in `music/`", listed="Music")] = ""
    ambient: Annotated[Colour | None, Data("The colour of the night; without it, day")] = None
    fireflies: Annotated[float, Data("How many", 0, 10, otherwise="1 with a spawn `door`")] = 0.0
    daylight: Annotated[float, Data("On a field, how far day has broken", 0, 1)] = 0.0


class TileMap(WalkableMap):
    @cached_property
    def lights(self) -> tuple[MapLight, ...]:
        return find_lights(self)

    @cached_property
    def start(self) -> Cell:
        """Where a visitor appears: on a spawn object, or else mid-way in the largest open area."""
        return starting_cell(self)
