"""Forces under a budget, and `a = F / m`. This runs for every waking unit on every tick."""

from math import sqrt

from game.scenes.rts.sim.kinds import TICK
from game.scenes.rts.sim.terrain import PER_MARGIN, PER_TILE, WATER, FieldTerrain
from game.scenes.rts.sim.unit import Unit

RESPONSE = 6.0
"""How hard a unit corrects its velocity, per second."""
WALL_SHARE = 0.35
SEPARATION_SHARE = 0.6
"""At most, of what the walls leave."""
SEPARATION_GAIN = 2.2
STIFFNESS = 70.0
"""Force for each pixel by which foes overlap. It is the same on both, so the heavier one wins ground."""
FRICTION = 3.5
FLUNG_SPEED = 420.0


def steer(unit: Unit, terrain: FieldTerrain) -> None:
    """Spend the unit's force on walls, then separation, then its purpose, then its flock."""
    x, y, kind = unit.x, unit.y, unit.kind
    budget = kind.force
    force_x = force_y = 0.0

    wall = terrain.wall_push[int(y * PER_MARGIN) * terrain.margin_columns + int(x * PER_MARGIN)]
    if wall and not kind.flies:
        spent = budget * WALL_SHARE
        force_x, force_y = wall[0] * spent, wall[1] * spent
        budget -= spent

    apart_x = apart_y = 0.0
    for friend in unit.friends:
        across, down, touching = x - friend.x, y - friend.y, unit.radius + friend.radius
        square = across * across + down * down
        if touching * touching > square > 0.0:
            weight = 1.0 / sqrt(square) - 1.0 / touching
            apart_x += across * weight
            apart_y += down * weight
    if apart_x or apart_y:
        size = sqrt(apart_x * apart_x + apart_y * apart_y)
        share = size * SEPARATION_GAIN * unit.firmness
        spent = budget * (share if share < SEPARATION_SHARE else SEPARATION_SHARE)
        force_x += apart_x * spent / size
        force_y += apart_y * spent / size
        budget -= spent

    gain = kind.mass * RESPONSE
    wish_x, wish_y = (unit.want_x - unit.vx) * gain, (unit.want_y - unit.vy) * gain
    size = sqrt(wish_x * wish_x + wish_y * wish_y)
    if size > budget:
        wish_x *= budget / size
        wish_y *= budget / size
    elif unit.flock_x:
        budget -= size
        size = sqrt(unit.flock_x * unit.flock_x + unit.flock_y * unit.flock_y)
        scale = gain if size * gain < budget else budget / size
        wish_x += unit.flock_x * scale
        wish_y += unit.flock_y * scale
    unit.force_x, unit.force_y = force_x + wish_x, force_y + wish_y


def skid(unit: Unit) -> None:
    """A flung unit cannot steer: only the ground slows it."""
    drag = -FRICTION * unit.kind.mass
    unit.force_x, unit.force_y = unit.vx * drag, unit.vy * drag


def integrate(unit: Unit, terrain: FieldTerrain, flung: bool) -> None:
    """Work out the next velocity and position, from its own force and those that the world puts on it."""
    x, y = unit.x, unit.y
    force_x, force_y = unit.force_x + unit.drift_x, unit.force_y + unit.drift_y
    for foe in unit.foes:
        across, down, touching = x - foe.x, y - foe.y, unit.radius + foe.radius
        square = across * across + down * down
        if touching * touching > square > 0.0:
            weight = (touching / sqrt(square) - 1.0) * STIFFNESS
            force_x += across * weight
            force_y += down * weight

    per_force = TICK / unit.kind.mass
    vx, vy = unit.vx + force_x * per_force, unit.vy + force_y * per_force
    limit, square = FLUNG_SPEED if flung else unit.top_speed, vx * vx + vy * vy
    if square > limit * limit:
        scale = limit / sqrt(square)
        vx *= scale
        vy *= scale

    unit.next_vx, unit.next_vy = vx, vy
    unit.next_x = x = x + vx * TICK
    unit.next_y = y = y + vy * TICK
    unit.next_tile = tile = int(y * PER_TILE) * terrain.columns + int(x * PER_TILE)
    if tile != unit.tile and terrain.room[tile] <= 0.0:
        _stop_at_walls(unit, terrain, flung)


def _stop_at_walls(unit: Unit, terrain: FieldTerrain, flung: bool) -> None:
    """One axis at a time, so that it slides along a wall and cannot slip between two corners."""
    if unit.kind.flies:
        if terrain.on_rim(unit.next_tile):
            unit.next_x, unit.next_y, unit.next_tile = unit.x, unit.y, unit.tile
        return
    if terrain.costs[unit.next_tile] == WATER and (flung or unit.kind.role == "barge"):
        return
    if not terrain.open[terrain.tile_at(unit.next_x, unit.y)]:
        unit.next_x, unit.next_vx = unit.x, 0.0
    if not terrain.open[terrain.tile_at(unit.next_x, unit.next_y)]:
        unit.next_y, unit.next_vy = unit.y, 0.0
    unit.next_tile = terrain.tile_at(unit.next_x, unit.next_y)
