"""Points and affine maps in model space: x to the right, y up, z toward the viewer, one unit a pixel.

Plain floats and rounded sines keep every machine's result the same, which matrix libraries do not promise.
"""

import math
from typing import NamedTuple

Point = tuple[float, float, float]
Matrix = tuple[Point, Point, Point]

ORIGIN: Point = (0, 0, 0)


def sin(degrees: float) -> float:
    return round(math.sin(math.radians(degrees)), 9)


def cos(degrees: float) -> float:
    return round(math.cos(math.radians(degrees)), 9)


def add(first: Point, second: Point) -> Point:
    return first[0] + second[0], first[1] + second[1], first[2] + second[2]


def times(point: Point, factor: float) -> Point:
    return point[0] * factor, point[1] * factor, point[2] * factor


def subtract(first: Point, second: Point) -> Point:
    return add(first, times(second, -1))


def dot(first: Point, second: Point) -> float:
    return first[0] * second[0] + first[1] * second[1] + first[2] * second[2]


def cross(first: Point, second: Point) -> Point:
    return (
        first[1] * second[2] - first[2] * second[1],
        first[2] * second[0] - first[0] * second[2],
        first[0] * second[1] - first[1] * second[0],
    )


def length(point: Point) -> float:
    return math.sqrt(dot(point, point))


def unit(point: Point) -> Point:
    return times(point, 1 / length(point))


class Transform(NamedTuple):
    """Where the three unit axes and the origin end up."""

    axes: Matrix = ((1, 0, 0), (0, 1, 0), (0, 0, 1))
    offset: Point = ORIGIN

    def direction(self, vector: Point) -> Point:
        (across, upward, forward), (x, y, z) = self.axes, vector
        return (
            across[0] * x + upward[0] * y + forward[0] * z,
            across[1] * x + upward[1] * y + forward[1] * z,
            across[2] * x + upward[2] * y + forward[2] * z,
        )

    def point(self, point: Point) -> Point:
        return add(self.direction(point), self.offset)

    def then(self, outer: "Transform") -> "Transform":
        across, upward, forward = map(outer.direction, self.axes)
        return Transform((across, upward, forward), outer.point(self.offset))

    def about(self, pivot: Point) -> "Transform":
        return Transform(offset=times(pivot, -1)).then(self).then(Transform(offset=pivot))

    def inverse_rows(self) -> Matrix:
        across, upward, forward = self.axes
        scale = 1 / dot(across, cross(upward, forward))
        return (
            times(cross(upward, forward), scale),
            times(cross(forward, across), scale),
            times(cross(across, upward), scale),
        )


def scaling(x: float, y: float, z: float) -> Transform:
    return Transform(((x, 0, 0), (0, y, 0), (0, 0, z)))


def rotation(yaw: float = 0, pitch: float = 0, roll: float = 0) -> Transform:
    """In degrees: roll leans the top to the left, then pitch bows it forward, then yaw turns it right."""
    rolled = Transform(((cos(roll), sin(roll), 0), (-sin(roll), cos(roll), 0), (0, 0, 1)))
    bowed = Transform(((1, 0, 0), (0, cos(pitch), sin(pitch)), (0, -sin(pitch), cos(pitch))))
    turned = Transform(((cos(yaw), 0, -sin(yaw)), (0, 1, 0), (sin(yaw), 0, cos(yaw))))
    return rolled.then(bowed).then(turned)
