"""What a map file says, frozen. Lengths are in map pixels, measured from the top left of cell (0, 0)."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from game.core.geometry import Cell, Point
from game.core.palette import Colour
from game.files.errors import ContentError
from game.formats.record import Record
from game.maps.layers import Layer, MapObject, ObjectLayer, TileLayer
from game.maps.shapes import Outline, spans
from game.maps.tiles import GID_BITS, Tile


@dataclass(frozen=True, eq=False)
class MapData:
    path: str
    width: int
    height: int
    tile_width: int
    tile_height: int
    origin: Cell
    """What Tiled calls cell (0, 0) of this map: not zero when the map is infinite."""
    render_order: str
    background: Colour | None
    properties: Record
    tiles: Mapping[int, Tile]
    """The tiles in use, by gid."""
    layers: tuple[Layer, ...]
    faults: tuple[ContentError, ...]
    """What was left out so that the map could open, as it does in Tiled."""

    @property
    def pixel_size(self) -> tuple[int, int]:
        return self.width * self.tile_width, self.height * self.tile_height

    @cached_property
    def tile_layers(self) -> tuple[TileLayer, ...]:
        return tuple(layer for layer in self.layers if isinstance(layer, TileLayer))

    @cached_property
    def object_layers(self) -> tuple[ObjectLayer, ...]:
        return tuple(layer for layer in self.layers if isinstance(layer, ObjectLayer))

    @cached_property
    def objects(self) -> tuple[MapObject, ...]:
        return tuple(item for layer in self.object_layers for item in layer.objects)

    def tile(self, gid: int) -> Tile:
        return self.tiles[gid & GID_BITS]

    def objects_in(self, layer: str) -> tuple[MapObject, ...]:
        return tuple(item for item in self.objects if item.layer.lower() == layer.lower())

    def cell_at(self, x: float, y: float) -> Cell:
        return Cell(int(x // self.tile_width), int(y // self.tile_height))

    def centre_of(self, cell: tuple[int, int]) -> Point:
        return Point((cell[0] + 0.5) * self.tile_width, (cell[1] + 0.5) * self.tile_height)

    def in_cells(self, outline: Outline) -> Outline:
        points = (Point(x / self.tile_width, y / self.tile_height) for x, y in outline.points)
        return Outline(tuple(points), outline.closed)

    def cells_under(self, item: MapObject) -> list[Cell]:
        """The cells of the map whose centres it covers, or for something small the one it is in."""
        covered = spans(self.in_cells(item.outline), range(self.height))
        return [Cell(x, y) for y, first, end in covered for x in range(max(first, 0), min(end, self.width))]

    def properties_at(self, x: int, y: int) -> Record:
        """The properties of a cell's tiles, upper layers overriding lower ones."""
        merged: dict[str, Any] = {}
        if 0 <= x < self.width and 0 <= y < self.height:
            for layer in self.tile_layers:
                if gid := layer.cells[y * self.width + x]:
                    merged.update(self.tile(gid).properties)
        return Record(merged, self.path, f"cell ({x + self.origin.x}, {y + self.origin.y})")

    def property_rows(self, name: str, default: Any) -> list[list[Any]]:
        """One property of `properties_at`, for every cell."""
        values = [default] * (self.width * self.height)
        for layer in self.tile_layers:
            known = {
                gid: self.tile(gid).properties[name]
                for gid in layer.gids
                if name in self.tile(gid).properties
            }
            if known:
                values = list(map(known.get, layer.cells, values))
        return [values[start : start + self.width] for start in range(0, len(values), self.width)]
