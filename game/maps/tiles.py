"""Tiles, and where one lands when it is put in a cell or stretched over an object."""

from typing import NamedTuple

from game.core.geometry import Point
from game.core.palette import Colour
from game.formats.record import Record
from game.maps.shapes import Box, Outline, enclosing, turned

FLIP_ACROSS, FLIP_DOWN, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
GID_BITS = (1 << 28) - 1
"""A cell holds Tiled's global tile id in these bits, with the flips above them."""


class TilePicture(NamedTuple):
    path: str
    size: tuple[int, int]
    transparent: Colour | None = None
    embedded: bytes = b""
    """The image file itself, when the XML holds it."""


class TileFrame(NamedTuple):
    gid: int
    milliseconds: int


class Tile(NamedTuple):
    picture: TilePicture
    area: tuple[int, int, int, int]
    kind: str
    properties: Record
    colliders: tuple[Outline, ...]
    frames: tuple[TileFrame, ...]
    offset: Point
    anchor: Point
    """Where an object's position lies in its picture: (0, 1) is the bottom left."""
    fits_grid: bool
    keeps_aspect: bool

    def in_cell(self, gid: int, width: int, height: int) -> "Placement":
        """In the cell whose top left is the origin. A tile of another size stands on the bottom left."""
        across, down = (width, height) if self.fits_grid else self.area[2:]
        return self.over(gid, Box(0, height - down, across, down), Point(0, 0), 0)

    def over(self, gid: int, box: Box, pivot: Point, rotation: float) -> "Placement":
        wide, tall = box.width / self.area[2], box.height / self.area[3]
        if self.keeps_aspect:
            wide = tall = min(wide, tall)
        width, height = self.area[2] * wide, self.area[3] * tall
        left = box.x + (box.width - width) / 2 + self.offset.x * wide
        bottom = box.y + (box.height + height) / 2 + self.offset.y * tall
        if gid & FLIP_DIAGONAL:
            width, height = height, width
        return Placement(self, gid, Box(left, bottom - height, width, height), pivot, rotation)


class Placement(NamedTuple):
    """A tile flipped as `gid` says, stretched over `box`, then turned clockwise about `pivot`."""

    tile: Tile
    gid: int
    box: Box
    pivot: Point
    rotation: float

    @property
    def bounds(self) -> Box:
        if not self.rotation:
            return self.box
        return enclosing(turned(corner, self.pivot, self.rotation) for corner in self.box.corners)

    def locate(self, point: Point) -> Point:
        """Where a pixel of the tile's picture ends up."""
        across, down = point.x / self.tile.area[2], point.y / self.tile.area[3]
        if self.gid & FLIP_DIAGONAL:
            across, down = down, across
        x = self.box.x + self.box.width * (1 - across if self.gid & FLIP_ACROSS else across)
        y = self.box.y + self.box.height * (1 - down if self.gid & FLIP_DOWN else down)
        return turned(Point(x, y), self.pivot, self.rotation)

    def colliders(self) -> list[Outline]:
        return [Outline(tuple(map(self.locate, shape.points)), shape.closed) for shape in self.tile.colliders]
