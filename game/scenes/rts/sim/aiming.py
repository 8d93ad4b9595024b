"""Aiming a squad's force. Nothing here changes the match."""

from collections.abc import Sequence

from game.core.geometry import Point, clamp
from game.scenes.rts.sim.battlefield import Battlefield, heart_of
from game.scenes.rts.sim.flight import Push
from game.scenes.rts.sim.kinds import Force
from game.scenes.rts.sim.unit import Unit

RANKS_DEPTH = 150.0
"""Only those this near their squad's heart take part in a charge."""


def aim(battlefield: Battlefield, squad: Sequence[Unit], force: Force, at: Point | None) -> Push | None:
    """Toward a point, as far as the force reaches. With none, at the nearest foe, if any is in reach."""
    squad = [unit for unit in squad if unit.health > 0]
    if not squad:
        return None
    team, origin, terrain = squad[0].team, heart_of(squad), battlefield.terrain
    at = at or _nearest_foe(battlefield, team, origin, force.range + force.radius / 2)
    if at is None:
        return None
    at = Point(clamp(at.x, 0.0, terrain.width - 1.0), clamp(at.y, 0.0, terrain.height - 1.0))
    distance = origin.distance_to(at)
    target = origin.blend(at, force.range / distance) if distance > force.range else at
    ranks = squad if force.shape == "charge" else []
    chargers = (unit for unit in ranks if not unit.flying and origin.distance_to(unit.position) < RANKS_DEPTH)
    return Push(force, team, origin, target, tuple(chargers))


def _nearest_foe(battlefield: Battlefield, team: int, origin: Point, reach: float) -> Point | None:
    near = battlefield.near.within(origin.x, origin.y, reach)
    foes = [unit.position for unit in near if unit.team != team and battlefield.sight.sees(team, unit)]
    return min(foes, key=origin.distance_to, default=None)
