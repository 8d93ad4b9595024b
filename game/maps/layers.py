"""A map's layers, flattened: each already has what it inherits from its groups."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.core.geometry import Point
from game.formats.record import Record
from game.maps.shapes import Box, Outline
from game.maps.tiles import Placement, Tile, TilePicture

Tint = tuple[int, int, int, int]
UNTINTED: Tint = (255, 255, 255, 255)
BLOCKS, UNDER, OVER = 0, 1, 2
NORMAL = "normal"
BLEND_MODES = ("add", "multiply", "screen", "darken", "lighten")
"""Those of Tiled's that can be drawn."""


class MapObject(NamedTuple):
    """Positions are on the map, with the layer's offset and the object's rotation applied."""

    id: int
    name: str
    kind: str
    layer: str
    shape: str
    """One of rectangle, ellipse, capsule, point, polygon, polyline, text and tile."""
    position: Point
    size: tuple[float, float]
    rotation: float
    visible: bool
    opacity: float
    properties: Record
    outline: Outline
    bounds: Box
    placement: Placement | None

    @property
    def gid(self) -> int:
        return self.placement.gid if self.placement else 0

    @property
    def points(self) -> tuple[Point, ...]:
        return self.outline.points

    @property
    def centre(self) -> Point:
        return self.bounds.centre

    @property
    def foot(self) -> Point:
        return Point(self.centre.x, self.bounds.y + self.bounds.height)


class LayerInfo(NamedTuple):
    """What every kind of layer has, with what it inherits from its groups."""

    name: str
    groups: tuple[str, ...]
    visible: bool
    opacity: float
    tint: Tint
    offset: Point
    properties: Record
    blend: str = NORMAL

    @property
    def is_blended(self) -> bool:
        return self.blend in BLEND_MODES

    def mentions(self, *words: str) -> bool:
        """Whether its name or a group's contains one of these lower-case words."""
        return _mentions(self.name, self.groups, words)

    @property
    def is_collision(self) -> bool:
        return self.mentions("collision")

    @property
    def is_overhead(self) -> bool:
        return self.mentions("overhead", "above")


@lru_cache(maxsize=256)
def _mentions(name: str, groups: tuple[str, ...], words: tuple[str, ...]) -> bool:
    """Cached, since it is asked again for each tile of a layer."""
    return any(word in each.lower() for each in (name, *groups) for word in words)


class TileLayer(NamedTuple):
    heading: LayerInfo
    cells: Sequence[int]
    """The whole map's, row after row; 0 is empty."""
    gids: tuple[int, ...]
    """Each distinct value of `cells` other than 0."""


class ObjectLayer(NamedTuple):
    heading: LayerInfo
    objects: tuple[MapObject, ...]
    top_down: bool
    """Drawn in order of position, rather than as listed."""


class ImageLayer(NamedTuple):
    heading: LayerInfo
    picture: TilePicture | None
    corner: Point
    repeat: tuple[bool, bool]


Layer = TileLayer | ObjectLayer | ImageLayer


def priority(tile: Tile) -> int | None:
    """BLOCKS, UNDER or OVER, if the tile says. RPG Maker's higher priorities are all overhead."""
    written = tile.properties.get("priority")
    if written is None or not str(written).strip().removesuffix(".0").isdecimal():
        return None
    return min(tile.properties.integer("priority"), OVER)


def lies_overhead(tile: Tile, heading: LayerInfo) -> bool:
    level = priority(tile)
    return heading.is_overhead if level is None else level == OVER
