"""Terrain whose tiles can be closed on one side, as by a railing or the lip of a cliff."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import floor

from game.core.geometry import Cell, Point
from game.core.navigation import Work, finish
from game.scenes.rpg.sim.terrain import Terrain, cell_of, columns_swept, turning_cells


class FencedTerrain(Terrain):
    """Searches a grid of half tiles: odd places are tiles, and even ones the edges and corners between."""

    def __init__(self, rows: Sequence[Sequence[int]], can_step: Callable[[Cell, Cell], bool]) -> None:
        height, width = len(rows), len(rows[0])
        fine = [[False] * (2 * width + 1) for _ in range(2 * height + 1)]
        for cell in (Cell(x, y) for y in range(height) for x in range(width) if rows[y][x]):
            x, y = _fine(cell)
            fine[y][x] = True
            left, above = Cell(cell.x - 1, cell.y), Cell(cell.x, cell.y - 1)
            fine[y][x - 1] = x > 1 and fine[y][x - 2] and can_step(cell, left) and can_step(left, cell)
            fine[y - 1][x] = y > 1 and fine[y - 2][x] and can_step(cell, above) and can_step(above, cell)
            fine[y - 1][x - 1] = (
                fine[y][x - 1] and fine[y - 1][x] and fine[y - 2][x - 1] and fine[y - 1][x - 2]
            )
        super().__init__(fine)
        self._blocked: set[Cell] = set()

    def survey(self, point: Point) -> None:
        finish(self._navigator.survey(_fine(cell_of(point))))

    def block(self, cells: Iterable[Cell]) -> None:
        self._blocked = set(cells)
        super().block(place for cell in self._blocked for place in _around(_fine(cell)))

    def block_one(self, cell: Cell, closed: bool) -> None:
        """An edge stays closed while the tile on its other side is."""
        if closed != (cell in self._blocked):
            self._blocked ^= {cell}
            kept = {
                place for each in self._blocked.intersection(_around(cell)) for place in _around(_fine(each))
            }
            for place in _around(_fine(cell)):
                super().block_one(place, place in kept)

    def connects(self, start: Cell, goal: Cell) -> bool:
        return super().connects(_fine(start), _fine(goal))

    def _route(self, start: Cell, goal: Cell) -> Work[list[Point]]:
        cells = yield from self._navigator.search_toward(_fine(start), _fine(goal))
        return [Point(x / 2, y / 2) for x, y in (yield from turning_cells(cells))]

    def _rows_swept(self, start: Point, end: Point, reach: float) -> Iterator[bool]:
        first, last = floor(min(start.y, end.y) - reach), floor(max(start.y, end.y) + reach)
        for y in range(2 * first + 1, 2 * last + 2):
            left, right = columns_swept(start, end, y // 2, (y + 1) // 2, reach)
            yield self._navigator.is_row_open(y, 2 * left + 1, 2 * right + 1)


def _around(cell: Cell) -> list[Cell]:
    return [Cell(cell.x + across, cell.y + down) for across in (-1, 0, 1) for down in (-1, 0, 1)]


def _fine(cell: Cell) -> Cell:
    return Cell(2 * cell.x + 1, 2 * cell.y + 1)
