"""The grid as flat bytes, laid out so that `bytes.find` can run along any straight line."""

from collections.abc import Sequence

WALL, OPEN = 0, 1
STOP = 1

_AS_ZERO_OR_ONE = bytes([WALL] + [OPEN] * 255)


class Lanes:
    """One orientation of the grid: its rows, or its columns, end to end.

    `ahead` and `back` mark where a run in that direction must stop: at a wall, or just past the
    corner of a wall in a neighbouring lane, the only place where a shortest route turns.
    """

    __slots__ = ("ahead", "back", "cells", "stride")

    def __init__(self, cells: bytearray, stride: int) -> None:
        self.cells = cells
        self.stride = stride
        self.ahead, self.back = _stops(cells, stride)

    def change(self, index: int, value: int) -> None:
        cells, stride = self.cells, self.stride
        cells[index] = value
        for middle in (index - stride, index, index + stride):
            for i in (middle - 1, middle, middle + 1):
                self.ahead[i] = cells[i] == WALL or self._passes_corner(i, 1)
                self.back[i] = cells[i] == WALL or self._passes_corner(i, -1)

    def _passes_corner(self, index: int, step: int) -> bool:
        sides = (index - self.stride, index + self.stride)
        return any(self.cells[side] > self.cells[side - step] for side in sides)


class Grid:
    """Cells inside a border of wall, so that no index can wrap round to the far edge."""

    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        self.height = len(rows)
        self.width = len(rows[0]) if self.height else 0
        if any(len(row) != self.width for row in rows):
            raise ValueError("every row of a grid must have the same length")
        stride = self.width + 2
        border = bytes(stride + 1)
        inside = bytes(2).join(bytes(iter(row)) for row in rows)
        cells = bytearray(border + inside + border).translate(_AS_ZERO_OR_ONE)
        self.rows = Lanes(cells, stride)
        transposed = bytearray().join(cells[x::stride] for x in range(stride))
        self.columns = Lanes(transposed, self.height + 2)

    def contains(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def index(self, x: int, y: int) -> int:
        return (y + 1) * self.rows.stride + x + 1

    def cell(self, index: int) -> tuple[int, int]:
        y, x = divmod(index, self.rows.stride)
        return x - 1, y - 1

    def change(self, x: int, y: int, value: int) -> None:
        self.rows.change(self.index(x, y), value)
        self.columns.change((x + 1) * self.columns.stride + y + 1, value)


def _stops(cells: bytearray, stride: int) -> tuple[bytearray, bytearray]:
    """`Lanes._passes_corner` for every cell at once, with the grid as one huge integer."""
    size = len(cells)
    everywhere = int.from_bytes(bytes([STOP]) * size, "little")
    open_cells = int.from_bytes(cells, "little")
    walls = open_cells ^ everywhere

    def beside(corners: int) -> bytearray:
        stops = (walls | corners << 8 * stride | corners >> 8 * stride) & everywhere
        return bytearray(stops.to_bytes(size, "little"))

    return beside(open_cells & walls << 8), beside(open_cells & walls >> 8)
