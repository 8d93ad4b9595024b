"""Applies to the units what `flight` works out: they leave the ground, are hurt, and land or drown."""

from game.core.geometry import Point
from game.scenes.rts.sim.events import BlowEnded, Event, Flung, ForceUsed, GuardBroken, Slammed, Struck
from game.scenes.rts.sim.flight import KNOCK, FlightPhysics, Fling, FlyingBody, Push, Strike
from game.scenes.rts.sim.kinds import ticks
from game.scenes.rts.sim.unit import Unit

DAZED_TICKS = ticks(0.6)


class Casualty:
    def __init__(self, unit: Unit, blow: Fling, drowned: bool) -> None:
        self.unit, self.blow, self.drowned = unit, blow, drowned


class Impacts:
    def __init__(self, air: FlightPhysics, events: list[Event]) -> None:
        self.air, self._events = air, events
        self.casualties: list[Casualty] = []
        """For the battlefield to take off."""
        self._blows: list[Fling] = []

    def use(self, push: Push, source: str) -> None:
        """`source` names what it came from: a kind, a ware, a device or a reaction."""
        self._events.append(ForceUsed(push.target, push, source))
        self._blows.append(self.air.launch(push))
        for unit in push.chargers:
            unit.flying = unit.id in self.air.aloft
        self._take_strikes()

    def knock(self, unit: Unit, team: int, vx: float, vy: float, harm: int = 0) -> None:
        """A shove by `team` that is no force of its own, though it flings if it is hard enough."""
        least = self.air.momentum.fling_speed
        if vx * vx + vy * vy > least * least:
            self.air.strike(unit, Fling(KNOCK, team, unit.position), vx, vy, harm)
            self._take_strikes()
        elif not unit.flying:
            unit.vx += vx
            unit.vy += vy

    def advance(self) -> None:
        air = self.air
        if not air.flights:
            return
        ended = air.advance()
        for flight in air.flights:
            if not flight.over:
                self._carry(flight)
        for flight in ended:
            self._carry(flight)
            self._land(flight)
        self._take_strikes()

    def ground(self, unit: Unit) -> None:
        """End the flight of a unit that has been taken off the field."""
        self.air.aloft.pop(unit.id).over = True
        unit.flying = False

    def close_blows(self) -> None:
        """Report each push of which nothing is still in the air."""
        if self._blows:
            going = {id(flight.blow) for flight in self.air.flights if not flight.over}
            ended = [blow for blow in self._blows if id(blow) not in going]
            self._blows = [blow for blow in self._blows if id(blow) in going]
            self._events.extend(BlowEnded(blow.at, blow.team, blow.shape, blow.felled) for blow in ended)

    def _carry(self, flight: FlyingBody) -> None:
        if unit := flight.unit:
            unit.x, unit.y, unit.vx, unit.vy = flight.x, flight.y, flight.vx, flight.vy
            unit.tile = self.air.terrain.tile_at(flight.x, flight.y)

    def _land(self, flight: FlyingBody) -> None:
        unit = flight.unit
        if unit is None:
            return
        unit.flying = unit.resting = unit.settled = unit.direct = False
        unit.vx = unit.vy = unit.want_x = unit.want_y = 0.0
        if flight.slammed and not flight.drowned:
            self._events.append(Slammed(unit.position, unit, flight.blow.shape))
        if flight.blow.team != unit.team:
            unit.ready_at = max(unit.ready_at, self.air.tick + DAZED_TICKS)
        if flight.drowned:
            self.casualties.append(Casualty(unit, flight.blow, drowned=True))
        elif flight.harm and not unit.guarded(self.air.tick):
            self._hurt(unit, flight.harm, flight.blow)

    def _take_strikes(self) -> None:
        strikes, self.air.strikes = self.air.strikes, []
        for strike in strikes:
            unit, at = strike.unit, strike.unit.position
            self._break_guard(strike, at)
            self._events.append(Struck(at, unit, strike.blow.shape))
            if strike.flight:
                unit.flying, unit.vx, unit.vy = True, strike.flight.vx, strike.flight.vy
                self._events.append(Flung(at, unit, strike.blow.shape))
            elif strike.harm:
                self._hurt(unit, strike.harm, strike.blow)

    def _break_guard(self, strike: Strike, at: Point) -> None:
        unit, tick = strike.unit, self.air.tick
        if (guard := unit.kind.guard) and unit.guarded(tick) and strike.blow.shape in guard.answers:
            unit.open_until = tick + ticks(guard.seconds)
            self._events.append(GuardBroken(at, unit))
            self._hurt(unit, guard.damage, strike.blow)

    def _hurt(self, unit: Unit, harm: int, blow: Fling) -> None:
        unit.health -= harm
        unit.hurt_at = self.air.tick
        if unit.health <= 0:
            self.casualties.append(Casualty(unit, blow, drowned=False))
