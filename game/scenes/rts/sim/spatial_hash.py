"""Who is near whom, without comparing everyone with everyone."""

from collections.abc import Iterable, Iterator

from game.scenes.rts.sim.unit import Unit

CELL = 24
PER_CELL = 1 / CELL
LARGEST_RADIUS = 12.0
"""Anything bigger would overhang the cells next to its own, and is listed apart as a giant."""


class SpatialHash:
    """A grid of lists. Units never stand in the map's outermost tiles, so each has cells all round it."""

    def __init__(self, width: int, height: int) -> None:
        self.columns = width // CELL
        self.cells: list[list[Unit]] = [[] for _ in range(self.columns * (height // CELL))]
        self.giants: list[Unit] = []
        self._filled: list[list[Unit]] = []

    def rebuild(self, units: Iterable[Unit]) -> None:
        """The lists are kept and refilled: new ones would keep the cycle collector busy."""
        for cell in self._filled:
            cell.clear()
        cells, columns = self.cells, self.columns
        self._filled = filled = []
        self.giants = []
        for unit in units:
            if unit.radius > LARGEST_RADIUS:
                self.giants.append(unit)
            else:
                cell = cells[int(unit.y * PER_CELL) * columns + int(unit.x * PER_CELL)]
                cell.append(unit)
                filled.append(cell)

    def insert(self, unit: Unit) -> None:
        """Between two rebuilds."""
        if unit.radius > LARGEST_RADIUS:
            self.giants.append(unit)
        else:
            cell = self.cells[int(unit.y * PER_CELL) * self.columns + int(unit.x * PER_CELL)]
            cell.append(unit)
            self._filled.append(cell)

    def around(self, x: float, y: float) -> list[Unit]:
        """Everyone within `CELL` of a unit's position, some who are farther, and the giants."""
        cells, columns = self.cells, self.columns
        cell = int(y * PER_CELL) * columns + int(x * PER_CELL)
        above, below = cell - columns, cell + columns
        return [
            *cells[above - 1], *cells[above], *cells[above + 1],
            *cells[cell - 1], *cells[cell], *cells[cell + 1],
            *cells[below - 1], *cells[below], *cells[below + 1],
            *self.giants,
        ]  # fmt: skip

    def within(self, x: float, y: float, radius: float) -> Iterator[Unit]:
        """The living whose bodies reach into a circle."""
        cells, columns, span = self.cells, self.columns, radius + LARGEST_RADIUS
        left, right = max(0, int((x - span) * PER_CELL)), min(columns - 1, int((x + span) * PER_CELL))
        found = self.giants[:]
        for row in range(max(0, int((y - span) * PER_CELL)), int((y + span) * PER_CELL) + 1):
            for cell in cells[row * columns + left : row * columns + right + 1]:
                found += cell
        for unit in found:
            across, down, reach = unit.x - x, unit.y - y, radius + unit.radius
            if across * across + down * down < reach * reach and unit.health > 0:
                yield unit
