"""Outlines on a map, and the cells they cover."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from game.core.geometry import Point

ELLIPSE_SIDES = 16


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return Point(self.x + self.width / 2, self.y + self.height / 2)

    @property
    def corners(self) -> tuple[Point, ...]:
        left, top, right, bottom = self.x, self.y, self.x + self.width, self.y + self.height
        return Point(left, top), Point(right, top), Point(right, bottom), Point(left, bottom)

    @property
    def ellipse(self) -> tuple[Point, ...]:
        x, y = self.centre
        rim = (turned(Point(1, 0), Point(0, 0), 360 * side / ELLIPSE_SIDES) for side in range(ELLIPSE_SIDES))
        return tuple(Point(x + point.x * self.width / 2, y + point.y * self.height / 2) for point in rim)


class Outline(NamedTuple):
    points: tuple[Point, ...]
    closed: bool

    @property
    def bounds(self) -> Box:
        return enclosing(self.points)

    def edges(self) -> Iterable[tuple[Point, Point]]:
        return pairwise(self.points + self.points[:1] if self.closed else self.points)


def enclosing(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def turned(point: Point, pivot: Point, degrees: float) -> Point:
    """Clockwise on screen. Rounded, so that every platform's sine gives the same walls."""
    if not degrees:
        return point
    angle = math.radians(degrees)
    cosine, sine = round(math.cos(angle), 9), round(math.sin(angle), 9)
    x, y = point.x - pivot.x, point.y - pivot.y
    return Point(pivot.x + x * cosine - y * sine, pivot.y + x * sine + y * cosine)


def first_centre(position: float) -> int:
    """The first cell whose centre is at or past a position given in cells."""
    return math.ceil(position - 0.5)


def crossings(edges: Iterable[tuple[Point, Point]], rows: range) -> Iterator[tuple[int, int]]:
    """(row, first column past the edge) wherever an edge cuts the centre line of a row. All in cells."""
    for start, end in edges:
        top, bottom = sorted((first_centre(start.y), first_centre(end.y)))
        for row in range(max(top, rows.start), min(bottom, rows.stop)):
            yield row, first_centre(start.x + (row + 0.5 - start.y) * (end.x - start.x) / (end.y - start.y))


def spans(outline: Outline, rows: range) -> list[tuple[int, int, int]]:
    """(row, first column, end column) of the cells whose centres an outline in cells covers.

    An outline that covers no centre gets the cell under its middle, so a thin post still counts.
    """
    cuts = sorted(crossings(outline.edges(), rows)) if outline.closed else []
    covered = [
        (row, start, end) for (row, start), (_, end) in zip(cuts[::2], cuts[1::2], strict=True) if start < end
    ]
    if covered:
        return covered
    box = outline.bounds
    first, end = _centres_or_middle(box.x, box.width)
    top, bottom = _centres_or_middle(box.y, box.height)
    return [(row, first, end) for row in range(max(top, rows.start), min(bottom, rows.stop))]


def _centres_or_middle(start: float, length: float) -> tuple[int, int]:
    first, end = first_centre(start), first_centre(start + length)
    middle = math.floor(start + length / 2)
    return (first, end) if first < end else (middle, middle + 1)
