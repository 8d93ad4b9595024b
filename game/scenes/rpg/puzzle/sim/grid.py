"""A rectangle of the map whose sets of cells are the bits of an integer, which keeps searches fast."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from game.campaign.progress import Facing
from game.core.geometry import Cell
from game.scenes.rpg.sim.actor import HEADINGS

Cells = int
"""A set of a grid's cells. A single cell is a set of one."""


@dataclass(frozen=True)
class PuzzleGrid:
    """Each row has a spare bit, so that a step off one side does not come back on the other."""

    left: int
    top: int
    width: int
    height: int

    def at(self, cell: Cell) -> Cells:
        """The empty set for a cell outside."""
        x, y = cell.x - self.left, cell.y - self.top
        return 1 << (y * (self.width + 1) + x) if 0 <= x < self.width and 0 <= y < self.height else 0

    def of(self, cells: Iterable[Cell]) -> Cells:
        return sum(map(self.at, frozenset(cells)))

    def cell(self, one: Cells) -> Cell:
        y, x = divmod(one.bit_length() - 1, self.width + 1)
        return Cell(self.left + x, self.top + y)

    def cells(self, cells: Cells) -> list[Cell]:
        return [self.cell(one) for one in each(cells)]

    def every_cell(self) -> list[Cell]:
        return [Cell(self.left + x, self.top + y) for y in range(self.height) for x in range(self.width)]

    def step(self, cells: Cells, direction: Facing, times: int = 1) -> Cells:
        """May leave the grid, so the caller intersects the result with cells that are in it."""
        across, down = HEADINGS[direction]
        shift = (down * (self.width + 1) + across) * times
        return cells << shift if shift > 0 else cells >> -shift

    def beside(self, cells: Cells) -> Cells:
        stride = self.width + 1
        return cells << 1 | cells >> 1 | cells << stride | cells >> stride

    def flood(self, start: Cells, passable: Cells) -> Cells:
        while (grown := start | self.beside(start) & passable) != start:
            start = grown
        return start

    def around(self, cells: Cells, reach: int) -> Cells:
        """Within a rough circle of any of the cells."""
        return _around(self, cells, reach) if cells else 0


def each(cells: Cells) -> Iterator[Cells]:
    while cells:
        yield (one := cells & -cells)
        cells ^= one


@lru_cache(maxsize=2048)
def _around(grid: PuzzleGrid, cells: Cells, reach: int) -> Cells:
    span = range(-reach, reach + 1)
    disc = [(x, y) for x in span for y in span if x * x + y * y <= reach * reach + 1]
    return grid.of(Cell(x + across, y + down) for x, y in grid.cells(cells) for across, down in disc)
