"""Where parallel rays enter a convex solid, and which way its surface faces there."""

from typing import NamedTuple

import numpy as np

from art import space
from art.solids import Array, Plane, Solid
from art.space import Point

Vectors = tuple[Array, Array, Array]

FAR = 1e9
PARALLEL = 1e-9


class Span(NamedTuple):
    """Each ray is inside the solid from `enter` to `leave`, so it misses where enter >= leave."""

    enter: Array
    leave: Array
    normal: Vectors


def advance(starts: Vectors, step: Point, distance: Array) -> Vectors:
    return starts[0] + step[0] * distance, starts[1] + step[1] * distance, starts[2] + step[2] * distance


def along(vectors: Vectors, direction: Point) -> Array:
    return vectors[0] * direction[0] + vectors[1] * direction[1] + vectors[2] * direction[2]


def trace(solid: Solid, starts: Vectors, step: Point) -> Span:
    """Rays are given in the solid's own unit space."""
    if solid.shape == "sphere":
        span = _sphere(starts, step)
    elif solid.shape == "cone":
        span = _cone(starts, step, *solid.radii)
    else:
        far = np.full_like(starts[0], FAR)
        span = Span(-far, far, (far, far, far))
    for plane in solid.planes:
        span = _clip(span, plane, starts, step)
    return span


def _roots(square: float, half_linear: Array, constant: Array) -> tuple[Array, Array]:
    spread = np.sqrt(np.maximum(half_linear * half_linear - square * constant, 0))
    return (-half_linear - spread) / square, (-half_linear + spread) / square


def _sphere(starts: Vectors, step: Point) -> Span:
    x, y, z = starts
    enter, leave = _roots(space.dot(step, step), along(starts, step), x * x + y * y + z * z - 1)
    return Span(enter, leave, advance(starts, step, enter))


def _cone(starts: Vectors, step: Point, bottom: float, top: float) -> Span:
    x, y, z = starts
    middle, slope = (top + bottom) / 2, (top - bottom) / 2
    radius, growth = middle + slope * y, slope * step[1]
    square = (step[0] * step[0] + step[2] * step[2] - growth * growth) or PARALLEL * PARALLEL
    enter, leave = _roots(
        square, x * step[0] + z * step[2] - radius * growth, x * x + z * z - radius * radius
    )
    if square < 0:
        # A ray steeper than the side crosses it once; the other root is on the mirrored cone.
        far = np.full_like(x, FAR)
        enter, leave = (enter, far) if growth > 0 else (-far, leave)
    x, y, z = advance(starts, step, enter)
    return Span(enter, leave, (x, -slope * (middle + slope * y), z))


def _clip(span: Span, plane: Plane, starts: Vectors, step: Point) -> Span:
    room = plane.distance - along(starts, plane.normal)
    approach = space.dot(step, plane.normal)
    if abs(approach) < PARALLEL:
        return span._replace(leave=np.where(room > 0, span.leave, -FAR))
    crossing = room / approach
    if approach > 0:
        return span._replace(leave=np.minimum(span.leave, crossing))
    on_plane = crossing > span.enter
    x, y, z = (
        np.where(on_plane, flat, curved) for flat, curved in zip(plane.normal, span.normal, strict=True)
    )
    return Span(np.maximum(span.enter, crossing), span.leave, (x, y, z))
