"""The piece's body, dressed as a lantern, in every lean and squash. Its head is a flame, drawn apart."""

import pygame

from art import pixels
from art.crossing.shapes import Dress, disc, pictured
from art.solids import Model, Paint, ellipsoid
from art.space import Point
from game.core.geometry import lerp
from game.core.palette import Ramp
from game.scenes.jump.sim.piece import CHEST, SHOULDERS, SKIRT, Cone, squash_at
from game.scenes.jump.view.sprite_layout import BODY_CELL, BODY_PIVOT, HEADINGS, LEANS, LEAST_CHARGE

PIVOT: Point = (0, BODY_PIVOT, 0)


def _band(part: Cone, start: float, end: float, paint: Paint | Ramp) -> Model:
    """The stretch of a cone between two shares of its height."""
    low, high = (part.centre + (share - 0.5) * part.height for share in (start, end))
    below, above = (lerp(part.radius_below, part.radius_above, share) for share in (start, end))
    return disc(low, high, above, paint, below - above)


def body(dress: Dress) -> Model:
    lacquer, brass = Paint(dress.lacquer, darkest=1), Paint(dress.trim, lift=1)
    glow = Paint(dress.flame, lift=1, darkest=2)
    skirt = _band(SKIRT, 0, 0.16, brass) + _band(SKIRT, 0.16, 0.8, lacquer) + _band(SKIRT, 0.8, 1, glow)
    radii = (SHOULDERS.radius, SHOULDERS.radius * SHOULDERS.flattening, SHOULDERS.radius)
    return skirt + _band(CHEST, 0, 1, glow) + ellipsoid((0, SHOULDERS.centre, 0), radii, lacquer)


def _cell(model: Model) -> pygame.Surface:
    return pictured(model.moved(y=-BODY_PIVOT), (BODY_CELL, BODY_CELL), (BODY_CELL / 2, BODY_CELL / 2))


def body_sheet(dress: Dress) -> pygame.Surface:
    upright = body(dress)
    cells = [
        _cell(upright.turned(yaw=90 + 180 * heading / HEADINGS, pitch=360 * lean / LEANS, about=PIVOT))
        for heading in range(HEADINGS)
        for lean in range(LEANS)
    ]
    for column in range(LEANS):
        squash = squash_at(lerp(LEAST_CHARGE, 1, column / (LEANS - 1)))
        cells.append(_cell(upright.scaled((squash.body_width, squash.body_height, squash.body_width))))
    return pixels.sheet(cells, LEANS)
