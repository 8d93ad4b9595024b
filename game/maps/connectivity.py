"""Which areas of a map connect, and where to put a visitor."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from game.core.geometry import Cell
from game.files.errors import ContentError
from game.maps.walkability import WalkableMap

START_WORDS = ("start", "spawn", "player", "hero")

Run = tuple[int, int, int]
"""A row, and the first and end column of open cells in it."""

_STRETCH = re.compile(b"\1+")


class ConnectedAreas:
    """The connected areas of a grid, numbered."""

    def __init__(self, rows: Sequence[bytes]) -> None:
        self._rows = rows
        self._starts: list[list[tuple[int, int]]] = [[] for _ in rows]
        self.largest, most = None, 0
        for number, runs in enumerate(_areas(rows)):
            for row, first, _ in runs:
                self._starts[row].append((first, number))
            if _size(runs) > most:
                self.largest, most = number, _size(runs)
        for starts in self._starts:
            starts.sort()

    def at(self, x: int, y: int) -> int | None:
        if not (0 <= y < len(self._rows) and 0 <= x < len(self._rows[y]) and self._rows[y][x]):
            return None
        return self._starts[y][bisect_right(self._starts[y], x, key=lambda start: start[0]) - 1][1]


def starting_cell(tilemap: WalkableMap) -> Cell:
    """On the object that sounds most like a start, or else as near the middle as the largest area gets."""
    marks = sorted(tilemap.objects, key=lambda item: item.name.lower() not in START_WORDS)
    for word in START_WORDS:
        for item in marks:
            cell = tilemap.cell_at(*item.centre)
            if word in f"{item.name} {item.kind}".lower() and tilemap.is_open(*cell):
                return cell
    largest = max(_areas(tilemap.walkable), key=_size, default=None)
    if largest is None:
        raise ContentError(tilemap.path, "has no cell that one can stand on", remedy="Paint some open ground")
    x, y = tilemap.width // 2, tilemap.height // 2
    nearest = (Cell(min(max(x, first), end - 1), row) for row, first, end in largest)
    return min(nearest, key=lambda cell: (abs(cell.x - x) + abs(cell.y - y), cell))


def _size(runs: list[Run]) -> int:
    return sum(end - first for _, first, end in runs)


def _areas(rows: Sequence[bytes]) -> Iterator[list[Run]]:
    """A flood fill by whole runs, which costs an open map a step a row rather than a step a cell."""
    unseen = [bytearray(row) for row in rows]
    for y, row in enumerate(unseen):
        x = 0
        while (x := row.find(1, x)) >= 0:
            part = [_take(row, x, y)]
            for at, first, end in part:
                for beside in (at - 1, at + 1):
                    if 0 <= beside < len(rows):
                        starts = [match.start() for match in _STRETCH.finditer(unseen[beside], first, end)]
                        part += [_take(unseen[beside], start, beside) for start in starts]
            yield part


def _take(row: bytearray, x: int, y: int) -> Run:
    first, end = row.rfind(0, 0, x) + 1, row.find(0, x) % (len(row) + 1)
    row[first:end] = bytes(end - first)
    return y, first, end
