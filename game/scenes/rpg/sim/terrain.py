"""Where a walker's square body can stand, and the way from one point to another."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import dist, floor

from game.core.geometry import Cell, Point, clamp, lerp
from game.core.navigation import Navigator, Work, finish

REACH = 0.295
"""From the middle of a body to its side. Not a round number, or whole steps would end flush with walls."""
_ROUNDING = 1e-9
_SOLID_REACH = REACH - _ROUNDING
_CELLS_PER_ROW_SWEPT = 2


def cell_of(point: Point) -> Cell:
    return Cell(floor(point.x), floor(point.y))


def centre_of(cell: tuple[int, int]) -> Point:
    return Point(cell[0] + 0.5, cell[1] + 0.5)


def cells_under(point: Point, reach: float = _SOLID_REACH) -> list[Cell]:
    columns = range(floor(point.x - reach), floor(point.x + reach) + 1)
    return [Cell(x, y) for y in range(floor(point.y - reach), floor(point.y + reach) + 1) for x in columns]


class Terrain:
    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        self._navigator = Navigator(rows)

    def survey(self, point: Point) -> None:
        """Learn now what can be reached from here, so that no tap has to."""
        finish(self._navigator.survey(cell_of(point)))

    def block(self, cells: Iterable[Cell]) -> None:
        """Close these cells, and reopen those closed by the last call."""
        self._navigator.set_obstacles(cells)

    def block_one(self, cell: Cell, closed: bool) -> None:
        self._navigator.set_obstacle(cell, closed)

    def fits(self, point: Point) -> bool:
        return self.is_clear(point, point)

    def is_open(self, cell: tuple[int, int]) -> bool:
        return self.fits(centre_of(cell))

    def is_clear(self, start: Point, end: Point) -> bool:
        """Whether the body touches nothing solid anywhere along the line."""
        return all(self._rows_swept(start, end, _SOLID_REACH))

    def plan(self, start: Point, goal: Point) -> Work[list[Point]]:
        """The points to walk through to `goal`, or to the nearest tile to it that can be reached."""
        end = goal if self.fits(goal) else _within_cell(goal)
        if (yield from self._sweep(start, end)):
            return [end]
        points = yield from self._route(cell_of(start), cell_of(goal))
        if points[-1] == centre_of(cell_of(goal)):
            points.append(end)
        return (yield from self._pull_taut(start, points))

    def comes_within(self, start: Point, goal: Cell, reach: float) -> bool:
        """Whether a walk from `start` can end so near, with nobody in the way."""
        near = (cell for cell in cells_under(centre_of(goal), reach) if dist(cell, goal) <= reach)
        return any(self.connects(cell_of(start), cell) for cell in near)

    def connects(self, start: Cell, goal: Cell) -> bool:
        return self._navigator.connects(start, goal)

    def _pull_taut(self, start: Point, points: list[Point]) -> Work[list[Point]]:
        """Drop each point that can be passed by, until none can."""
        while True:
            kept = [start]
            for point, following in pairwise(points):
                if not (yield from self._sweep(kept[-1], following)):
                    kept.append(point)
            if len(kept) == len(points):
                return points
            points = [*kept[1:], points[-1]]

    def _sweep(self, start: Point, end: Point) -> Work[bool]:
        """A hair wider than `is_clear`, so that rounding never blocks part of a line passed as a whole."""
        for is_open in self._rows_swept(start, end, REACH):
            yield _CELLS_PER_ROW_SWEPT
            if not is_open:
                return False
        return True

    def _route(self, start: Cell, goal: Cell) -> Work[list[Point]]:
        cells = yield from self._navigator.search_toward(start, goal)
        return list(map(centre_of, (yield from turning_cells(cells))))

    def _rows_swept(self, start: Point, end: Point, reach: float) -> Iterator[bool]:
        for y in range(floor(min(start.y, end.y) - reach), floor(max(start.y, end.y) + reach) + 1):
            yield self._navigator.is_row_open(y, *columns_swept(start, end, y, y + 1, reach))


def columns_swept(start: Point, end: Point, top: float, bottom: float, reach: float) -> tuple[int, int]:
    """The first and last column that a body going from `start` to `end` covers between two heights."""
    left, right, rise = start.x, end.x, end.y - start.y
    if abs(rise) > _ROUNDING:
        left = lerp(start.x, end.x, clamp((top - reach - start.y) / rise, 0, 1))
        right = lerp(start.x, end.x, clamp((bottom + reach - start.y) / rise, 0, 1))
    return floor(min(left, right) - reach), floor(max(left, right) + reach)


def turning_cells(cells: list[tuple[int, int]]) -> Work[list[tuple[int, int]]]:
    """Both ends of a route, and each cell where it turns."""
    turns = [cells[0]]
    for before, here, after in zip(cells, cells[1:], cells[2:], strict=False):
        if before[0] + after[0] != 2 * here[0] or before[1] + after[1] != 2 * here[1]:
            turns.append(here)
        yield 1
    return [*turns, cells[-1]]


def _within_cell(point: Point) -> Point:
    """The nearest point at which the body lies wholly inside the cell."""
    middle, slack = centre_of(cell_of(point)), 0.49 - REACH
    return Point(
        clamp(point.x, middle.x - slack, middle.x + slack), clamp(point.y, middle.y - slack, middle.y + slack)
    )
