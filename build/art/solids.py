"""Toy models: convex solids joined with `+`, then moved, turned and cut. `art.render` draws them.

x runs right, y up and z toward the viewer. A model stands on y = 0 and faces +z. Angles are in degrees.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import pygame
from numpy.typing import NDArray

from art import space
from art.space import ORIGIN, Point, Transform
from game.core.palette import Ramp

Array = NDArray[Any]
Pattern = Callable[[Array, Array, Array], Array]


@dataclass(frozen=True)
class Paint:
    """A ramp and how to shade it. A bare ramp will do wherever the defaults are wanted."""

    ramp: Ramp
    band: int | None = None  # One flat band, for things that glow.
    lift: int = 0  # Bands lighter than the light alone would give.
    darkest: int = 0
    lightest: int = 3
    pattern: Pattern | None = None  # Bands to add at x, y, z, measured where the solid was first placed.


class Plane(NamedTuple):
    """Keeps the points whose dot product with `normal` is at most `distance`."""

    normal: Point
    distance: float


class Solid(NamedTuple):
    """A unit shape that fits in -1..1 on each axis, and where it has been put."""

    shape: Literal["sphere", "cone", "planes"]
    paint: Paint
    made: Transform
    placed: Transform
    planes: tuple[Plane, ...] = ()
    radii: tuple[float, float] = (1, 1)  # Of a cone, at y = -1 and y = 1.


class Decal(NamedTuple):
    """A small picture centred on a point, hidden where a solid is more than `reach` in front of it."""

    point: Point
    picture: pygame.Surface
    reach: float


@dataclass(frozen=True)
class Model:
    solids: tuple[Solid, ...] = ()
    decals: tuple[Decal, ...] = ()

    def __add__(self, other: "Model") -> "Model":
        return Model(self.solids + other.solids, self.decals + other.decals)

    def transformed(self, transform: Transform) -> "Model":
        return Model(
            tuple(solid._replace(placed=solid.placed.then(transform)) for solid in self.solids),
            tuple(mark._replace(point=transform.point(mark.point)) for mark in self.decals),
        )

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Model":
        return self.transformed(Transform(offset=(x, y, z)))

    def turned(self, yaw: float = 0, pitch: float = 0, roll: float = 0, about: Point = ORIGIN) -> "Model":
        """Roll leans the top to the left, pitch bows it forward, and yaw 90 faces right."""
        return self.transformed(space.rotation(yaw, pitch, roll).about(about))

    def scaled(self, factor: float | Point, about: Point = ORIGIN) -> "Model":
        return self.transformed(space.scaling(*_triple(factor)).about(about))

    def paired(self) -> "Model":
        """This model and its mirror image across x = 0."""
        return self + self.scaled((-1, 1, 1))

    def cut(self, point: Point, away: Point) -> "Model":
        """Slices off everything beyond `point` in the direction `away`."""
        return Model(tuple(_cut(solid, point, away) for solid in self.solids), self.decals)


def join(models: Iterable[Model]) -> Model:
    return sum(models, Model())


def ellipsoid(centre: Point, radii: float | Point, paint: Paint | Ramp) -> Model:
    return _solid("sphere", paint, Transform(space.scaling(*_triple(radii)).axes, centre))


def box(centre: Point, size: Point, paint: Paint | Ramp) -> Model:
    """`size` is the whole width, height and depth."""
    return _solid("planes", paint, _fitted(centre, size), _CAPS + _SIDES + _ENDS)


def roof(base: Point, size: Point, paint: Paint | Ramp, hip: float = 0) -> Model:
    """A prism on the centre of its base, with the ridge along x. `hip` slopes each end in by that much."""
    slopes = (Plane((0, 0.5, 1), 0.5), Plane((0, 0.5, -1), 0.5))
    lean = hip / size[0]
    gables = (Plane((1, lean, 0), 1 - lean), Plane((-1, lean, 0), 1 - lean))
    centre = space.add(base, (0, size[1] / 2, 0))
    return _solid("planes", paint, _fitted(centre, size), _CAPS + slopes + gables)


def cone(start: Point, end: Point, start_radius: float, end_radius: float, paint: Paint | Ramp) -> Model:
    half_axis = space.times(space.subtract(end, start), 0.5)
    along = space.unit(half_axis)
    across = space.unit(space.cross(along, (0, 0, 1) if abs(along[2]) < 0.9 else (1, 0, 0)))
    widest = max(start_radius, end_radius)
    axes = (space.times(across, widest), half_axis, space.times(space.cross(across, along), widest))
    placed = Transform(axes, space.add(start, half_axis))
    return _solid("cone", paint, placed, _CAPS, (start_radius / widest, end_radius / widest))


def cylinder(start: Point, end: Point, radius: float, paint: Paint | Ramp) -> Model:
    return cone(start, end, radius, radius, paint)


def capsule(start: Point, end: Point, radius: float, paint: Paint | Ramp) -> Model:
    ends = ellipsoid(start, radius, paint) + ellipsoid(end, radius, paint)
    return ends if start == end else ends + cylinder(start, end, radius, paint)


def decal(point: Point, picture: pygame.Surface, reach: float = 1.5) -> Model:
    """Eyes, mouths, keyholes: drawn pixel for pixel and unshaded, on solids only."""
    return Model(decals=(Decal(point, picture, reach),))


_CAPS = (Plane((0, 1, 0), 1), Plane((0, -1, 0), 1))
_SIDES = (Plane((1, 0, 0), 1), Plane((-1, 0, 0), 1))
_ENDS = (Plane((0, 0, 1), 1), Plane((0, 0, -1), 1))


def _triple(value: float | Point) -> Point:
    return value if isinstance(value, tuple) else (value, value, value)


def _fitted(centre: Point, size: Point) -> Transform:
    return Transform(space.scaling(*space.times(size, 0.5)).axes, centre)


def _solid(
    shape: Literal["sphere", "cone", "planes"],
    paint: Paint | Ramp,
    placed: Transform,
    planes: tuple[Plane, ...] = (),
    radii: tuple[float, float] = (1, 1),
) -> Model:
    paint = paint if isinstance(paint, Paint) else Paint(paint)
    return Model((Solid(shape, paint, placed, placed, planes, radii),))


def _cut(solid: Solid, point: Point, away: Point) -> Solid:
    x, y, z = (space.dot(axis, away) for axis in solid.placed.axes)
    distance = space.dot(space.subtract(point, solid.placed.offset), away)
    return solid._replace(planes=(*solid.planes, Plane((x, y, z), distance)))
