"""The places where lamps stand."""

from dataclasses import dataclass

from game.core.geometry import Point
from game.scenes.rts.sim.kinds import Role
from game.scenes.rts.sim.unit import Unit

KINDLING_REACH = 80.0
KINDLING_TICKS = 40


@dataclass(eq=False)
class LampSite:
    name: str
    at: Point
    role: Role | None
    """The squad that it reinforces. A hearth has none, and takes each in turn."""
    lamp: Unit | None = None
    kindled: int = 0
    """Ticks spent lighting it."""
    mustered: int = 0
    """Cost gathered toward its next unit."""
    recruits: int = 0

    @property
    def team(self) -> int | None:
        return self.lamp.team if self.lamp and self.lamp.health > 0 else None
