"""Which parts of a map connect, and where to put a visitor."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.content.errors import ContentError
from game.core.geometry import Cell

if TYPE_CHECKING:
    from game.content.tilemap import TileMap

START_WORDS = ("start", "spawn", "player", "hero")

Run = tuple[int, int, int]
"""A row, and the first and end column of open cells in it."""


def starting_cell(tilemap: "TileMap") -> Cell:
    for word in START_WORDS:
        for item in tilemap.objects:
            cell = tilemap.cell_at(*item.centre)
            if word in f"{item.name} {item.kind}".lower() and tilemap.is_open(*cell):
                return cell
    largest = max(
        _areas(tilemap.walkable), key=lambda runs: sum(end - first for _, first, end in runs), default=None
    )
    if largest is None:
        raise ContentError(tilemap.path, "has no cell that one can stand on", remedy="Paint some open ground")
    x, y = tilemap.width // 2, tilemap.height // 2
    nearest = (Cell(min(max(x, first), end - 1), row) for row, first, end in largest)
    return min(nearest, key=lambda cell: (abs(cell.x - x) + abs(cell.y - y), cell))


def _areas(rows: tuple[bytes, ...]) -> Iterator[list[Run]]:
    unseen = [bytearray(row) for row in rows]
    stretch = re.compile(b"\1+")
    for y, row in enumerate(unseen):
        x = 0
        while (x := row.find(1, x)) >= 0:
            area = [_take(row, x, y)]
            for at, first, end in area:
                for beside in (at - 1, at + 1):
                    if 0 <= beside < len(rows):
                        starts = [match.start() for match in stretch.finditer(unseen[beside], first, end)]
                        area += [_take(unseen[beside], start, beside) for start in starts]
            yield area


def _take(row: bytearray, x: int, y: int) -> Run:
    first, end = row.rfind(0, 0, x) + 1, row.find(0, x) % (len(row) + 1)
    row[first:end] = bytes(end - first)
    return y, first, end
