"""Sluices, casks, bells and whatever else a rule set lets the player set off on the map."""

from game.core.geometry import Point
from game.scenes.rts.sim.battlefield import Battlefield
from game.scenes.rts.sim.flight import Push
from game.scenes.rts.sim.kinds import LIGHT, ticks
from game.scenes.rts.sim.rules import DeviceKind


class Device:
    def __init__(self, battlefield: Battlefield, kind: DeviceKind, at: Point, toward: Point) -> None:
        self._battlefield, self.kind, self.at = battlefield, kind, at
        self.push = Push(kind.force, LIGHT, at, toward)
        self.ready_at = self.uses = 0

    @property
    def ready(self) -> bool:
        return self._battlefield.tick >= self.ready_at

    @property
    def manned(self) -> bool:
        near = self._battlefield.near.within(self.at.x, self.at.y, self.kind.reach)
        return any(unit.team == LIGHT and unit.kind.cost for unit in near)

    def set_off(self) -> None:
        if self.ready and self.manned:
            self.uses += 1
            self.ready_at = self._battlefield.tick + ticks(self.kind.cooldown)
            self._battlefield.impacts.use(self.push, self.kind.name)
