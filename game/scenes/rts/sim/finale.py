"""The wave that spreads from the beacon after a win, and flings every foe that is left."""

from game.core.geometry import Point
from game.scenes.rts.sim.battlefield import Battlefield
from game.scenes.rts.sim.kinds import FASTEST, LIGHT, SHADOW

GROWTH = 30.0
"""Pixels a tick."""
UNGUARDED_TICKS = 200


class Finale:
    def __init__(self, battlefield: Battlefield, at: Point) -> None:
        self._battlefield, self.at = battlefield, at
        self.radius = 0.0

    def advance(self) -> None:
        battlefield, at = self._battlefield, self.at
        if self.radius > 2 * (battlefield.terrain.width + battlefield.terrain.height):
            return
        self.radius += GROWTH
        for unit in [unit for unit in battlefield.units.values() if unit.team == SHADOW and not unit.flying]:
            distance = at.distance_to(unit.position)
            if distance > self.radius:
                continue
            unit.open_until = battlefield.tick + UNGUARDED_TICKS
            if unit.kind.cost and distance:
                speed = FASTEST / distance
                battlefield.impacts.knock(
                    unit, LIGHT, (unit.x - at.x) * speed, (unit.y - at.y) * speed, unit.health
                )
            if not unit.flying:
                battlefield.fell(unit)
