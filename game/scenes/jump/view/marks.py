"""Marks that help the eye: the centre, the aiming arc, the charge and the measure of a miss."""

from math import cos, sin

import pygame
from pygame import Surface

from game.core.geometry import Point
from game.core.palette import INK, LAMP, RED, Colour, Ramp
from game.scenes.jump.sim.flight import Point3
from game.scenes.jump.sim.landing import Landing, LandingKind
from game.scenes.jump.sim.simulation import CurrentJump
from game.scenes.jump.view.iso import level_circle
from game.scenes.jump.view.pose import Pose
from game.scenes.jump.view.projection import Projection

ARC_DOTS = 16
MISS_DOT_SPACING = 4
ARC_COLOURS = {LandingKind.CENTRE: (120, 255, 140), LandingKind.SAFE: LAMP[3], LandingKind.SAME_BLOCK: RED[3]}


def draw_centre(canvas: Surface, centre: tuple[int, int], radius: float, glow: Ramp) -> None:
    """As large as the centre really is."""
    spot = level_circle(centre, radius)
    pygame.draw.ellipse(canvas, RED[1] if glow is LAMP else glow[0], spot.inflate(2, 2))
    pygame.draw.ellipse(canvas, glow[1], spot)
    pygame.draw.ellipse(canvas, glow[3], spot.scale_by(0.6))


def draw_arc(canvas: Surface, projection: Projection, jump: CurrentJump) -> None:
    """The jump that letting go now would make. Its ring fills on the centre, and is struck out for a miss."""
    flight, landing = jump.flight, jump.landing
    colour, duration = ARC_COLOURS.get(landing.outcome, RED[3]), flight.seconds_to(landing.place.y)
    for dot in range(2, ARC_DOTS):
        _dot(canvas, colour, *projection.spot(flight.place_at(duration * dot / ARC_DOTS)))
    ring = level_circle(projection.spot(landing.place), 0.4)
    pygame.draw.ellipse(canvas, INK[1], ring.inflate(2, 2), 4)
    pygame.draw.ellipse(canvas, colour, ring, 0 if landing.outcome is LandingKind.CENTRE else 2)
    if colour == RED[3]:
        pygame.draw.line(canvas, colour, ring.bottomleft, ring.topright, 2)


def draw_sparks(canvas: Surface, projection: Projection, pose: Pose, held_ms: float, glow: Ramp) -> None:
    """Light is drawn in to the flame, more and faster as the charge grows."""
    x, y = projection.spot(pose.at_height(0.9))
    colours = (glow[3], glow[2], glow[1], RED[3])
    progress = held_ms / 520 * (1 + pose.charge)
    for index in range(7 + int(16 * pose.charge)):
        turn, spent = divmod(progress + index * 0.377, 1)
        angle, reach = index * 2.4 + turn * 1.7 + spent * 0.5, 32 - 24 * spent * spent
        across, down = cos(angle), sin(angle) * 0.85
        tail = reach + 1 + 4 * spent
        head, end = (x + across * reach, y + down * reach), (x + across * tail, y + down * tail)
        pygame.draw.line(canvas, colours[int(spent * 4)], head, end, 1 + (spent > 0.45))


def draw_miss(canvas: Surface, projection: Projection, fall: Landing, goal: Point3) -> None:
    """A dotted line from where the piece came down to where it should have."""
    start, end = Point(*projection.spot(fall.place)), Point(*projection.spot(goal))
    dots = int(start.distance_to(end) // MISS_DOT_SPACING)
    for dot in range(1, dots):
        _dot(canvas, LAMP[3], *start.blend(end, dot / dots))
    for slope in (-2, 2):
        pygame.draw.line(canvas, RED[2], (start.x - 2, start.y - slope), (start.x + 2, start.y + slope), 2)


def _dot(canvas: Surface, colour: Colour, x: float, y: float) -> None:
    pygame.draw.rect(canvas, INK[1], (x - 1, y, 2, 2))
    pygame.draw.rect(canvas, colour, (x - 1, y - 1, 2, 2))
