"""Positions. A `Point` is continuous; a `Cell` is a square of a grid."""

from math import sqrt
from typing import NamedTuple


class Point(NamedTuple):
    x: float
    y: float

    def distance_to(self, other: "Point") -> float:
        across, down = other.x - self.x, other.y - self.y
        return sqrt(across * across + down * down)

    def blend(self, other: "Point", amount: float) -> "Point":
        x, y = self
        return Point(x + (other.x - x) * amount, y + (other.y - y) * amount)


class Cell(NamedTuple):
    x: int
    y: int


def lerp(start: float, end: float, amount: float) -> float:
    return start + (end - start) * amount


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value
