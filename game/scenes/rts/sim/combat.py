"""Blows, shots and shockwaves, and the knock-back that comes with them."""

from math import sqrt
from typing import NamedTuple

from game.scenes.rts.sim.events import Clashed, Event, Shocked
from game.scenes.rts.sim.impacts import Impacts
from game.scenes.rts.sim.kinds import TICK_RATE, Ability, Weapon, ticks
from game.scenes.rts.sim.spatial_hash import SpatialHash
from game.scenes.rts.sim.unit import Unit

COUNTER_DAMAGE = 2
MOMENTUM_PASSED = 0.2
"""The share of a striker's momentum that goes into its blow: a heavy unit at a run hits far harder."""
FLINGING_SPEED = 100.0
FLUNG_TICKS = 8
NO_BOOST = Ability(0, 0)


class Shot(NamedTuple):
    """A blow on its way: a missile to its target, or a shockwave being wound up."""

    striker: Unit
    weapon: Weapon
    target: Unit
    x: float
    y: float
    fired: int
    lands: int


class Combat:
    def __init__(self, near: SpatialHash, impacts: Impacts | None = None) -> None:
        """With `impacts`, a hard knock makes a flight. Without, the victim only skids."""
        self._near, self._impacts = near, impacts
        self.shots: list[Shot] = []
        self.hurt: list[Unit] = []

    def resolve(self, strikers: list[Unit], tick: int, events: list[Event]) -> None:
        """Everyone who chose to strike does, even if struck down in the same tick."""
        landing = [shot for shot in self.shots if shot.lands <= tick]
        if landing:
            self.shots = [shot for shot in self.shots if shot.lands > tick]
        waiting = len(self.shots)
        for unit in strikers:
            if (weapon := unit.kind.weapon) and (target := unit.target):
                unit.ready_at = tick + ticks(weapon.period / _boost(unit, tick).fury)
                unit.struck_at = tick
                if delay := _delay(unit, weapon, target):
                    self.shots.append(Shot(unit, weapon, target, unit.x, unit.y, tick, tick + delay))
                else:
                    self._land(unit, weapon, target, tick, events)
        fired = len(self.shots) - waiting
        if strikers:
            events.append(Clashed(strikers[-1].position, len(strikers) - fired, fired))
        for shot in landing:
            if shot.weapon.shot_speed or shot.striker.health > 0:
                self._land(shot.striker, shot.weapon, shot.target, tick, events)

    def _land(self, striker: Unit, weapon: Weapon, target: Unit, tick: int, events: list[Event]) -> None:
        boost = _boost(striker, tick)
        impulse = weapon.knock * boost.knock
        if weapon.splash:
            radius = weapon.splash * boost.splash
            events.append(Shocked(striker.position, radius, striker.kind))
            for victim in self._near.within(striker.x, striker.y, radius):
                if victim.team != striker.team:
                    self._hit(striker, victim, weapon.damage, impulse, tick)
            return
        if not weapon.shot_speed:
            speed = sqrt(striker.vx * striker.vx + striker.vy * striker.vy)
            impulse += striker.kind.mass * speed * MOMENTUM_PASSED
        self._hit(striker, target, weapon.damage, impulse, tick)

    def _hit(self, striker: Unit, victim: Unit, damage: int, impulse: float, tick: int) -> None:
        if victim.health <= 0:
            return
        if not victim.guarded(tick):
            victim.health -= damage * COUNTER_DAMAGE if striker.kind.beats == victim.kind.role else damage
            victim.hurt_at = tick
        self.hurt.append(victim)
        across, down = victim.x - striker.x, victim.y - striker.y
        if self._impacts is None:
            knock(victim, across, down, impulse, tick)
        elif victim.health > 0 and victim.kind.speed and (across or down):
            gained = impulse / victim.inertia() / sqrt(across * across + down * down)
            self._impacts.knock(victim, striker.team, across * gained, down * gained)


def knock(unit: Unit, across: float, down: float, impulse: float, tick: int) -> None:
    distance = sqrt(across * across + down * down)
    if not distance or not unit.kind.speed:
        return
    gained = impulse / unit.inertia()
    unit.vx += across / distance * gained
    unit.vy += down / distance * gained
    if gained > FLINGING_SPEED:
        unit.flung_until = tick + FLUNG_TICKS


def _boost(unit: Unit, tick: int) -> Ability:
    return unit.kind.ability if tick < unit.boosted_until and unit.kind.ability else NO_BOOST


def _delay(unit: Unit, weapon: Weapon, target: Unit) -> int:
    if not weapon.shot_speed:
        return ticks(weapon.windup)
    across, down = target.x - unit.x, target.y - unit.y
    return 1 + int(sqrt(across * across + down * down) / weapon.shot_speed * TICK_RATE)
