"""The isometric projection, shared with the art generators.

Its results are points on the *chart*: art pixels, with the first stone's foot at the origin and upstream up.
"""

from math import asin, degrees, sqrt

from pygame import Rect

from game.core.geometry import Point
from game.scenes.jump.sim.flight import Point3

UNIT = 20
"""Art pixels along one world unit."""
YAW = 45
PITCH = degrees(asin(sqrt(1 / 3)))

ACROSS = UNIT * sqrt(1 / 2)
ALONG = UNIT * sqrt(1 / 6)
UP = UNIT * sqrt(2 / 3)
FLATTENING = sqrt(1 / 3)
"""A level circle's height on the chart, over its width."""


def charted(place: Point3) -> Point:
    return Point(*project(*place))


def project(x: float, y: float, z: float) -> tuple[float, float]:
    return (x + z) * ACROSS, (z - x) * ALONG - y * UP


def level_circle(centre: tuple[int, int], radius: float) -> Rect:
    """The bounds, in pixels, of a circle that lies flat. Its radius is in world units."""
    across, down = round(radius * UNIT), round(radius * UNIT * FLATTENING)
    return Rect(centre[0] - across, centre[1] - down, 2 * across, 2 * down)


def depth(place: Point3) -> float:
    """Grows with distance from the viewer, along the water."""
    return place.x - place.z
