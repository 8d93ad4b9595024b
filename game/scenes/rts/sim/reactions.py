"""Rules in data that answer events: a kind's own `reactions`, and those of the rule set.

A kind's reaction answers only what happens to a unit of that kind, and acts for that unit's side. A rule
set's answers whatever its filters pass, and acts for the player. To add an effect, give `Reaction` a field,
and apply it in `_to_the_unit` or `_to_the_field`.
"""

from game.core.geometry import Point
from game.scenes.rts.sim.battlefield import Battlefield
from game.scenes.rts.sim.events import Event, Flung, ForceUsed, LampLit, Reacted, Slammed, Struck, UnitFell
from game.scenes.rts.sim.flight import Push
from game.scenes.rts.sim.kinds import LIGHT, TICK_RATE, Kind, Reaction, ticks
from game.scenes.rts.sim.mission import Setup
from game.scenes.rts.sim.state import FieldState
from game.scenes.rts.sim.steering import HEADINGS
from game.scenes.rts.sim.unit import Unit
from game.scenes.rts.sim.waves import WaveRunner

MOST_A_TICK, MOST_FORCES_A_TICK, MOST_UNITS = 400, 6, 3000
"""Reactions can set each other off, so each tick's are bounded."""
HEALING_REACH = 90.0
SCATTER, SCATTERING_SPEED = 14.0, 190.0
BURN = "burn"


class Occasion:
    """An event as a reaction sees it."""

    def __init__(self, trigger: str, team: int, at: Point, unit: Unit | None = None, by: str = "") -> None:
        self.trigger, self.team, self.at, self.unit, self.by = trigger, team, at, unit, by


class Reactions:
    """All that they do to the units of a battlefield, which is all that a preview needs."""

    def __init__(self, battlefield: Battlefield, setup: Setup) -> None:
        self._battlefield = battlefield
        self._kinds, self._shared = setup.kinds, setup.mission.rules.reactions
        self._needed = bool(self._shared) or any(kind.reactions for kind in self._kinds.values())
        self.counts: dict[str, int] = {}
        """How often each reaction's occasion has come, for those that act only `every` so many times."""
        self.burning: dict[Unit, int] = {}
        """The damage that each takes in a second."""
        self._acted = self._forces = 0

    def update(self) -> None:
        """Answer this tick's events, and those that the answers add to them."""
        if not self._needed:
            return
        self._acted = self._forces = 0
        self.burn()
        for event in self._battlefield.events:
            if self._acted >= MOST_A_TICK:
                break
            if occasion := _occasion_of(event):
                self._answer(occasion)

    def _answer(self, occasion: Occasion) -> None:
        if unit := occasion.unit:
            for reaction in unit.kind.reactions:
                self._try(reaction, occasion, unit.team)
        for reaction in self._shared:
            self._try(reaction, occasion, LIGHT)

    def _try(self, reaction: Reaction, occasion: Occasion, team: int) -> None:
        if not _fits(reaction, occasion):
            return
        count = self.counts[reaction.name] = self.counts.get(reaction.name, 0) + 1
        if count % reaction.every:
            return
        if reaction.python is None:
            self._act(reaction, occasion, team)
        elif chosen := reaction.python(reaction.name, occasion, self._battlefield, count):
            self._act(chosen, occasion, team)

    def _act(self, reaction: Reaction, occasion: Occasion, team: int) -> None:
        self._acted += 1
        self._battlefield.events.append(Reacted(occasion.at, reaction.name))
        self._to_the_field(reaction, occasion, team)
        if occasion.unit and occasion.unit.health > 0:
            self._to_the_unit(reaction, occasion.unit, occasion.by)

    def _to_the_unit(self, reaction: Reaction, unit: Unit, by: str) -> None:
        battlefield, kind = self._battlefield, self._kinds.get(reaction.become)
        if kind and (kind.team, kind.role) == (unit.team, unit.kind.role):
            unit.kind, unit.radius, unit.health = kind, kind.radius, min(unit.health, kind.health)
        if reaction.vanish:
            battlefield.remove(unit)
        elif reaction.burn:
            unit.burning_until = battlefield.tick + ticks(reaction.burn)
            self.burning[unit] = reaction.damage
        elif reaction.damage:
            battlefield.harm(unit, reaction.damage, by)

    def _to_the_field(self, reaction: Reaction, occasion: Occasion, team: int) -> None:
        battlefield, at, unit = self._battlefield, occasion.at, occasion.unit
        self._reward(reaction, team)
        if reaction.heal:
            for friend in battlefield.near.within(at.x, at.y, HEALING_REACH):
                if friend.team == team:
                    friend.health = min(friend.kind.health, friend.health + reaction.heal)
        if reaction.spawn and len(battlefield.units) < MOST_UNITS:
            self._spawn([self._kinds[name] for name in reaction.spawn if name in self._kinds], at, unit)
        if (force := reaction.force) and self._forces < MOST_FORCES_A_TICK:
            self._forces += 1
            ahead = Point(at.x + unit.vx, at.y + unit.vy) if unit and force.shape in ("gust", "roll") else at
            battlefield.impacts.use(Push(force, team, at, ahead), reaction.name)

    def _spawn(self, kinds: list[Kind], at: Point, parent: Unit | None) -> None:
        """They scatter from the spot. Those of the parent's side take over its orders."""
        battlefield = self._battlefield
        for index, kind in enumerate(kinds):
            x, y = HEADINGS[index * 7 % len(HEADINGS)]
            spot = battlefield.terrain.nearest_open(at.x + x * SCATTER, at.y + y * SCATTER)
            unit = battlefield.add(kind, spot.x, spot.y)
            unit.vx, unit.vy = x * SCATTERING_SPEED, y * SCATTERING_SPEED
            kin = parent if parent and parent.team == kind.team else None
            if kin:
                unit.order, unit.flow, unit.arrived, unit.direct = kin.order, kin.flow, kin.arrived, False
                unit.post_x, unit.post_y = battlefield.terrain.nearest_open(
                    kin.post_x + 2 * x * SCATTER, kin.post_y + 2 * y * SCATTER
                )
            self._enlist(unit, kin)

    def _reward(self, reaction: Reaction, team: int) -> None:
        """Only a match has sides to reward."""

    def _enlist(self, unit: Unit, kin: Unit | None) -> None:
        """Only a match has squads and marches to join."""

    def burn(self) -> None:
        tick = self._battlefield.tick
        if tick % TICK_RATE == 0:
            for unit, damage in list(self.burning.items()):
                if unit.health > 0 and tick <= unit.burning_until:
                    self._battlefield.harm(unit, damage, BURN)
                else:
                    del self.burning[unit]


class Reactor(Reactions):
    def __init__(self, state: FieldState, waves: WaveRunner) -> None:
        super().__init__(state.battlefield, state.setup)
        self._sides, self._waves = state.sides, waves
        self._mission = state.setup.mission

    def _spawn(self, kinds: list[Kind], at: Point, parent: Unit | None) -> None:
        super()._spawn([kind for kind in kinds if self._has_room(kind)], at, parent)

    def _has_room(self, kind: Kind) -> bool:
        if not (surplus := self._mission.rules.surplus) or kind.team != LIGHT:
            return True
        return (
            len(self._sides[LIGHT].squads.get(kind.role, [])) < self._mission.army.get(kind.name, 0) + surplus
        )

    def _reward(self, reaction: Reaction, team: int) -> None:
        side = self._sides[team]
        side.earn(reaction.oil)
        for role in side.roles if reaction.recharge else []:
            side.ability_at[role] -= ticks(reaction.recharge)

    def _enlist(self, unit: Unit, kin: Unit | None) -> None:
        if not (kin and self._waves.adopt(kin, unit)):
            self._sides[unit.team].reinforce([unit])


def _occasion_of(event: Event) -> Occasion | None:
    if isinstance(event, UnitFell):
        return Occasion(
            "drowned" if event.drowned else "fell", event.kind.team, event.at, event.unit, event.by
        )
    if isinstance(event, Flung):
        return Occasion("flung", event.unit.team, event.at, event.unit, event.by)
    if isinstance(event, Struck):
        return Occasion("struck", event.unit.team, event.at, event.unit, event.by)
    if isinstance(event, Slammed):
        return Occasion("slammed", event.unit.team, event.at, event.unit, event.by)
    if isinstance(event, ForceUsed):
        return Occasion("used", event.push.team, event.at, by=event.push.force.shape)
    return Occasion("lit", event.team, event.at) if isinstance(event, LampLit) else None


def _fits(reaction: Reaction, occasion: Occasion) -> bool:
    if reaction.on != occasion.trigger or (reaction.by and occasion.by not in reaction.by):
        return False
    unit = occasion.unit
    if reaction.vanish and unit and unit.health <= 0:
        return False
    if reaction.side and reaction.side != ("light" if occasion.team == LIGHT else "shadow"):
        return False
    return not reaction.kinds or (unit is not None and unit.kind.name in reaction.kinds)
