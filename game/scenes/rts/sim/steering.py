"""The steering behaviours. Each gives the velocity that a unit would like; `motion` makes it a force."""

from math import sqrt

from game.scenes.rts.sim.terrain import STILL, Vector
from game.scenes.rts.sim.unit import Unit

ARRIVAL_RATE = 2.4
"""Speed for each pixel still to go."""
LONGEST_LEAD = 0.6
WANDER_TICKS = 24
ALIGNMENT, COHESION = 0.25, 0.3

_SPOKES = [(x, y) for y in range(-2, 3) for x in range(-2, 3) if max(abs(x), abs(y)) == 2]
HEADINGS = [(x / sqrt(x * x + y * y), y / sqrt(x * x + y * y)) for x, y in _SPOKES]


def seek(unit: Unit, x: float, y: float, speed: float) -> Vector:
    across, down = x - unit.x, y - unit.y
    distance = sqrt(across * across + down * down)
    return (across * speed / distance, down * speed / distance) if distance else STILL


def flee(unit: Unit, x: float, y: float, speed: float) -> Vector:
    return seek(unit, x, y, -speed)


def arrive(unit: Unit, x: float, y: float, speed: float) -> Vector:
    across, down = x - unit.x, y - unit.y
    distance = sqrt(across * across + down * down)
    scale = ARRIVAL_RATE if distance * ARRIVAL_RATE <= speed else speed / distance
    return across * scale, down * scale


def pursue(unit: Unit, quarry: Unit, distance: float, speed: float) -> Vector:
    """Toward where the quarry will be."""
    lead = distance / speed if distance < speed * LONGEST_LEAD else LONGEST_LEAD
    return seek(unit, quarry.x + quarry.vx * lead, quarry.y + quarry.vy * lead, speed)


def wander(unit: Unit, tick: int, speed: float) -> Vector:
    """A heading hashed from the unit and the time, since shared random numbers would depend on turn order."""
    turn = (tick + unit.id * 7) // WANDER_TICKS
    x, y = HEADINGS[((unit.id * 40503 + turn * 9973) * 2654435761 >> 13) % len(HEADINGS)]
    return x * speed, y * speed


def follow(direction: Vector, speed: float) -> Vector:
    return direction[0] * speed, direction[1] * speed


def flock(unit: Unit, mates: list[Unit]) -> Vector:
    """Alignment and cohesion: a change of velocity toward the mates' own, and toward their middle."""
    x = y = vx = vy = 0.0
    for mate in mates:
        x += mate.x
        y += mate.y
        vx += mate.vx
        vy += mate.vy
    share = 1 / len(mates)
    return (
        (vx * share - unit.vx) * ALIGNMENT + (x * share - unit.x) * COHESION,
        (vy * share - unit.vy) * ALIGNMENT + (y * share - unit.y) * COHESION,
    )
