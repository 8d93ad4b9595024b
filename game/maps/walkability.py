"""Where one can walk, gathered from each of the ways in which maps say it."""

from collections.abc import Mapping
from functools import cached_property
from itertools import compress, count, repeat

from game.core.geometry import Point
from game.files import limits
from game.files.errors import ContentError
from game.formats.record import FLAGS, Record
from game.maps.layers import BLOCKS, ImageLayer, LayerInfo, MapObject, TileLayer, lies_overhead, priority
from game.maps.map_data import MapData
from game.maps.shapes import Box, Outline, crossings, spans
from game.maps.tiles import Tile

UP, DOWN, LEFT, RIGHT = 1, 2, 4, 8
SIDES = {(0, -1): UP, (0, 1): DOWN, (-1, 0): LEFT, (1, 0): RIGHT}
PASSES = {"pass_up": UP, "pass_down": DOWN, "pass_left": LEFT, "pass_right": RIGHT}
ALL_SIDES = UP | DOWN | LEFT | RIGHT

WALL_WORDS = ("solid", "collides", "collide", "collision", "collidable", "blocked", "wall", "obstacle")
FLOOR_WORDS = ("walkable", "passable")
PEOPLE = "people"

Span = tuple[int, int, int]
Flags = dict[str, bool | None]


class WalkableMap(MapData):
    @cached_property
    def walkable(self) -> tuple[bytes, ...]:
        """A row of bytes for each row of cells: 1 where one can stand."""
        cells = bytes(self.walk_grid.open)
        return tuple(cells[start : start + self.width] for start in range(0, len(cells), self.width))

    @cached_property
    def has_fences(self) -> bool:
        """Whether `can_step` ever refuses a step between two open cells."""
        return self.walk_grid.fences.count(0) < self.width * self.height

    @cached_property
    def water(self) -> list[list[object]]:
        """The `water` property of every cell, as it was written."""
        return self.property_rows("water", False)

    def is_water(self, x: int, y: int) -> bool:
        inside = 0 <= x < self.width and 0 <= y < self.height
        return inside and Record({"water": self.water[y][x]}, self.path, f"cell ({x}, {y})").flag(
            "water", False
        )

    def is_open(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height and bool(self.walkable[y][x])

    def can_step(self, start: tuple[int, int], end: tuple[int, int]) -> bool:
        """To one of the eight neighbours, cutting no corner and crossing no closed side."""
        (x, y), (to_x, to_y) = start, end
        if x != to_x and y != to_y:
            return all(
                self.can_step(start, via) and self.can_step(via, end) for via in ((x, to_y), (to_x, y))
            )
        if not (self.is_open(x, y) and self.is_open(to_x, to_y)):
            return False
        fences = self.walk_grid.fences
        leaving = fences[y * self.width + x] & SIDES.get((to_x - x, to_y - y), 0)
        entering = fences[to_y * self.width + to_x] & SIDES.get((x - to_x, y - to_y), 0)
        return not (leaving or entering)

    @cached_property
    def walk_grid(self) -> "WalkGrid":
        return WalkGrid(self)


class WalkGrid:
    """`open` and `fences` hold a byte a cell: 1 where one can stand, and the sides one cannot cross."""

    def __init__(self, tilemap: MapData) -> None:
        self._map = tilemap
        self._size = tilemap.width * tilemap.height
        self._work_left = limits.COLLISION_STEPS
        self.open = self._floor()
        self.fences = bytearray(self._size)
        # A collision layer holds wherever it lies in the stack, so it goes last.
        for layer in sorted(tilemap.tile_layers, key=lambda layer: layer.heading.is_collision):
            self._add_layer(layer)
        for group in tilemap.object_layers:
            for item in group.objects if group.heading.name.lower() != PEOPLE else ():
                self._add_object(item, group.heading)

    def _floor(self) -> bytearray:
        layers = [layer for layer in self._map.layers if isinstance(layer, TileLayer | ImageLayer)]
        only = layers[0] if len(layers) == 1 else None
        if isinstance(only, TileLayer) and only.gids and not only.heading.is_collision:
            return bytearray(map(bool, only.cells))
        return bytearray(b"\1" * self._size)

    def _add_layer(self, layer: TileLayer) -> None:
        tiles = {gid: self._map.tile(gid) for gid in layer.gids}
        flags = {gid: _flags(tile.properties) for gid, tile in tiles.items()}
        passable = {gid: _passability(tile, flags[gid], layer.heading) for gid, tile in tiles.items()}
        walls = {gid: 1 for gid, passes in passable.items() if passes is False}
        floors = {gid: 1 for gid, passes in passable.items() if passes}
        sides = {gid: closed for gid in tiles if (closed := _closed_sides(flags[gid]))}
        if walls or floors:
            self.open = self._bytes((_bits(self.open) | _marks(layer, floors)) & ~_marks(layer, walls))
        if sides or floors:
            bridged = _marks(layer, dict.fromkeys(floors, ALL_SIDES))
            self.fences = self._bytes(_bits(self.fences) & ~bridged | _marks(layer, sides))
        shaped = {gid: tile for gid, tile in tiles.items() if tile.colliders and priority(tile) is None}
        self._add_colliders(layer, {gid: self._footprint(tile, gid, layer) for gid, tile in shaped.items()})

    def _footprint(self, tile: Tile, gid: int, layer: TileLayer) -> list[Span]:
        """The cells that a tile's colliders block, relative to its own."""
        x, y = layer.heading.offset
        found = []
        for shape in tile.in_cell(gid, self._map.tile_width, self._map.tile_height).colliders():
            moved = Outline(tuple(Point(point.x + x, point.y + y) for point in shape.points), shape.closed)
            found += spans(self._in_cells(moved), range(-self._map.height, self._map.height))
        return found

    def _add_colliders(self, layer: TileLayer, footprints: dict[int, list[Span]]) -> None:
        plain = {gid: 1 for gid, footprint in footprints.items() if set(footprint) == {(0, 0, 1)}}
        if plain:
            self.open = self._bytes(_bits(self.open) & ~_marks(layer, plain))
        larger = {gid: footprint for gid, footprint in footprints.items() if gid not in plain}
        for index in compress(count(), map(larger.get, layer.cells if larger else ())):
            y, x = divmod(index, self._map.width)
            self._block([(y + row, x + first, x + end) for row, first, end in larger[layer.cells[index]]])

    def _add_object(self, item: MapObject, heading: LayerInfo) -> None:
        named = heading.is_collision or "collision" in item.kind.lower()
        if item.placement and item.placement.tile.colliders:
            shapes = item.placement.colliders() if _flags(item.properties).get("solid") is not False else []
        elif named:
            shapes = [item.outline]
        elif item.placement and _is_wall(_flags(item.properties)):
            x, y, width, height = item.bounds
            depth = min(height, self._map.tile_height)
            shapes = [Outline(Box(x, y + height - depth, width, depth).corners, True)]
        else:
            return
        for shape in map(self._in_cells, shapes):
            if shape.closed or item.placement or len(shape.points) == 1:
                self._block(spans(shape, range(self._map.height)))
            else:
                self._fence(shape)

    def _block(self, covered: list[Span]) -> None:
        self._spend(len(covered))
        width = self._map.width
        for row, first, end in covered:
            first, end = max(first, 0), min(end, width)
            if first < end and 0 <= row < self._map.height:
                self.open[row * width + first : row * width + end] = bytes(end - first)

    def _fence(self, line: Outline) -> None:
        width, height = self._map.width, self._map.height
        for row, column in crossings(line.edges(), range(height)):
            if 0 < column < width:
                self.fences[row * width + column] |= LEFT
        mirrored = Outline(tuple(Point(y, x) for x, y in line.points), False)
        for column, row in crossings(mirrored.edges(), range(width)):
            if 0 < row < height:
                self.fences[row * width + column] |= UP

    def _in_cells(self, outline: Outline) -> Outline:
        """The outline in cells, with the work of tracing it counted against the limit."""
        outline = self._map.in_cells(outline)
        longest = self._map.width + self._map.height
        lengths = (abs(end.x - start.x) + abs(end.y - start.y) for start, end in outline.edges())
        self._spend(sum(1 + min(int(length), longest) for length in lengths))
        return outline

    def _spend(self, steps: int) -> None:
        self._work_left -= steps
        if self._work_left < 0:
            cause = f"has too much collision outline; the limit is {limits.COLLISION_STEPS:,} cells of it"
            raise ContentError(self._map.path, cause, remedy="Paint a collision layer instead")

    def _bytes(self, bits: int) -> bytearray:
        return bytearray(bits.to_bytes(self._size))


def _bits(cells: bytes | bytearray) -> int:
    """A byte a cell as one huge integer, on which `&` and `|` treat every cell at once."""
    return int.from_bytes(cells)


def _marks(layer: TileLayer, marks: Mapping[int, int]) -> int:
    return _bits(bytes(map(marks.get, layer.cells, repeat(0)))) if marks else 0


def _passability(tile: Tile, flags: Flags, heading: LayerInfo) -> bool | None:
    """False for a wall, True for a floor that opens what lies under it, and None for no opinion."""
    level = priority(tile)
    if level == BLOCKS or (level is None and heading.is_collision) or _is_wall(flags):
        return False
    is_floor = flags.get("solid") is False or any(map(flags.get, FLOOR_WORDS))
    return True if is_floor and heading.visible and not lies_overhead(tile, heading) else None


def _is_wall(flags: Flags) -> bool:
    return (
        any(map(flags.get, WALL_WORDS))
        or False in map(flags.get, FLOOR_WORDS)
        or _closed_sides(flags) == ALL_SIDES
    )


def _closed_sides(flags: Flags) -> int:
    return sum(side for name, side in PASSES.items() if flags.get(name) is False) if flags else 0


def _flags(properties: Record) -> Flags:
    """Old maps have only string properties, and a map made for another game may hold anything."""
    return {name.strip().lower(): FLAGS.get(str(properties[name]).strip().lower()) for name in properties}
