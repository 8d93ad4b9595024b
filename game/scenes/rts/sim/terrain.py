"""The ground as flat tables, so that a unit learns all it needs of it from an index or two."""

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from game.core.geometry import Point, clamp

TILE = 48
PER_TILE = 1 / TILE
MARGIN = 8
"""Walls push on whatever is this near."""
PER_MARGIN = 1 / MARGIN
MARGINS_A_TILE = TILE // MARGIN
LEAST_STRIDE = 12.0
DIAGONAL = sqrt(2)

WALL, WATER = 0.0, -1.0
"""In place of a cost. Nobody walks into water, but a unit can be flung there."""

Vector = tuple[float, float]
Edges = tuple[int, int, int, int]
STILL: Vector = (0.0, 0.0)
AROUND = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))


class Current(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    force: Vector


class Step(NamedTuple):
    tile: int
    length: float
    x: float
    y: float


class FieldTerrain:
    """Tiles are numbered in reading order. The outermost are walls, so no index leaves the map."""

    def __init__(
        self, costs: Sequence[Sequence[float]], currents: Iterable[Current] = (), arena: Edges | None = None
    ) -> None:
        self.columns, self.rows = len(costs[0]), len(costs)
        self.width, self.height = self.columns * TILE, self.rows * TILE
        self.costs = [
            cost if 0 < x < self.columns - 1 and 0 < y < self.rows - 1 else WALL
            for y, row in enumerate(costs)
            for x, cost in enumerate(row)
        ]
        self._wall_off_pockets()
        self.open = [cost > 0 for cost in self.costs]
        self.steps = [self._steps_from(tile) for tile in range(len(self.costs))]
        left, top, right, bottom = arena or (0, 0, self.width, self.height)
        centres = [self.centre(tile) for tile in range(len(self.costs))]
        self.in_arena = [left <= at.x <= right and top <= at.y <= bottom for at in centres]
        """Nobody fights elsewhere, so that no blow is struck out of view."""
        self.currents = tuple(currents)
        self.drift = [self._drift_at(tile) for tile in range(len(self.costs))]
        self.margin_columns = self.columns * MARGINS_A_TILE
        self.wall_push = self._wall_pushes()
        self.room = self._room_among(self.open)
        self._smooth_room = self._room_among([0 < cost <= 1 for cost in self.costs])

    def contains(self, x: float, y: float) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def tile_at(self, x: float, y: float) -> int:
        return int(y * PER_TILE) * self.columns + int(x * PER_TILE)

    def centre(self, tile: int) -> Point:
        row, column = divmod(tile, self.columns)
        return Point((column + 0.5) * TILE, (row + 0.5) * TILE)

    def on_rim(self, tile: int) -> bool:
        row, column = divmod(tile, self.columns)
        return not (0 < row < self.rows - 1 and 0 < column < self.columns - 1)

    def by_water(self, x: float, y: float, reach: float) -> bool:
        """For a point on open ground, and a reach of less than a tile."""
        return any(
            self.costs[self.tile_at(x + across * reach, y + down * reach)] == WATER for across, down in AROUND
        )

    def by_wall(self, x: float, y: float) -> bool:
        return self.wall_push[int(y * PER_MARGIN) * self.margin_columns + int(x * PER_MARGIN)] is not None

    def nearest_open(self, x: float, y: float) -> Point:
        point = Point(clamp(x, 0, self.width - 1), clamp(y, 0, self.height - 1))
        if self.open[self.tile_at(*point)]:
            return point
        row, column = divmod(self.tile_at(*point), self.columns)
        reach, found = 1, list[int]()
        while not found and reach < 2 * max(self.columns, self.rows):
            rows = range(max(0, row - reach), min(self.rows, row + reach + 1))
            columns = range(max(0, column - reach), min(self.columns, column + reach + 1))
            found = [y * self.columns + x for y in rows for x in columns if self.open[y * self.columns + x]]
            reach *= 2
        return min(map(self.centre, found), key=point.distance_to)

    def clear(self, x: float, y: float, to_x: float, to_y: float, smooth: bool = False) -> bool:
        """Whether a straight walk meets no wall, nor with `smooth` any costly ground."""
        rooms, columns = self._smooth_room if smooth else self.room, self.columns
        across, down = to_x - x, to_y - y
        length = sqrt(across * across + down * down)
        gone = LEAST_STRIDE
        while gone < length - LEAST_STRIDE:
            here_x, here_y = x + across * gone / length, y + down * gone / length
            room = rooms[int(here_y * PER_TILE) * columns + int(here_x * PER_TILE)]
            if room < 0 or (room == 0 and self.by_wall(here_x, here_y)):
                return False
            gone += room or LEAST_STRIDE
        return True

    def _wall_off_pockets(self) -> None:
        """Keep only the largest stretch of ground, so that wherever a unit is sent, it can get there."""
        costs, regions = self.costs, []
        unclaimed = [cost > 0 for cost in costs]
        for first in range(len(costs)):
            if unclaimed[first]:
                region, unclaimed[first] = [first], False
                for tile in region:
                    for beside in (tile - 1, tile + 1, tile - self.columns, tile + self.columns):
                        if unclaimed[beside]:
                            unclaimed[beside] = False
                            region.append(beside)
                regions.append(region)
        for pocket in sorted(regions, key=len)[:-1]:
            for tile in pocket:
                costs[tile] = WALL

    def _steps_from(self, tile: int) -> tuple[Step, ...]:
        """To each open neighbour, cutting no corner."""
        free, columns = self.open, self.columns
        steps = []
        for x, y in AROUND if free[tile] else ():
            if free[tile + x] and free[tile + y * columns] and free[tile + y * columns + x]:
                length = DIAGONAL if x and y else 1.0
                steps.append(Step(tile + y * columns + x, length, x / length, y / length))
        return tuple(steps)

    def _drift_at(self, tile: int) -> Vector:
        """A current runs only through the water and the costly ground in its rectangle."""
        x, y = self.centre(tile)
        for left, top, right, bottom, force in self.currents:
            if left <= x < right and top <= y < bottom and self.costs[tile] not in (WALL, 1):
                return force
        return STILL

    def _wall_pushes(self) -> list[Vector | None]:
        """For each square of `MARGIN`, the way out from the wall that it touches."""
        pushes: list[Vector | None] = [None] * (len(self.costs) * MARGINS_A_TILE * MARGINS_A_TILE)
        sides = [-1, *[0] * (MARGINS_A_TILE - 2), 1]
        for tile, steps in enumerate(self.steps):
            if self.open[tile] and len(steps) < len(AROUND):
                row, column = divmod(tile, self.columns)
                away = {(x, y): self._away(tile, x, y) for x, y in AROUND}
                for inner_row, y in enumerate(sides, row * MARGINS_A_TILE):
                    first = inner_row * self.margin_columns + column * MARGINS_A_TILE
                    pushes[first : first + MARGINS_A_TILE] = [away.get((x, y)) for x in sides]
        return pushes

    def _away(self, tile: int, x: int, y: int) -> Vector | None:
        beside, beyond = not self.open[tile + x], not self.open[tile + y * self.columns]
        if beside != beyond:
            return (-x, 0.0) if beside else (0.0, -y)
        if beside or not self.open[tile + y * self.columns + x]:
            return -x / DIAGONAL, -y / DIAGONAL
        return None

    def _room_among(self, free: Sequence[bool]) -> list[float]:
        """How far one can surely go from anywhere in each tile; negative where it is not free."""
        rooms = [float(self.width) if is_free else -float(TILE) for is_free in free]
        columns = self.columns
        inside = [tile for tile, is_free in enumerate(free) if is_free]
        for order, way in ((inside, -1), (inside[::-1], 1)):
            for tile in order:
                passed = tile + way * columns
                nearest = min(rooms[tile + way], rooms[passed - 1], rooms[passed], rooms[passed + 1])
                rooms[tile] = min(rooms[tile], nearest + TILE)
        return rooms
