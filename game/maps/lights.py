"""The lights that a map's tiles and props give off."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.geometry import Point
from game.core.palette import Colour
from game.files import limits
from game.files.errors import ContentError
from game.formats.record import Record
from game.maps.layers import TileLayer
from game.maps.map_data import MapData
from game.maps.tiles import Placement


class MapLight(NamedTuple):
    x: float
    y: float
    radius: float
    colour: Colour | None
    name: str
    """The name of the object that gives it, if any."""


def find_lights(tilemap: MapData) -> tuple[MapLight, ...]:
    lights = [
        light
        for layer in tilemap.object_layers
        for item in layer.objects
        if layer.heading.visible and item.visible and item.placement
        if (light := _light(item.placement, item.properties, item.name))
    ]
    for layer in tilemap.tile_layers:
        for light in _cell_lights(tilemap, layer):
            lights.append(light)
            if len(lights) > limits.MAP_OBJECTS:
                raise ContentError(tilemap.path, f"has too many lights; the limit is {limits.MAP_OBJECTS:,}")
    return tuple(lights)


def _cell_lights(tilemap: MapData, layer: TileLayer) -> Iterator[MapLight]:
    width, height = tilemap.tile_width, tilemap.tile_height
    tiles = {gid: tilemap.tile(gid) for gid in layer.gids if "light" in tilemap.tile(gid).properties}
    lights = {
        gid: _light(tile.in_cell(gid, width, height), tile.properties, "") for gid, tile in tiles.items()
    }
    for index, gid in enumerate(layer.cells if lights and layer.heading.visible else ()):
        if light := lights.get(gid):
            row, column = divmod(index, tilemap.width)
            x, y = layer.heading.offset
            yield light._replace(x=light.x + x + column * width, y=light.y + y + row * height)


def _light(placement: Placement, properties: Record, name: str) -> MapLight | None:
    # Another game's map may use the word for something else.
    radius = properties.get("light")
    if isinstance(radius, bool) or not str(radius).replace(".", "", 1).isdecimal() or not float(str(radius)):
        return None
    _, _, width, height = placement.tile.area
    x, y = placement.locate(
        Point(properties.number("light_x", width / 2), properties.number("light_y", height / 2))
    )
    colour = properties.colour("light_colour") if properties.get("light_colour") else None
    return MapLight(x, y, min(float(str(radius)), limits.LIGHT_RADIUS), colour, name)
