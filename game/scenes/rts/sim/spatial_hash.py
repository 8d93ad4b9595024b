"""Who is near whom, without comparing everyone with everyone."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from game.scenes.rts.sim.unit import Unit

CELL = 32
PER_CELL = 1 / CELL
LARGEST_RADIUS = 12
"""Anything bigger would overhang the cells next to its own, and is listed apart as a giant."""


class SpatialHash:
    def __init__(self, width: int) -> None:
        self.columns = columns = width // CELL + 1
        self.block = tuple(down * columns + across for down in (-1, 0, 1) for across in (-1, 0, 1))
        self.cells: dict[int, list[Unit]] = {}
        self.giants: list[Unit] = []

    def rebuild(self, units: Iterable[Unit]) -> None:
        cells: defaultdict[int, list[Unit]] = defaultdict(list)
        columns, giants = self.columns, []
        for unit in units:
            if unit.radius > LARGEST_RADIUS:
                giants.append(unit)
            else:
                cells[int(unit.y * PER_CELL) * columns + int(unit.x * PER_CELL)].append(unit)
        self.cells, self.giants = cells, giants

    def around(self, x: float, y: float) -> list[Unit]:
        """Everyone within `CELL` of a point, some who are farther, and the giants."""
        cells, centre = self.cells, int(y * PER_CELL) * self.columns + int(x * PER_CELL)
        found = self.giants[:]
        for offset in self.block:
            if centre + offset in cells:
                found += cells[centre + offset]
        return found

    def within(self, x: float, y: float, radius: float) -> Iterator[Unit]:
        """The living whose bodies reach into a circle."""
        cells, columns, span = self.cells, self.columns, radius + LARGEST_RADIUS
        left, right = max(0, int((x - span) * PER_CELL)), min(columns - 1, int((x + span) * PER_CELL))
        found = self.giants[:]
        for row in range(int((y - span) * PER_CELL), int((y + span) * PER_CELL) + 1):
            for cell in range(row * columns + left, row * columns + right + 1):
                if cell in cells:
                    found += cells[cell]
        for unit in found:
            across, down, reach = unit.x - x, unit.y - y, radius + unit.radius
            if across * across + down * down < reach * reach and unit.health > 0:
                yield unit
