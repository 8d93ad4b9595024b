"""The pathfinder's public face."""

from collections.abc import Iterable, Sequence

from game.core.navigation.grid import WALL, Grid
from game.core.navigation.jump_points import Search
from game.core.navigation.regions import flood, nearest
from game.core.navigation.work import Work, finish

Position = tuple[int, int]
_ROUTE_CELLS_PER_SLICE = 256


class Navigator:
    """Shortest eight-way routes that cut no corners. Outside the grid is solid."""

    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        """`rows[y][x]` is true where one can walk."""
        self._grid = Grid(rows)
        self._terrain = bytes(self._grid.rows.cells)
        self._obstacles: set[Position] = set()
        self._last_region = bytearray(len(self._terrain))

    def is_open(self, x: int, y: int) -> bool:
        return self.is_row_open(y, x, x)

    def is_row_open(self, y: int, left: int, right: int) -> bool:
        """Whether every cell of row `y` from `left` to `right`, both included, is open."""
        grid = self._grid
        if left < 0 or right >= grid.width or not 0 <= y < grid.height:
            return False
        first = grid.index(left, y)
        return grid.rows.cells.find(WALL, first, first + right - left + 1) < 0

    def set_obstacles(self, cells: Iterable[Position]) -> None:
        """Close these cells, and reopen those closed by the last call."""
        obstacles = set(cells)
        for cell in sorted(obstacles ^ self._obstacles):
            self.set_obstacle(cell, cell in obstacles)

    def set_obstacle(self, cell: Position, closed: bool) -> None:
        grid = self._grid
        if closed != (cell in self._obstacles) and grid.contains(*cell):
            grid.change(*cell, WALL if closed else self._terrain[grid.index(*cell)])
            self._obstacles ^= {cell}

    def find_path(self, start: Position, goal: Position) -> list[Position] | None:
        """Every cell of a shortest route, both ends included, or None if there is no route."""
        return finish(self.search(start, goal))

    def search(self, start: Position, goal: Position) -> Work[list[Position] | None]:
        """`find_path`, as work that can be spread over several ticks."""
        if not (self.is_open(*start) and self.is_open(*goal)):
            return None
        grid = self._grid
        indexes = yield from Search(grid, grid.index(*start), grid.index(*goal)).run()
        if indexes is None:
            return None
        route: list[Position] = []
        for i in range(0, len(indexes), _ROUTE_CELLS_PER_SLICE):
            piece = indexes[i : i + _ROUTE_CELLS_PER_SLICE]
            route += map(grid.cell, piece)
            yield len(piece) // 2
        return route

    def search_toward(self, start: Position, goal: Position) -> Work[list[Position]]:
        """A shortest route to `goal`, or else to the reachable cell that is nearest to it."""
        if not self.is_open(*start):
            return [start]
        grid = self._grid
        # Obstacles seldom cut a map in two, so first try what the bare terrain allows.
        region = bytearray((yield from self.survey(start)))
        for x, y in sorted(self._obstacles):
            region[grid.index(x, y)] = WALL
        route = yield from self.search(start, (yield from nearest(grid, region, goal, start)))
        if route is None:
            region = yield from flood(grid.rows.cells, grid.rows.stride, grid.index(*start))
            route = yield from self.search(start, (yield from nearest(grid, region, goal, start)))
        return route or [start]

    def connects(self, start: Position, goal: Position) -> bool:
        """By the bare terrain."""
        return self._grid.contains(*goal) and bool(finish(self.survey(start))[self._grid.index(*goal)])

    def survey(self, start: Position) -> Work[bytearray]:
        """Learn the terrain connected to `start`. Done in advance, it speeds up `search_toward`."""
        index = self._grid.index(*start)
        if not self._last_region[index]:
            self._last_region = yield from flood(self._terrain, self._grid.rows.stride, index)
        return self._last_region
