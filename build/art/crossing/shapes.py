"""Parts, patterns and colours that the jump stage's models share. Models are in world units."""

from typing import NamedTuple

import numpy as np
import pygame

from art.render import render
from art.solids import Array, Model, Paint, Pattern, box, cone, join
from game.core.palette import INK, LAMP, LEAF, RED, Ramp, ramp
from game.scenes.jump.view import iso

STRAW = ramp("7a4f35 b5853f dfb75c f6e29a")
BRONZE = ramp("4d3530 8a5f2e c79a3e f5d877")
CHINA = ramp("6f7aa8 a9b4d2 e2e6f0 fffdf5")
COBALT = ramp("1c2566 2a3f94 3f66c4 7aa2e8")
BLOSSOM = ramp("7d3566 c25a8c f08fb0 ffd3dc")
TILE = ramp("1d2745 2c4166 43648c 7396b5")
GLOW = Paint(LAMP, lift=1, darkest=2)


class Dress(NamedTuple):
    lacquer: Ramp
    trim: Ramp
    flame: Ramp
    outline: Ramp


DRESSES = {
    "": Dress(RED, BRONZE, LAMP, RED),
    "_jade": Dress(LEAF, BRONZE, ramp("4b9155 9cd45a dcf59a fbffe4"), LEAF),
    "_blossom": Dress(CHINA, BLOSSOM, ramp("c25a8c ff8fb8 ffc9dc fff4f6"), BLOSSOM),
    "_moon": Dress(COBALT, CHINA, ramp("3f66c4 7ab8f4 c4e8ff f6fdff"), INK),
}
"""The piece's looks, by the suffix of their pictures."""


def pictured(model: Model, size: tuple[int, int], foot: tuple[float, float]) -> pygame.Surface:
    return render(model.scaled(iso.UNIT), size, foot, yaw=iso.YAW, pitch=iso.PITCH, crease=3)


def slab(bottom: float, top: float, width: float, paint: Paint | Ramp) -> Model:
    return box((0, (bottom + top) / 2, 0), (width, top - bottom, width), paint)


def disc(bottom: float, top: float, radius: float, paint: Paint | Ramp, flare: float = 0) -> Model:
    """`flare` is how much wider it is below."""
    return cone((0, bottom, 0), (0, top, 0), radius + flare, radius, paint)


def both_faces(model: Model) -> Model:
    """Something on the +z face, repeated on the other face in view."""
    return model + model.turned(yaw=-90)


def around(model: Model, count: int, start: float = 0) -> Model:
    return join(model.turned(yaw=start + 360 * index / count) for index in range(count))


def lines(values: Array, spacing: float, thickness: float = 0.06) -> Array:
    found: Array = values % spacing < thickness
    return found


def speckle(*cells: Array) -> Array:
    """From 0 to 99, the same throughout each whole-numbered cell."""
    mixed = np.zeros((), np.int64)
    for cell in cells:
        mixed = (mixed * 7919 + np.floor(cell + 0.013).astype(np.int64) * 104729 + 31) % 1000003
        mixed = mixed * mixed % 1000003
    result: Array = mixed % 100
    return result


def bearing(x: Array, z: Array) -> Array:
    """Turns about the upright axis, rounded so that every machine agrees."""
    turns: Array = np.round(np.arctan2(z, x) / (2 * np.pi), 6)
    return turns


def spokes(count: int, share: float = 0.25) -> Pattern:
    return lambda x, y, z: -1 * lines(bearing(x, z) * count, 1, share)


def rings(spacing: float) -> Pattern:
    return lambda x, y, z: -1 * lines(np.sqrt(x * x + z * z), spacing, 0.07)


def mottled(size: float, dark: int = 14, light: int = 10) -> Pattern:
    def pattern(x: Array, y: Array, z: Array) -> Array:
        roll = speckle(x / size, y / size, z / size)
        bands: Array = 1 * (roll >= 100 - light) - 1 * (roll < dark)
        return bands

    return pattern


def bricks(x: Array, y: Array, z: Array) -> Array:
    run = x + z + np.floor(y / 0.42) * 0.37
    bands: Array = -1 * (lines(y, 0.42) | lines(run, 0.74, 0.07))
    return bands
